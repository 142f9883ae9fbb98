#include "app/desktop/code/codeeditor.h"
#include "model/editing/propertyedits.h"
#include "model/editing/viewedits.h"
#include "tests/app/desktop/support/testwindow.h"
#include "tests/support/folders.h"
#include "tests/support/paths.h"

#include <QLineEdit>
#include <Qsci/qscilexer.h>

using namespace testing;

class ExportDialogTest : public QObject
{
    Q_OBJECT

    static QAbstractItemView *changes(QDialog *dialog)
    {
        return child<QAbstractItemView>(dialog, "changes");
    }

    static void exportWith(const TestWindow &test, const Answer &answer,
                           const QString &command = "project.export")
    {
        withDialogs([&] { test.trigger(command); }, {answer});
    }

private slots:
    void listsAndShowsWhatWillChange()
    {
        const TestWindow test(smallProject());
        exportWith(test, [&](QDialog *dialog) {
            typeText(child(dialog, "folder"), test.path("out"));
            QTRY_VERIFY(visibleText(dialog).contains("Stages: 2, objects: 8."));
            screenshot(dialog, "export-new");
            QVERIFY(!QFile::exists(test.path("out")));
            clickButton(dialog, "Export");
        });
        const QString loaderName = "STG_ST_Orders_Loader.sql";
        const FolderContent first = contentOf(test.path("out"));
        QVERIFY(first.value("stages/Orders/" + loaderName).contains("PROCEDURE"));

        VERIFY_OK(test.document()->edit("Edit", [](model::Project &project) {
            return model::setProperty(project, {"stage-Orders"}, model::commonProperties().at(1),
                                      "distinct");
        }));
        exportWith(test, [&](QDialog *dialog) {
            QCOMPARE(child<QLineEdit>(dialog, "folder")->text(),
                     QDir::toNativeSeparators(test.path("out")));
            QTRY_VERIFY(findItem(changes(dialog), loaderName).isValid());
            QVERIFY(!findItem(changes(dialog), "Customer").isValid());
            clickItem(changes(dialog), findItem(changes(dialog), loaderName));
            static const QRegularExpression addedLine(R"(\n\+.*FROM.*STG_ST_Orders_Deduplication)");
            QTRY_VERIFY(child<desktop::CodeEditor>(dialog, "diff")->text().contains(addedLine));
            screenshot(dialog, "export-diff");
            clickButton(dialog, "Cancel");
        });
        QCOMPARE(differingFiles(first, contentOf(test.path("out"))), QStringList());
    }

    void coloursAChangedCommentByItsMark()
    {
        desktop::CodeEditor editor(desktop::CodeEditor::Language::Diff);
        editor.showText("--- old\n+-- new\n -- same\n");
        editor.recolor();
        const auto colorOfLine = [&](int line) {
            const int position = editor.positionFromLineIndex(line, 4);
            return editor.lexer()->color(
                int(editor.SendScintilla(QsciScintilla::SCI_GETSTYLEAT, position)));
        };
        QCOMPARE(colorOfLine(0), desktop::color(desktop::Color::Error));
        QCOMPARE(colorOfLine(1), desktop::color(desktop::Color::Success));
        QCOMPARE(colorOfLine(2), desktop::color(desktop::Color::Text));
    }

    void asksBeforeItReplacesAnEditByHand()
    {
        const TestWindow test(smallProject());
        exportWith(test, pressing("Export"));
        const QString file = test.folder() + "/export/dev-sqlserver/deploy.sql";
        writeFile(file, "mine");
        exportWith(test, [&](QDialog *dialog) {
            QTRY_VERIFY(visibleText(dialog).contains("deploy.sql: It was edited"));
            screenshot(dialog, "export-edited");
            withDialogs([&] { clickButton(dialog, "Export"); }, {pressing("Cancel")});
            QCOMPARE(readFile(file), "mine");
            withDialogs([&] { clickButton(dialog, "Export"); }, {pressing("Replace")});
        });
        QVERIFY(readFile(file) != "mine");
    }

    void exportsOneViewForAnotherPlatform()
    {
        model::Project project = smallProject();
        const model::Id view = *addView(project, "Sales", {"stage-Orders"});
        const TestWindow test(project);
        test.select({view});
        exportWith(
            test,
            [](QDialog *dialog) {
                choose(child<QComboBox>(dialog, "platform"), "PostgreSQL");
                clickButton(dialog, "Export");
            },
            "view.export");
        const QByteArray manifest =
            readFile(test.folder() + "/export/dev-postgresql-Sales/manifest.json");
        QVERIFY(manifest.contains("stg_st_orders_result"));
        QVERIFY(!manifest.contains("customer"));
    }

    void offersThePlatformsLayouts()
    {
        const TestWindow test(smallProject());
        exportWith(test, [](QDialog *dialog) {
            auto *layout = child<QComboBox>(dialog, "layout");
            choose(layout, "SQL database project");
            QTRY_VERIFY(findItem(changes(dialog), "code.sqlproj").isValid());
            screenshot(dialog, "export-layout");
            choose(child<QComboBox>(dialog, "platform"), "Databricks");
            QCOMPARE(layout->currentText(), "Default");
            QVERIFY(!layout->isEnabled());
            choose(child<QComboBox>(dialog, "platform"), "PostgreSQL");
            choose(layout, "Flyway");
            QTRY_VERIFY(visibleText(dialog).contains("Stages: 2, objects: 8."));
            clickButton(dialog, "Export");
        });
        QVERIFY(QFile::exists(test.folder() + "/export/dev-postgresql-flyway/flyway.conf"));
    }

    void saysWhyItCannotExport()
    {
        model::Project project = smallProject();
        project.objects.put({"empty", "Empty"});
        const TestWindow test(project);
        exportWith(test, [](QDialog *dialog) {
            QTRY_VERIFY(visibleText(dialog).contains("must be fixed"));
            QVERIFY(visibleText(dialog).contains("Empty"));
            QVERIFY(!child(dialog, "export")->isEnabled());
            screenshot(dialog, "export-errors");
        });
    }

    void writesTheDocumentation()
    {
        const TestWindow test(smallProject());
        QVERIFY(QDir().mkpath(test.path("docs")));
        withDialogs([&] { test.trigger("project.docs"); },
                    {choosingFile(test.path("docs")), pressing("Close")});
        QVERIFY(readFile(test.path("docs/source-to-target.html")).contains("<h2>Orders</h2>"));
    }

    void filtersItsTreeOfFiles()
    {
        const TestWindow test(smallProject());
        exportWith(test, [&](QDialog *dialog) {
            QTRY_VERIFY(findItem(changes(dialog), "Customer").isValid());
            typeText(child(dialog, "changeFilter"), "orders*loader");
            QTest::keyClick(child(dialog, "changeFilter"), Qt::Key_Return);
            QVERIFY(dialog->isVisible());
            QVERIFY(!findItem(changes(dialog), "Customer").isValid());
            const QModelIndex file = changes(dialog)->currentIndex();
            QCOMPARE(file.data(), "STG_ST_Orders_Loader.sql");
            QCOMPARE(file.parent().data(), "Orders");
            QCOMPARE(file.parent().parent().siblingAtColumn(1).data(), 1);
            QTRY_VERIFY(child<desktop::CodeEditor>(dialog, "diff")->text().contains("PROCEDURE"));
            clickButton(dialog, "Export");
        });
        // The filter is only for looking.
        QVERIFY(QFile::exists(test.folder() + "/export/dev-sqlserver/stages/Customer"));
    }
};

STAGEWRIGHT_TEST(ExportDialogTest)
#include "app/desktop/theme/theme.h"
#include "exportdialog_test.moc"
