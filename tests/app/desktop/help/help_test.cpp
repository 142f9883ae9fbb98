#include "app/desktop/help/helpwindow.h"
#include "app/desktop/help/manual.h"
#include "app/desktop/help/manualview.h"
#include "tests/app/desktop/support/testwindow.h"
#include "tests/support/paths.h"

#include <QDirIterator>
#include <QDockWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QTreeWidget>

using namespace testing;

class HelpTest : public QObject
{
    Q_OBJECT

    static bool exists(const QString &place)
    {
        const QString page = desktop::manual::pageOf(place);
        const QList<desktop::manual::Section> sections = desktop::manual::sectionsOf(page);
        return std::any_of(sections.begin(), sections.end(), [&](const auto &section) {
            return place == page || section.place == place;
        });
    }

    static QStringList found(const QString &pattern, const QString &text)
    {
        QStringList texts;
        for (auto matches = QRegularExpression(pattern).globalMatch(text); matches.hasNext();)
            texts << matches.next().captured(1);
        return texts;
    }

    static desktop::ManualView *manualOf(const QWidget *window)
    {
        return child<desktop::ManualView>(window);
    }

    static QString topLineOf(const desktop::ManualView *view)
    {
        return view->cursorForPosition({40, 26}).block().text();
    }

private slots:
    void hasEveryPlaceThatTheProgramNames()
    {
        QStringList places;
        for (QDirIterator files(testPath("../app/desktop"), {"*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            places << found("\"([\\w/-]+\\.md(#[^\"]*)?)\"",
                            QString::fromUtf8(readFile(files.next())));
        places.removeAll("/README.md");
        QVERIFY(places.size() > 30);
        QVERIFY(!exists("sandbox.md#nowhere") && !exists("nowhere.md"));
        places.removeIf(exists);
        QCOMPARE(places, QStringList());
    }

    void listsEveryPageAndHasNoDeadLink()
    {
        const QStringList pages = desktop::manual::pages();
        const QDir docs(testPath("../docs"));
        for (QDirIterator files(docs.path(), {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString page = docs.relativeFilePath(files.next());
            QVERIFY2(pages.contains(page), qPrintable(page));
        }
        QStringList dead;
        for (const QString &page : pages) {
            const QStringList links =
                found(R"(\]\(([^):\s]+)\))", desktop::manual::markdownOf(page));
            for (const QString &link : links) {
                const QString place = desktop::manual::placeOfLink(page, link);
                const QString file = QFileInfo(docs, page).dir().filePath(link.section('#', 0, 0));
                if (place.isEmpty() ? !QFileInfo::exists(file)
                                    : !place.endsWith(".png") && !exists(place))
                    dead << page + ": " + link;
            }
        }
        QCOMPARE(dead, QStringList());
    }

    void opensAtThePanel()
    {
        const TestWindow test(smallProject());
        const auto docks = test.workspace()->findChildren<QDockWidget *>();
        for (const QDockWidget *dock : docks)
            QVERIFY2(desktop::helpPageOf(dock->widget()) != "desktop.md",
                     qPrintable(dock->objectName()));
        test.select({"stage-Customer"});
        QTest::keyClick(test.explorer(), Qt::Key_F1);
        QTRY_COMPARE(topLineOf(manualOf(test.window())), "Panels");
        screenshot(manualOf(test.window())->window(), "help-panels");
    }

    void opensAtTheDialog()
    {
        const TestWindow test(smallProject());
        test.select({"stage-Customer"});
        withDialogs([&] { test.trigger("bulk.leave-out"); }, {[](QDialog *dialog) {
                        QTest::keyClick(child(dialog, "patterns"), Qt::Key_F1);
                        QTRY_COMPARE(topLineOf(manualOf(dialog)), "Many Stages at once");
                    }});
    }

    void showsAPipeInATableWithoutItsEscape()
    {
        QVERIFY(desktop::manual::markdownOf("command-line.md").contains(R"(json\|dot)"));
        desktop::ManualView view;
        view.showPlace("command-line.md");
        QVERIFY(view.toPlainText().contains("json|dot"));
    }

    void keepsTheEmptyCellsOfATableApart()
    {
        desktop::ManualView view;
        view.showPlace("discovery-types.md");
        const QTextTable *table = view.document()->find("xmltype").currentTable();
        QVERIFY(table);
        const QTextTableCell last = table->cellAt(table->rows() - 1, table->columns() - 1);
        QCOMPARE(last.firstCursorPosition().block().text(), "");
    }

    void listsThePagesOfAFolderTogether()
    {
        const QStringList pages = desktop::manual::pages();
        const QStringList platforms = pages.filter("platforms/");
        QCOMPARE(pages.mid(pages.indexOf("platforms/README.md"), platforms.size()), platforms);
    }

    void searchesAndFollowsLinks()
    {
        const TestWindow test;
        test.trigger("help.manual");
        desktop::ManualView *view = manualOf(test.window());
        QWidget *window = view->window();
        showWindow(window);
        QVERIFY(!view->document()
                     ->resource(QTextDocument::ImageResource, QUrl("docs/pictures/graph.png"))
                     .isNull());
        QCOMPARE(view->horizontalScrollBar()->maximum(), 0);
        screenshot(window, "help-start");

        typeText(child(window, "help-search"), "late ROWS");
        QTest::keyClick(child(window, "help-search"), Qt::Key_Return);
        QCOMPARE(view->place(), "loading.md#late-rows");
        QCOMPARE(topLineOf(view), "Late rows");
        QVERIFY(!view->extraSelections().isEmpty());
        screenshot(window, "help-search");
        typeText(child(window, "help-search"), "late zebras");
        QVERIFY(visibleText(window).contains("No section holds"));

        emit view->anchorClicked(QUrl("platforms/README.md"));
        emit view->anchorClicked(QUrl("../layers.md#hash-keys"));
        QCOMPARE(topLineOf(view), "Hash keys");
        clickButton(window, "help-back");
        QCOMPARE(topLineOf(view), "Platforms");
    }
};

STAGEWRIGHT_TEST(HelpTest)
#include "help_test.moc"
