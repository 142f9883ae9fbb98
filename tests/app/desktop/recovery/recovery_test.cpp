#include "model/editing/change.h"
#include "tests/app/desktop/support/testwindow.h"
#include "tests/support/folders.h"
#include "tests/support/paths.h"

using namespace testing;

class RecoveryTest : public QObject
{
    Q_OBJECT

    static constexpr auto Orders = "stage-Orders";
    static constexpr auto Customer = "stage-Customer";

    static void describeHere(const TestWindow &test, const model::Id &id, const QString &text)
    {
        VERIFY_OK(test.document()->edit("Describe", [&](model::Project &project) {
            return setDescription(project, id, text);
        }));
    }

    static void describeOnDisk(const TestWindow &test, const model::Id &id, const QString &text)
    {
        VERIFY_OK(model::ProjectFolder::update(test.folder(), [&](model::Project &project) {
            return setDescription(project, id, text);
        }));
    }

    static QStringList descriptions(const model::Project &project)
    {
        return {project.objects.find(Customer)->description,
                project.objects.find(Orders)->description};
    }

    static QStringList savedDescriptions(const TestWindow &test)
    {
        return descriptions(model::ProjectFolder::open(test.folder())->project());
    }
    static QDir records(const TestWindow &test)
    {
        return {test.folder() + "/.stagewright/recovery", "*.json"};
    }

    // Leaves the folder as a crash would: with the record, and without a window that holds it.
    static void crashAndReopen(const TestWindow &test)
    {
        QTRY_COMPARE(records(test).count(), 1);
        const QString record = records(test).filePath(records(test).entryList().at(0));
        const QByteArray work = readFile(record);
        withDialogs([&] { test.window()->closeProject(); }, {pressing("Discard")});
        QCOMPARE(records(test).count(), 0);
        writeFile(record, work);
        QVERIFY(test.window()->openProject(test.folder()));
    }

private slots:
    void restoresUnsavedWork()
    {
        const TestWindow test(smallProject());
        describeHere(test, Orders, "unsaved");
        // A snapshot, which must outlive the window.
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization)
        const model::Project edited = test.project();
        crashAndReopen(test);
        QVERIFY(test.project() == smallProject());
        screenshot(test.window(), "recovery");
        clickButton(child(test.window(), "recoveryBanner"), "Restore");
        QVERIFY(test.project() == edited);
        QVERIFY(!child(test.window(), "recoveryBanner")->isVisible());
        QCOMPARE(records(test).count(), 1);
        test.trigger("project.save");
        QTRY_COMPARE(records(test).count(), 0);
    }

    void discardsUnsavedWork()
    {
        const TestWindow test(smallProject());
        describeHere(test, Orders, "unsaved");
        crashAndReopen(test);
        clickButton(child(test.window(), "recoveryBanner"), "Discard");
        QVERIFY(test.project() == smallProject());
        QCOMPARE(records(test).count(), 0);
    }

    void leavesARunningWindowsWorkAlone()
    {
        const TestWindow test(smallProject());
        describeHere(test, Orders, "unsaved");
        QTRY_COMPARE(records(test).count(), 1);
        desktop::MainWindow second;
        showWindow(&second);
        QVERIFY(second.openProject(test.folder()));
        QCoreApplication::processEvents();
        QVERIFY(!child(&second, "recoveryBanner")->isVisible());
    }

    void noticesChangesOnDiskAndKeepsUnsavedWork()
    {
        const TestWindow test(smallProject());
        describeHere(test, Customer, "mine");
        describeOnDisk(test, Orders, "theirs");
        QWidget *banner = child(test.window(), "diskBanner");
        QTRY_VERIFY(visibleText(banner).contains("stages/Orders.toml"));
        screenshot(test.window(), "changed-on-disk");
        clickButton(banner, "Reload");
        QCOMPARE(descriptions(test.project()), (QStringList{"mine", "theirs"}));
        QVERIFY(!banner->isVisible());
        test.trigger("project.save");
        QCOMPARE(savedDescriptions(test), (QStringList{"mine", "theirs"}));
    }

    void undoKeepsWhatAReloadHasBrought()
    {
        const TestWindow test(smallProject());
        describeHere(test, Customer, "mine");
        describeOnDisk(test, Customer, "theirs");
        describeOnDisk(test, Orders, "pulled");
        withDialogs([&] { test.trigger("project.save"); },
                    {pressing("Reload and Save"), pressing("Take from Disk")});
        QCOMPARE(savedDescriptions(test), (QStringList{"theirs", "pulled"}));
        test.document()->undoStack()->setIndex(0);
        test.trigger("project.save");
        QCOMPARE(savedDescriptions(test), (QStringList{"mine", "pulled"}));
    }

    void undoOutlivesAReloadThatBringsNothing()
    {
        const TestWindow test(smallProject());
        describeHere(test, Customer, "a mistake");
        replaceInFile(test.folder() + "/stages/Orders.toml", "terms = [", "# Checked.\nterms = [");
        withDialogs([&] { test.trigger("project.save"); }, {pressing("Reload and Save")});
        test.document()->undoStack()->undo();
        QVERIFY(test.project() == smallProject());
    }

    void asksBeforeOverwriting_data()
    {
        QTest::addColumn<QString>("saved");
        QTest::newRow("Cancel") << "theirs";
        QTest::newRow("Take from Disk") << "theirs";
        QTest::newRow("Keep Mine") << "mine";
    }

    void asksBeforeOverwriting()
    {
        const TestWindow test(smallProject());
        const QString answer = QTest::currentDataTag();
        describeHere(test, Orders, "mine");
        describeOnDisk(test, Orders, "theirs");
        withDialogs([&] { test.trigger("project.save"); },
                    {pressing("Reload and Save"), pressing(answer)});
        QTEST(savedDescriptions(test).at(1), "saved");
        QCOMPARE(test.document()->isModified(), answer == "Cancel");
    }

    void aBrokenFileOnDiskLosesNothing()
    {
        const TestWindow test(smallProject());
        describeHere(test, Orders, "mine");
        replaceInFile(test.folder() + "/stages/Orders.toml", "terms = [",
                      "<<<<<<< HEAD\nterms = [");
        withDialogs([&] { test.trigger("project.save"); },
                    {pressing("Reload and Save"), [](QDialog *error) {
                         QVERIFY(visibleText(error).contains("merge conflict"));
                     }});
        QCOMPARE(descriptions(test.project()).at(1), "mine");
        QVERIFY(readFile(test.folder() + "/stages/Orders.toml").contains("<<<<<<<"));
    }
};

STAGEWRIGHT_TEST(RecoveryTest)
#include "recovery_test.moc"
