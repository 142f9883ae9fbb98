#include "generators/generate.h"
#include "generators/registry.h"
#include "tests/support/itemproject.h"
#include "tests/support/testing.h"

using namespace generators;
using namespace testing;

class PlanTest : public QObject
{
    Q_OBJECT

    // "role<input,input" for each object, in the order of deployment.
    static QString edgesOf(const model::Project &project)
    {
        QStringList edges;
        const auto objects =
            planObjects(project, *targetFor(project.settings), *project.objects.find(ItemStage));
        for (const PlannedObject &object : objects) {
            QStringList inputs = object.readsSources ? QStringList{"Sources"} : QStringList();
            for (const model::Role role : object.inputs)
                inputs << model::keyOf(role);
            edges << model::keyOf(object.role) + '<' + inputs.join(',');
        }
        return edges.join(' ');
    }

private slots:
    void eachObjectReadsTheNearestBeforeIt()
    {
        model::Project project = itemProject();
        QCOMPARE(edgesOf(project), "source<Sources storage<loader loader<source result<storage");
        modify(project.objects, ItemStage, [](model::ModelObject &stage) {
            stage.properties = {{"implementation", "virtual"}, {"deduplication", "distinct"}};
        });
        QCOMPARE(edgesOf(project), "source<Sources deduplication<source result<deduplication");
        modify(project.objects, ItemStage, [](model::ModelObject &stage) {
            stage.properties.remove("implementation");
            mapFilter(stage, "changed");
        });
        QCOMPARE(edgesOf(project),
                 "increment< memory< all-rows< source<Sources,increment "
                 "deduplication<source storage<loader loader<deduplication result<storage");
        project.settings.platform = "snowflake-dbt";
        QCOMPARE(edgesOf(project),
                 "source<Sources deduplication<source storage<deduplication result<storage");
    }

    void longNamesFitAndStayApart()
    {
        for (const Generator *generator : allGenerators()) {
            const model::Target target(itemProject().settings, *generator, {});
            QSet<QString> names;
            for (const QString &stage : {QString(300, u'a'), QString(300, u'a') + '2',
                                         QString(300, u'ä'), QString("😀").repeated(200)}) {
                for (const model::Role role :
                     {model::Role::Source, model::Role::Deduplication, model::Role::Storage}) {
                    const QString name = target.objectName(role, {{}, stage});
                    QVERIFY(target.fits(name) && name.isValidUtf16());
                    names << name.toLower();
                }
            }
            QCOMPARE(names.size(), 12);
        }
    }

    // A release that computed another value would reset the thresholds of every deployed Stage.
    void theFingerprintChangesOnlyWithWhatASetReads()
    {
        const auto fingerprintAfter = [](void (*change)(model::ModelObject &)) {
            model::Project project = itemProject();
            modify(project.objects, ItemStage, [&](model::ModelObject &stage) {
                mapFilter(stage, "changed");
                change(stage);
            });
            const auto target = targetFor(project.settings);
            return planFor(project, *target, project.objects.find(ItemStage))
                .sets.constFirst()
                .fingerprint;
        };
        const QString plain = fingerprintAfter([](model::ModelObject &) {});
        QCOMPARE(plain, "6d7481434371067387aca4def2a4d8cb");
        QCOMPARE(fingerprintAfter([](model::ModelObject &stage) {
                     stage.name = "other";
                     stage.terms.removeLast();
                     stage.properties.insert("lookback", "5");
                 }),
                 plain);
        QVERIFY(fingerprintAfter([](model::ModelObject &stage) { mapFilter(stage, "id"); })
                != plain);
        QVERIFY(
            fingerprintAfter([](model::ModelObject &stage) { setOf(stage).filter = {"s1.id > 1"}; })
            != plain);
        QVERIFY(fingerprintAfter([](model::ModelObject &stage) {
                    stage.properties.insert("increment-management", "user");
                })
                != plain);
    }

    void anotherJdbcAddressExtendsTheFingerprintInAnotherWay()
    {
        const auto fingerprintAt = [](const char *address) {
            model::Project project = itemProject("databricks", model::Access::Jdbc);
            modify(project.objects, ItemStage,
                   [](model::ModelObject &stage) { mapFilter(stage, "changed"); });
            const QString system = project.systems.all().constFirst()->name;
            project.settings.environments[0].variables["source." + system + ".jdbc-url"] = address;
            const auto target = targetFor(project.settings);
            return planFor(project, *target, project.objects.find(ItemStage))
                .sets.constFirst()
                .fingerprint;
        };
        const QString first = fingerprintAt("jdbc:x://a");
        const QString second = fingerprintAt("jdbc:x://b");
        QVERIFY(first != second);
        // As much as format 1 has recorded.
        QCOMPARE(first.left(32), second.left(32));
    }

    void aBrokenStageStillHasAPreview()
    {
        const QList<void (*)(model::ModelObject &)> breakages{
            [](model::ModelObject &stage) { stage.dataflows.clear(); },
            [](model::ModelObject &stage) { stage.terms.clear(); },
            [](model::ModelObject &stage) { setOf(stage).sources.clear(); },
            [](model::ModelObject &stage) { setOf(stage).sources.first().sourceId = "gone"; },
            [](model::ModelObject &stage) { mapFilter(stage, "gone"); },
            [](model::ModelObject &stage) {
                stage.properties.insert("implementation", "virtual");
            }};
        for (const Generator *generator : allGenerators()) {
            for (const model::Access access : model::allValues<model::Access>()) {
                for (const auto &breakage : breakages) {
                    model::Project project = itemProject(generator->key(), access);
                    modify(project.objects, ItemStage, [&](model::ModelObject &stage) {
                        stage.properties.insert("deduplication", "partition");
                        mapFilter(stage, "changed");
                        breakage(stage);
                    });
                    VERIFY_OK(generateObject(project, *targetFor(project.settings),
                                             project.objects.find(ItemStage)));
                }
            }
        }
    }
};

STAGEWRIGHT_TEST(PlanTest)
#include "plan_test.moc"
