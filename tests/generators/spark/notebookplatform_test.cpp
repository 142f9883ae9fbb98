#include "generators/generate.h"
#include "generators/registry.h"
#include "generators/spark/notebookplatform.h"
#include "model/defaultterms.h"
#include "model/editing/stagecreation.h"
#include "tests/support/testing.h"

using namespace generators;
using namespace model;

namespace {

using SparkSettings = QMap<QString, QString>;

// The Stage `orders`, loaded incrementally by `changed`.
struct SparkOrders
{
    Project project;
    ModelObject stage;

    explicit SparkOrders(Access access, const QString &platform = "databricks")
        : project(Project::create("shop", platform))
    {
        project.systems.put({"erp", "erp", Dialect::SqlServer, access});
        Source source{"source", "erp", "dbo", "orders"};
        source.terms = {
            {"id", DataType::fromName("int32")},
            {"note", DataType::fromName("string")},
            {"paid", DataType::fromName("boolean")},
            {"opens", DataType::fromName("time(0)")},
            {"changed", DataType::fromName("timestamp(6)")},
            {.name = "version", .type = DataType::fromName("binary(8)"), .isRowVersion = true}};
        project.sources.put(source);
        stage = draftStages(project, {source.id}).stages.constFirst();
        mappings()[term::IncrementalFilter] = {"s1", "changed"};
    }

    QMap<QString, Mapping> &mappings() { return stage.dataflows[0].sets[0].mappings; }

    void setVariable(const QString &key, const QString &value)
    {
        project.settings.environments[0].variables.insert(key, value);
    }

    Target target()
    {
        project.objects.put(stage);
        return *targetFor(project.settings, {}, {});
    }

    QStringList findingCodes()
    {
        const Target where = target();
        QStringList codes;
        const QList<Finding> findings =
            generatorOf(where).check(planFor(project, where, project.objects.find(stage.id)));
        for (const Finding &finding : findings)
            codes << finding.code;
        return codes;
    }

    GeneratedFile file(const QString &roleOrEnding)
    {
        const Target where = target();
        const Files files = generateProject(project, where);
        if (!files)
            qFatal("%s", qPrintable(files.error().toString()));
        for (const GeneratedFile &candidate : *files) {
            if (candidate.role == roleOrEnding || candidate.path.endsWith('/' + roleOrEnding))
                return candidate;
        }
        return {};
    }
};

} // namespace

class NotebookPlatformTest : public QObject
{
    Q_OBJECT

private slots:
    void mapsTypes_data()
    {
        QTest::addColumn<QString>("neutral");
        QTest::addColumn<QString>("sql");
        QTest::addColumn<bool>("loses");
        QTest::newRow("money") << "decimal(19,4)"
                               << "DECIMAL(19,4)" << false;
        QTest::newRow("unbounded") << "decimal"
                                   << "DECIMAL(38,18)" << true;
        QTest::newRow("too wide") << "decimal(42,10)"
                                  << "DECIMAL(38,6)" << true;
        QTest::newRow("seven digits") << "timestamp(7)"
                                      << "TIMESTAMP_NTZ" << true;
        QTest::newRow("zoned") << "timestamptz(6)"
                               << "TIMESTAMP" << false;
        QTest::newRow("time") << "time(7)"
                              << "STRING" << false;
    }

    void mapsTypes()
    {
        QFETCH(QString, neutral);
        QFETCH(QString, sql);
        QFETCH(bool, loses);
        const PlatformType type = databricks().typeFor({DataType::fromName(neutral)});
        QCOMPARE(type.sql, sql);
        QCOMPARE(!type.loss.isEmpty(), loses);
    }

    void keepsNestedTypesOfTheSameProduct()
    {
        const auto typeOf = [](const QString &native) {
            const SourceTerm origin{"a", {}, native};
            return databricks().typeFor({{}, &origin, Dialect::Databricks, true});
        };
        QCOMPARE(typeOf("array<int>").sql, "array<int>");
        QCOMPARE(typeOf("struct<a:array<decimal(9,2)>>").sql, "struct<a:array<decimal(9,2)>>");
        QCOMPARE(typeOf("array<int>, more array<int>").sql, "STRING");
        QVERIFY(!typeOf("map<string,int>").isComparable);
        QCOMPARE(typeOf("struct<a:int comment 'x'>").sql, "STRING");
    }

    void escapesLiterals()
    {
        QCOMPARE(databricks().literal("it's \\ ${x}\n"), "'it\\'s \\\\ \\$\\{x}\\u000a'");
    }

    void findsWhatSparkCannotDo_data()
    {
        QTest::addColumn<QString>("access");
        QTest::addColumn<SparkSettings>("properties");
        QTest::addColumn<QStringList>("codes");
        const auto row = [](const char *name, const char *access, const SparkSettings &properties,
                            const QStringList &codes) {
            QTest::newRow(name) << access << properties << codes;
        };
        const auto optimized = [](const char *method, const char *columns) {
            return SparkSettings{{"optimization", method}, {"optimization-columns", columns}};
        };
        SparkSettings parquet = optimized("zorder", "id");
        parquet.insert("file-format", "parquet");
        row("fine", "table", optimized("liquid-clustering", "id, note"), {});
        row("no columns", "table", optimized("zorder", ""), {"optimization-invalid"});
        row("no statistics", "table", optimized("zorder", "paid"), {"optimization-invalid"});
        row("five", "table",
            optimized("liquid-clustering", "id, note, opens, changed, BG_SourceSystem"),
            {"optimization-invalid"});
        row("parquet", "table", parquet, {"property-not-offered", "optimization-invalid"});
        row("parallel", "jdbc", {{"parallel-column", "ID"}}, {});
        row("parallel text", "jdbc", {{"parallel-column", "note"}}, {"parallel-column-invalid"});
        row("delimiter", "files", {{"delimiter", "||"}}, {"file-not-readable"});
        row("json", "files", {{"source-format", "jsonl"}, {"encoding", "utf-16le"}},
            {"file-not-readable"});
    }

    void findsWhatSparkCannotDo()
    {
        QFETCH(QString, access);
        QFETCH(SparkSettings, properties);
        QFETCH(QStringList, codes);
        SparkOrders orders(fromKey<Access>(access).value_or(Access::Table));
        orders.stage.properties = properties;
        QCOMPARE(orders.findingCodes(), codes);
    }

    void takesParquetOnlyOutsideUnityCatalog()
    {
        for (const char *platform : {"databricks", "databricks-dbt"}) {
            SparkOrders orders(Access::Table, platform);
            orders.mappings().remove(term::IncrementalFilter);
            orders.stage.properties.insert("file-format", "parquet");
            QCOMPARE(orders.findingCodes(), {"property-not-offered"});
            orders.setVariable("stage.database", "hive_metastore");
            QCOMPARE(orders.findingCodes(), {"parquet-table"});
        }
    }

    void saysWhatFabricsEndpointCuts()
    {
        SparkOrders orders(Access::Table, "fabric-lakehouse");
        QCOMPARE(orders.findingCodes(), {"endpoint-cuts-text"});
        for (Term &term : orders.stage.terms) {
            if (term.name == "note")
                term.type = DataType::fromName("string(8000)");
        }
        QCOMPARE(orders.findingCodes(), {});
    }

    void refusesASecretsNameThatKeyVaultWould()
    {
        SparkOrders orders(Access::Jdbc, "fabric-lakehouse");
        QVERIFY(!orders.findingCodes().contains("variable-invalid"));
        orders.setVariable("source.erp.user-secret", "erp_user");
        QVERIFY(orders.findingCodes().contains("variable-invalid"));
    }

    void readsOracleAtItsAddressAndWithEveryDigit()
    {
        SparkOrders orders(Access::Jdbc);
        orders.project.systems.put({"erp", "erp", Dialect::Oracle, Access::Jdbc});
        Source source = *orders.project.sources.find("source");
        source.terms[0].type = DataType::fromName("decimal");
        orders.project.sources.put(source);
        const QString loader = orders.file("loader").text;
        QVERIFY(loader.contains("jdbc:oracle:thin:@//localhost:1521/erp"));
        QVERIFY(loader.contains(R"(CAST("id" AS NUMBER(38,18)))"));

        for (Term &term : orders.stage.terms) {
            if (term.name == "id")
                term.type = DataType::fromName("decimal(30,2)");
        }
        QVERIFY(orders.file("loader").text.contains(R"(CAST("id" AS NUMBER(38,10)))"));
    }

    void refusesANameThatSparkWouldReplace()
    {
        SparkOrders orders(Access::Table);
        orders.stage.terms << Term{"${user}", {TypeKind::Int32}};
        QCOMPARE(orders.findingCodes(), {"name-is-variable"});

        SparkOrders files(Access::Files);
        Source source = *files.project.sources.find("source");
        source.terms << SourceTerm{"${unmapped}", {TypeKind::Int32}};
        files.project.sources.put(source);
        QCOMPARE(files.findingCodes(), {"name-is-variable"});
    }

    void sendsTheThresholdInTheSourcesDialect()
    {
        SparkOrders orders(Access::Jdbc);
        const QString loader = orders.file("loader").text;
        QVERIFY(loader.contains("\"([changed] >= CAST('\" + lowest + \"' AS datetime2(7)) OR "));
        QVERIFY(loader.contains("CAST([opens] AS nvarchar(max)) AS [opens]"));
        QVERIFY(loader.contains("dbutils.secrets.get(\"shop\", \"erp-password\")"));
        QVERIFY(!orders.file("source").deploys);

        orders.mappings()[term::IncrementalFilter] = {"s1", "version"};
        QVERIFY(orders.file("loader").text.contains("[version] < MIN_ACTIVE_ROWVERSION()"));
    }

    void namesTheParallelColumnWithoutTheSourcesQuotes()
    {
        SparkOrders orders(Access::Jdbc);
        orders.stage.properties.insert("parallel-column", "id");
        QVERIFY(orders.file("loader").text.contains(R"(partitionColumn="id")"));
    }

    void fetchesTheRowsThatADefaultFillsIn()
    {
        SparkOrders orders(Access::Jdbc);
        orders.mappings()[term::IncrementalFilter].nullDefault = "2000-01-01 00:00:00";
        QCOMPARE(orders.findingCodes(), {});
        QVERIFY(orders.file("loader").text.contains(" OR [changed] IS NULL)"));
    }

    void saysWhenTheThresholdStaysHome()
    {
        SparkOrders orders(Access::Jdbc);
        orders.mappings()[term::IncrementalFilter] = {.expression = {"s1.id + 1"}};
        orders.stage.filterType = DataType{TypeKind::Int32};
        QCOMPARE(orders.findingCodes(), {"threshold-not-sent"});
        QVERIFY(!orders.file("loader").text.contains("conditions"));
    }

    void numbersIncrementRowsAsEachPlatformCan()
    {
        QVERIFY(SparkOrders(Access::Table).file("increment").text.contains("AS IDENTITY"));
        SparkOrders fabric(Access::Table, "fabric-lakehouse");
        QVERIFY(!fabric.file("increment").text.contains("IDENTITY"));
        QVERIFY(!fabric.file("deploy").text.contains("TIMESTAMP_NTZ"));
        QVERIFY(fabric.file("loader").text.contains("unix_millis("));
    }

    void keepsAFabricItemOverARename()
    {
        SparkOrders orders(Access::Table, "fabric-lakehouse");
        QString before = orders.file(".platform").text;
        QVERIFY(before.contains("STG_ST_orders_Loader"));
        orders.stage.name = "sales";
        QCOMPARE(orders.file(".platform").text, before.replace("orders", "sales"));
    }
};

STAGEWRIGHT_TEST(NotebookPlatformTest)
#include "notebookplatform_test.moc"
