#include "app/desktop/code/codeeditor.h"
#include "app/desktop/graph/viewcanvas.h"
#include "model/editing/change.h"
#include "tests/app/desktop/support/testwindow.h"
#include "tests/support/paths.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QScreen>

using namespace model;
using namespace testing;

class MainWindowTest : public QObject
{
    Q_OBJECT

    static void describeCustomer(const TestWindow &test)
    {
        VERIFY_OK(test.document()->edit("Describe", [](Project &project) {
            return setDescription(project, "stage-Customer", "Who buys");
        }));
    }

private slots:
    void createsAProjectAndOffersItAgain()
    {
        TestWindow test;
        screenshot(test.window(), "start");
        withDialogs([&] { clickButton(test.window(), "New Project…"); }, {[](QDialog *dialog) {
                        typeText(child(dialog, "name"), "R&D <b>");
                        choose(child<QComboBox>(dialog, "platform"), "PostgreSQL");
                        clickButton(dialog, "Data Vault");
                        screenshot(dialog, "new-project");
                        clickButton(dialog, "Create");
                    }});
        QVERIFY(test.workspace());
        screenshot(test.window(), "empty-project");
        QCOMPARE(test.project().settings.platform, "postgresql");
        QCOMPARE(test.project().settings.architecture, Architecture::DataVault);

        test.restart();
        screenshot(test.window(), "start-recent");
        clickButton(test.window(), "RD <b>");
        QVERIFY(test.workspace());
        QCOMPARE(test.project().settings.name, "R&D <b>");
    }

    void namesNoFolderAsADeviceOfWindows()
    {
        const TestWindow test;
        withDialogs([&] { test.trigger("project.new"); }, {[&](QDialog *dialog) {
                        typeText(child(dialog, "name"), "Aux");
                        typeText(child(dialog, "location"), test.path("projects"));
                        clickButton(dialog, "Create");
                    }});
        QCOMPARE(test.project().settings.name, "Aux");
        QCOMPARE(QDir(test.path("projects")).entryList({"*Aux"}), QStringList{"_Aux"});
    }

    void refusesALocationThatCannotBeWritten()
    {
        const TestWindow test;
        writeFile(test.path("file"), "not a folder");
        withDialogs([&] { test.trigger("project.new"); }, {[&](QDialog *dialog) {
                        typeText(child(dialog, "location"), test.path("file"));
                        clickButton(dialog, "Create");
                        QVERIFY(dialog->isVisible());
                        const QString text = QDir::fromNativeSeparators(visibleText(dialog));
                        QCOMPARE(text.count(test.path("file")), 2);
                    }});
        QVERIFY(!test.workspace());
    }

    void asksBeforeChangesAreLost()
    {
        const TestWindow test(smallProject());
        screenshot(test.window(), "small-project");
        describeCustomer(test);
        QVERIFY(test.window()->isWindowModified());
        withDialogs([&] { test.trigger("project.close"); }, {[](QDialog *dialog) {
                        screenshot(dialog, "unsaved");
                        clickButton(dialog, "Cancel");
                    }});
        QVERIFY(test.workspace());
        withDialogs([&] { test.trigger("project.close"); }, {pressing("Discard")});
        QVERIFY(!test.workspace());

        withDialogs([&] { test.trigger("project.open"); }, {choosingFile(test.folder())});
        QVERIFY(test.workspace());
        QVERIFY(test.project() == smallProject());
        describeCustomer(test);
        withDialogs([&] { test.trigger("project.close"); }, {pressing("Save")});
        QCOMPARE(ProjectFolder::open(test.folder())
                     ->project()
                     .objects.find("stage-Customer")
                     ->description,
                 "Who buys");
    }

    void savesAndUndoesByKeyboard()
    {
        const TestWindow test(smallProject());
        describeCustomer(test);
        QTest::keyClick(test.explorer(), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!test.window()->isWindowModified());
        QTest::keyClick(test.explorer(), Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(test.window()->isWindowModified());
        QTest::keyClick(test.explorer(), Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!test.window()->isWindowModified());
        QVERIFY(ProjectFolder::open(test.folder())->project() == test.project());
    }

    void namesFileAndLineOfABrokenProject()
    {
        const TestWindow test(smallProject());
        const QString broken = test.path("broken");
        VERIFY_OK(ProjectFolder::create(broken, smallProject()));
        writeFile(broken + "/stagewright.toml", "format = 1\nname = \n");
        withDialogs([&] { test.trigger("project.open"); },
                    {choosingFile(broken), [](QDialog *dialog) {
                         screenshot(dialog, "error");
                         QVERIFY(visibleText(dialog).contains("stagewright.toml:2"));
                     }});
        QCOMPARE(test.document()->folder(), test.folder());
    }

    void noTwoCommandsShareAKey()
    {
        const TestWindow test(smallProject());
        QMap<QKeySequence, QString> owners;
        const QList<QAction *> commands = test.window()->actions() + test.workspace()->actions();
        for (const QAction *command : commands) {
            const QList<QKeySequence> keys = command->shortcuts();
            for (const QKeySequence &key : keys) {
                QCOMPARE(owners.value(key, command->objectName()), command->objectName());
                owners.insert(key, command->objectName());
            }
        }
        QCOMPARE(owners.value(QKeySequence("Ctrl+K")), "quick-open");
    }

    void aFieldLeavesTheCommandsTheirKeys()
    {
        const TestWindow test(smallProject());
        QLineEdit line;
        desktop::CodeEditor code;
        QStringList taken;
        const QList<QAction *> commands = test.window()->actions() + test.workspace()->actions();
        for (const QAction *command : commands) {
            if (command->shortcut().isEmpty() || command->shortcutContext() == Qt::WidgetShortcut)
                continue;
            const QKeyCombination key = command->shortcut()[0];
            for (QWidget *field : QWidgetList{&line, &code}) {
                QKeyEvent event(QEvent::ShortcutOverride, key.key(), key.keyboardModifiers());
                event.ignore();
                QApplication::sendEvent(field, &event);
                if (event.isAccepted())
                    taken << command->objectName();
            }
        }
        taken.removeDuplicates();
        QCOMPARE(taken.join(' '), "edit.undo edit.redo");
    }

    void theKeyboardReachesEveryPanel()
    {
        const TestWindow test(smallProject());
        test.select({"stage-Customer"});
        QStringList visited;
        for (int step = 0; step < 7; ++step) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_F6);
            const QWidget *panel = QApplication::focusWidget();
            // A panel behind another tab lies outside the window.
            QTRY_VERIFY(test.window()->rect().contains(panel->mapTo(test.window(), QPoint())));
            while (panel->parentWidget() != test.workspace())
                panel = panel->parentWidget();
            visited << panel->objectName().section('.', 1);
        }
        QCOMPARE(visited.join(' '), "properties code problems data lineage  explorer");
        QVERIFY(test.explorer()->hasFocus());
        QCOMPARE(test.document()->selection()->single(), "stage-Customer");
        QTest::keyClick(test.explorer(), Qt::Key_F6, Qt::ShiftModifier);
        QVERIFY(test.workspace()->centralWidget()->isAncestorOf(QApplication::focusWidget()));
    }

    void hidesAllPanelsForAWhile()
    {
        TestWindow test(smallProject());
        test.trigger("window.focus");
        QVERIFY(!test.explorer()->isVisible());
        test.trigger("window.focus");
        QVERIFY(test.explorer()->isVisible());
        test.trigger("window.focus");
        test.restart();
        QVERIFY(test.window()->openProject(test.folder()));
        QVERIFY(test.explorer()->isVisible());
    }

    void opensASampleWithItsGraphAndRemembersTheTabs()
    {
        TestWindow test;
        clickButton(test.window(), "sample.shop");
        QVERIFY(test.workspace());
        QCOMPARE(test.workspace()->openTabs(), QList<Id>{test.project().defaultView()->id});
        const Id view = test.project().views.named("Orders").constFirst()->id;
        doubleClickItem(test.explorer(), test.item(view));
        screenshot(test.window(), "sample");
        test.restart();
        clickButton(test.window(), "sample.shop");
        QCOMPARE(test.workspace()->openTabs().size(), 2);
        QCOMPARE(test.workspace()->currentTab(), view);
    }

    void remembersWhichPanelsAreHidden()
    {
        TestWindow test(smallProject());
        test.trigger("panel.explorer");
        QVERIFY(!test.explorer()->isVisible());
        test.restart();
        QVERIFY(test.window()->openProject(test.folder()));
        QVERIFY(!test.explorer()->isVisible());
        test.trigger("window.reset");
        QVERIFY(test.explorer()->isVisible());
    }

    void shopOpensWithCodeAndRoomAndNoProblem()
    {
        TestWindow test;
        test.window()->resize(1600, 1000);
        QTRY_COMPARE(test.window()->height(), 1000);
        clickButton(test.window(), "sample.shop");
        test.restart();
        clickButton(test.window(), "sample.shop");
        QTRY_VERIFY(child<desktop::CodeEditor>(test.window(), "code")->text().contains("SELECT"));
        screenshot(test.window(), "shop");
        QCOMPARE(test.document()->findings().size(), 0);
        QCOMPARE_GE(child<desktop::ViewCanvas>(test.window())->height(), 360);
    }

    void windowAndDialogsStayOnTheScreen()
    {
        TestWindow test;
        const QRect screen = test.window()->screen()->availableGeometry();
        test.window()->setGeometry(screen.translated(200, 200).adjusted(0, 0, 300, 300));
        QVERIFY(test.window()->close());
        desktop::MainWindow next;
        showWindow(&next);
        QVERIFY(screen.contains(next.geometry()));

        QDialog dialog(&next);
        dialog.setMinimumSize(screen.size() * 2);
        showWindow(&dialog);
        QCOMPARE(dialog.size().boundedTo(screen.size()), dialog.size());
    }
};

STAGEWRIGHT_TEST(MainWindowTest)
#include "mainwindow_test.moc"
