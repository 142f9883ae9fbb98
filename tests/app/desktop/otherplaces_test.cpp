#include "app/desktop/widgets/connectionform.h"
#include "model/defaultterms.h"
#include "model/editing/lookup.h"
#include "tests/app/desktop/support/testwindow.h"
#include "tests/support/archives.h"
#include "tests/support/paths.h"
#include "tests/support/postgresserver.h"

#include <QDropEvent>
#include <QMimeData>
#include <QRegularExpression>

using namespace model;
using namespace testing;

// A database, a folder and a workbook reach a warehouse in another database, all from the window.
class OtherPlacesTest : public QObject
{
    Q_OBJECT

    static constexpr int Patience = 60000;

    static Answer finishing(Access access, const QString &picture)
    {
        return [=](QDialog *dialog) {
            QCOMPARE(child<QComboBox>(dialog, "access")->currentData().toString(), keyOf(access));
            screenshot(dialog, picture);
            clickButton(dialog, "Also create Stages");
            clickButton(dialog, "Finish");
        };
    }

    static Answer creatingStages() { return pressing("finish"); }

    static void ownedFiles(const TestWindow &test, const QString &path)
    {
        const auto drop = [&] {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(test.window(), &enter);
            QDropEvent event({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(test.window(), &event);
        };
        const Answer discovering = [](QDialog *dialog) {
            QTRY_VERIFY(visibleText(dialog).contains("Step 2"));
            clickButton(dialog, "Next");
            finishing(Access::Files, "places-files")(dialog);
        };
        withDialogs(drop, {discovering, creatingStages()});
    }

    static void loadOnServer(const TestWindow &test)
    {
        const Answer loadingAll = [](QDialog *dialog) {
            choose(child<QComboBox>(dialog, "scope"), "All objects");
            clickButton(dialog, "Load");
        };
        withDialogs([&] { test.trigger("database.load"); }, {loadingAll});
        QTRY_VERIFY_WITH_TIMEOUT(test.workspace()->command("database.load")->isEnabled(), Patience);
    }

private slots:
    void stagesThemIntoAnotherDatabase()
    {
        PostgresServer &server = PostgresServer::shared();
        const QString shop = server.createDatabase();
        const QString warehouse = server.createDatabase();
        server.psql(shop, "CREATE TYPE state AS ENUM ('open', 'sent');"
                          "CREATE TABLE orders (id int PRIMARY KEY, state state, "
                          "updated_at timestamptz NOT NULL);"
                          "INSERT INTO orders VALUES (1, 'sent', '2024-01-01 08:00Z');"
                          "CREATE USER rita PASSWORD 'rita-s3cret' IN ROLE pg_read_all_data;"
                          "ALTER USER rita SET log_statement = 'all';");
        const TestWindow test(Project::create("Depot", "postgresql"));
        writeFile(test.path("returns/january.csv"), "id;amount\n1;12,50\n");
        writeFile(test.path("returns/february.csv"), "id;amount\n2;7,25\n");
        writeZip(test.path("budget.xlsx"),
                 workbookParts({{"Budget", sheetRows("region|goal\nNorth|100\nSouth|250")}}));

        const Answer discovering = [&](QDialog *dialog) {
            clickButton(dialog, "PostgreSQL");
            typeText(child(dialog, "options"), server.conninfo(shop, "rita"));
            typeText(child(dialog, "password"), "rita-s3cret");
            clickButton(dialog, "Next");
            finishing(Access::Foreign, "places-foreign")(dialog);
        };
        withDialogs([&] { test.trigger("discovery.new"); }, {discovering, creatingStages()});
        ownedFiles(test, test.path("returns"));
        ownedFiles(test, test.path("budget.xlsx"));
        QCOMPARE(test.project().objects.size(), 3);
        test.select({(*findStage(test.project(), "orders"))->id});
        auto *filter = child<QComboBox>(test.window(), term::IncrementalFilter);
        choose(filter, filter->itemText(filter->findText("updated_at", Qt::MatchStartsWith)));
        QVERIFY(hasIncrementalFilter(**findStage(test.project(), "orders")));

        const Answer connecting = [&](QDialog *dialog) {
            child<desktop::ConnectionForm>(dialog)->setAddress(
                {OriginKind::Postgres, server.conninfo(warehouse)});
            clickButton(dialog, "Review…");
        };
        const Answer reviewing = [&](QDialog *dialog) {
            QVERIFY(visibleText(dialog).contains("keeps the password"));
            QCOMPARE(server.psql(warehouse, "SELECT count(*) FROM pg_foreign_server"), "0");
            screenshot(dialog, "places-deploy");
            clickButton(dialog, "Deploy");
        };
        withDialogs([&] { test.trigger("database.deploy"); },
                    {connecting, reviewing, pressing("OK")});
        loadOnServer(test);
        server.psql(shop, "INSERT INTO orders VALUES (2, 'open', '2024-02-01 08:00Z')");
        const qsizetype logged = server.log().size();
        loadOnServer(test);
        screenshot(test.window(), "places-loaded");

        const auto rows = [&](const QByteArray &query) { return server.psql(warehouse, query); };
        QCOMPARE(rows("SELECT id, state FROM stg.stg_st_orders_result"), "2|open");
        QCOMPARE(rows("SELECT id, amount FROM stg.stg_st_returns_result ORDER BY 1"),
                 "1|12.50\n2|7.25");
        QCOMPARE(rows("SELECT region, goal FROM stg.stg_st_budget_result ORDER BY 1"),
                 "North|100\nSouth|250");
        static const QRegularExpression threshold(
            R"(FROM public\.orders WHERE .*\(updated_at > \$1.*\n.*\$1 = '2024-01-01 08:00:00\+00')");
        QVERIFY(server.log().sliced(logged).contains(threshold));
        QVERIFY(!server.log().contains("rita-s3cret"));
    }
};

STAGEWRIGHT_TEST(OtherPlacesTest)
#include "otherplaces_test.moc"
