#include "generators/generate.h"
#include "generators/registry.h"
#include "tests/support/itemvault.h"
#include "tests/support/testing.h"

using namespace generators;
using namespace testing;

class HistoryTest : public QObject
{
    Q_OBJECT

    static QStringList ranksOf(const model::Project &project)
    {
        const auto target = targetFor(project.settings);
        const Plan plan = planFor(project, *target, project.objects.find(ItemSatellite));
        QStringList ranks;
        for (const RankColumn &rank : plan.history->ranks)
            ranks << rank.column.type.name() + (rank.descending ? " desc" : " asc");
        return ranks;
    }

private slots:
    void aTypeHoldsOnlyWhatFitsIt_data()
    {
        QTest::addColumn<bool>("holds");
        for (const char *change : {"int16 int32", "int32 decimal(10,0)", "decimal(9,0) int32",
                                   "decimal(5,2) decimal(7,3)", "int64 decimal",
                                   "string(9) string(10)", "string(9) string", "date timestamp(0)",
                                   "timestamp(3) timestamp(6)", "float32 float64"})
            QTest::newRow(change) << true;
        for (const char *change :
             {"int32 int16", "int32 decimal(9,0)", "decimal(10,0) int32",
              "decimal(5,2) decimal(5,3)", "decimal decimal(38,10)", "string string(4000)",
              "timestamp(0) date", "int32 string", "timestamp(6) timestamptz(6)", "int64 float64"})
            QTest::newRow(change) << false;
    }
    void aTypeHoldsOnlyWhatFitsIt()
    {
        QFETCH(bool, holds);
        const QStringList types = QString(QTest::currentDataTag()).split(' ');
        QCOMPARE(capacityOf(model::DataType::fromName(types.last()))
                     .holds(capacityOf(model::DataType::fromName(types.first()))),
                 holds);
    }

    // Elsewhere a filter value that steps back would make the Satellite pass a real change over.
    void onlyALogIsRanked()
    {
        model::Project project = itemVault();
        QCOMPARE(ranksOf(project), QStringList());
        modify(project.objects, ItemStage,
               [](model::ModelObject &stage) { mapFilter(stage, "id"); });
        QCOMPARE(ranksOf(project), QStringList());
        const model::Id source = project.objects.find(ItemStage)->inputs().constFirst();
        modify(project.sources, source,
               [](model::Source &table) { table.terms.last().keyPosition = 2; });
        QCOMPARE(ranksOf(project), QStringList{"int32 desc"});
        modify(project.objects, ItemStage,
               [](model::ModelObject &stage) { stage.properties.insert("sort-order", "id"); });
        QCOMPARE(ranksOf(project), QStringList{"int32 asc"});
    }

    void everyCheckDeploysBeforeAnyObject()
    {
        const model::Project project = itemVault("postgresql");
        const Files files = generateProject(project, *targetFor(project.settings));
        VERIFY_OK(files);
        QStringList order;
        for (const GeneratedFile &file : *files) {
            const QString entry =
                file.role == CheckRole || file.type.isEmpty() ? file.role : file.type;
            if (file.deploys && (order.isEmpty() || order.last() != entry))
                order << entry;
        }
        QCOMPARE(order.join(' '),
                 "schema log deployment check stage hub satellite release-windows grants");
    }

    void aViewIsExportedWithWhatItsObjectsDependOn()
    {
        const model::Project project = itemVault();
        const model::View view{"view", "view", false, {ItemSatellite}};
        QCOMPARE(objectsShown(project, &view).size(), 3);
    }

    void aBrokenObjectStillHasAPreview()
    {
        using Object = model::ModelObject;
        const QList<void (*)(Object &)> breakages{
            [](Object &object) { object.dataflows.clear(); },
            [](Object &object) { object.terms.clear(); },
            [](Object &object) { object.relationships.clear(); },
            [](Object &object) { object.relationships = {{"gone"}}; },
            [](Object &object) { setOf(object).sources.clear(); },
            [](Object &object) { setOf(object).mappings.clear(); },
            [](Object &object) { setOf(object).sources.first().sourceId = "gone"; },
            [](Object &object) { setOf(object).sources.first().sourceId = object.id; },
            [](Object &object) { mapFilter(object, "gone"); }};
        for (const Generator *generator : allGenerators()) {
            for (const model::Id &id : {ItemStage, ItemHub, ItemSatellite}) {
                for (const auto &breakage : breakages) {
                    model::Project project = itemVault(generator->key());
                    modify(project.objects, ItemStage,
                           [](Object &stage) { mapFilter(stage, "changed"); });
                    modify(project.objects, id, breakage);
                    for (const model::Id &shown : {ItemHub, ItemSatellite})
                        VERIFY_OK(generateObject(project, *targetFor(project.settings),
                                                 project.objects.find(shown)));
                }
            }
        }
    }
};

STAGEWRIGHT_TEST(HistoryTest)
#include "history_test.moc"
