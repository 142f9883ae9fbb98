#include "app/desktop/explorer/explorermodel.h"
#include "model/editing/change.h"
#include "model/editing/lookup.h"
#include "model/editing/mappingedits.h"
#include "model/editing/objectcreation.h"
#include "model/editing/propertyedits.h"
#include "model/editing/removal.h"
#include "model/editing/stagecreation.h"
#include "model/editing/viewedits.h"
#include "tests/app/desktop/support/testwindow.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTreeView>
#include <QUndoStack>

using namespace model;
using namespace testing;
using desktop::ExplorerModel;

class ExplorerTest : public QObject
{
    Q_OBJECT

    static QStringList rowsOf(const QAbstractItemModel *model, const QModelIndex &parent = {})
    {
        QStringList rows;
        for (int row = 0; row < model->rowCount(parent); ++row) {
            const QModelIndex index = model->index(row, 0, parent);
            rows << index.data().toString() + '|'
                        + index.data(ExplorerModel::SeverityRole).toString() + '|'
                        + index.data(ExplorerModel::CountRole).toString();
            if (model->hasChildren(index))
                rows << rowsOf(model, index);
        }
        return rows;
    }

    static Status editAtRandom(Project &project, QRandomGenerator &random)
    {
        const auto pick = [&](const auto &objects) {
            return idsOf(objects.all()).value(random.bounded(std::max(1, int(objects.size()))));
        };
        const QString name =
            QString(QChar('A' + random.bounded(26))) + QString::number(random.bounded(99));
        switch (random.bounded(10)) {
        case 9: {
            Source source = *project.sources.find(pick(project.sources));
            source.schema = random.bounded(2) ? "dbo" : "sales";
            project.sources.put(source);
            return {};
        }
        case 0:
            return addStages(
                project,
                draftStages(project, {pick(project.sources)}, StagedSources::StageAgain).stages);
        case 1:
            return renameObject(project, pick(project.objects), name);
        case 2:
            return renameObject(project, random.bounded(3) ? pick(project.sources) : "erp", name);
        case 3:
            return removeObjects(project, {pick(project.objects)});
        case 4:
            return unmap(project, {pick(project.objects), "Id"});
        case 5:
            return addView(project, name, {pick(project.objects)}) ? Status() : Error{};
        case 6:
            return mapToSourceTerm(project, {pick(project.objects), "BG_IncrementalFilter"}, {},
                                   "Id");
        default: {
            const PropertySpec &spec = commonProperties().at(random.bounded(2));
            return model::setProperty(
                project, {pick(project.objects)}, spec,
                spec.choices.at(random.bounded(int(spec.choices.size()))).value);
        }
        }
    }

    static QString pathOf(const QModelIndex &index)
    {
        return index.isValid() ? pathOf(index.parent()) + '/' + index.data().toString() : QString();
    }

private slots:
    void groupsByLayerAndSchema()
    {
        const TestWindow test(twoSchemaVault());
        const QAbstractItemModelTester tester(test.explorer()->model());
        QCOMPARE(pathOf(test.item("source-Orders")), "/Source Systems/erp/sales/Orders");
        QCOMPARE(pathOf(test.item("stage-Orders")), "/Stages/sales/Orders");
        QCOMPARE(pathOf(test.item(idOf(test.project(), "hub/Customer"))),
                 "/Raw Vault/Hubs/dbo/Customer");

        VERIFY_OK(test.document()->edit("Hub", [](Project &project) {
            return statusOf(createObject(
                project, suggestedRequest(project, *findObjectType(u"hub"), "stage-Orders")));
        }));
        const QModelIndex hub = test.item(idOf(test.project(), "hub/Orders"));
        QCOMPARE(pathOf(hub), "/Raw Vault/Hubs/sales/Orders");
        QVERIFY(static_cast<QTreeView *>(test.explorer())->isExpanded(hub.parent()));
        clickItem(test.explorer(), findItem(test.explorer(), "Raw Vault"));
        QCOMPARE(test.document()->selection()->ids().size(), 3);
        screenshot(test.window(), "explorer-groups");

        test.trigger("edit.undo");
        QCOMPARE(test.explorer()->model()->rowCount(findItem(test.explorer(), "Hubs")), 1);
    }

    void filtersAndSelectsWhatIsLeft()
    {
        const TestWindow test(smallProject());
        typeText(child(test.window(), "explorerFilter"), "o*");
        QVERIFY(!test.item("stage-Customer").isValid());
        clickItem(test.explorer(), findItem(test.explorer(), "Source Systems"));
        QCOMPARE(test.document()->selection()->ids(), QList<Id>{"source-Orders"});
        typeText(child(test.window(), "explorerFilter"), "");
        QCOMPARE(test.explorer()->selectionModel()->selectedIndexes(),
                 QModelIndexList{test.item("source-Orders")});
    }

    void anEmptyFilterLeavesUndoToTheModel()
    {
        const TestWindow test(smallProject());
        VERIFY_OK(test.document()->edit("Rename", [](Project &project) {
            return renameObject(project, "stage-Customer", "Zebra");
        }));
        QWidget *filter = child(test.window(), "explorerFilter");
        typeText(filter, "z");
        QTest::keyClick(filter, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(test.document()->project().nameOf("stage-Customer"), "Zebra");
        QTest::keyClick(filter, Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(test.document()->project().nameOf("stage-Customer"), "Customer");
    }

    void anEditTouchesOnlyItsRows()
    {
        const TestWindow test(smallProject());
        test.select({"stage-Customer", "source-Product"});
        const QSignalSpy resets(test.explorer()->model(), &QAbstractItemModel::modelReset);
        const QSignalSpy insertions(test.explorer()->model(), &QAbstractItemModel::rowsInserted);
        VERIFY_OK(test.document()->edit("Rename", [](Project &project) {
            return renameObject(project, "stage-Customer", "Zebra");
        }));
        QCOMPARE(resets.size(), 0);
        QCOMPARE(insertions.size(), 1);
        QCOMPARE(test.item("stage-Customer").row(), 1);
        QCOMPARE(test.document()->selection()->ids(),
                 (QList<Id>{"stage-Customer", "source-Product"}));
        QCOMPARE(test.explorer()->selectionModel()->selectedIndexes().size(), 2);
    }

    void randomEditsAreShownSavedAndUndone()
    {
        const TestWindow test(smallProject());
        const auto *problems = child<QAbstractItemView>(test.window(), "problems")->model();
        const QAbstractItemModelTester tester(test.explorer()->model());
        QRandomGenerator random(8);
        for (int step = 0; step < 150; ++step) {
            const auto before = Project(test.project());
            if (!test.document()->edit(
                    "Edit", [&](Project &project) { return editAtRandom(project, random); }))
                QVERIFY(test.project() == before);
            test.document()->selection()->select(
                idsOf(test.project().objects.all()).mid(step % 3, 2));
            const ExplorerModel fresh(test.document(), nullptr);
            QCOMPARE(rowsOf(test.explorer()->model()), rowsOf(&fresh));
            QCOMPARE(problems->rowCount(), test.document()->findings().size());
        }
        QVERIFY(test.document()->undoStack()->count() > 60);
        test.trigger("project.save");
        QVERIFY(ProjectFolder::open(test.folder())->project() == test.project());
        while (test.document()->undoStack()->canUndo())
            QTest::keyClick(test.explorer(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(test.project() == smallProject());
        QVERIFY(test.document()->isModified());
        QCOMPARE(problems->rowCount(), 0);
    }
};

STAGEWRIGHT_TEST(ExplorerTest)
#include "explorer_test.moc"
