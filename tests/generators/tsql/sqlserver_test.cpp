#include "generators/generate.h"
#include "generators/registry.h"
#include "generators/tsql/transactsql.h"
#include "model/defaultterms.h"
#include "model/discovery/types/nativetype.h"
#include "tests/support/testing.h"

using namespace generators;
using namespace model;

namespace {

using Properties = QMap<QString, QString>;

// The Stage `t` on the Source `t`, whose terms are c1, c2 and so on unless they are named.
struct SqlServerStage
{
    Source source{"source", "system", "dbo", "t"};
    ModelObject stage{
        .id = "stage", .name = "t", .dataflows = {{.sets = {{.sources = {{"source"}}}}}}};
    Access access = Access::Table;

    explicit SqlServerStage(const QStringList &nativeTypes, const QStringList &names = {})
    {
        for (const QString &type : nativeTypes) {
            source.terms << termOfNativeType(Dialect::SqlServer, type);
            SourceTerm &term = source.terms.last();
            term.name =
                names.value(source.terms.size() - 1, 'c' + QString::number(source.terms.size()));
            stage.terms << Term{term.name, term.type};
            map(term.name, term.name);
        }
    }

    void map(const QString &term, const QString &sourceTerm)
    {
        stage.dataflows.first().sets.first().mappings.insert(term, {"s1", sourceTerm});
    }

    template<typename Use>
    auto withPlan(Use use) const
    {
        Project project = Project::create("p", "sqlserver");
        project.systems.put(SourceSystem{"system", "src", Dialect::SqlServer, access});
        project.sources.put(source);
        project.objects.put(stage);
        const Target target = *targetFor(project.settings);
        return use(planFor(project, target, project.objects.find(stage.id)), project);
    }

    QString codes() const
    {
        return withPlan([](const Plan &plan, const Project &) {
            QStringList found;
            const QList<Finding> findings = sqlServer().check(plan);
            for (const Finding &finding : findings)
                found << finding.code;
            return found.join(' ');
        });
    }

    QString text(Role role) const
    {
        return withPlan([&](const Plan &plan, const Project &project) {
            const Files files = generateObject(project, *plan.target, plan.owner);
            if (!files)
                return files.error().toString();
            return files->at(plan.object(role) - plan.objects.constData()).text;
        });
    }
};

} // namespace

class SqlServerTest : public QObject
{
    Q_OBJECT

private slots:
    void refusesARowPastItsLimit()
    {
        QCOMPARE(SqlServerStage({"char(8000)", "char(45)"}).codes(), "");
        QCOMPARE(SqlServerStage({"char(8000)", "char(46)"}).codes(), "row-too-wide");
        QCOMPARE(SqlServerStage({"varchar(8000)", "varchar(8000)"}).codes(), "");
    }

    // AdventureWorks' Person.Address. Bookkeeping must not bury the load.
    void anIncrementalStageStaysShort()
    {
        SqlServerStage model({"int", "nvarchar(60)", "nvarchar(60)", "nvarchar(30)", "int",
                              "nvarchar(15)", "geography", "uniqueidentifier", "datetime"},
                             {"AddressID", "AddressLine1", "AddressLine2", "City",
                              "StateProvinceID", "PostalCode", "SpatialLocation", "rowguid",
                              "ModifiedDate"});
        model.stage.name = "Address";
        model.source.terms.first().keyPosition = 1;
        model.map(term::IncrementalFilter, "ModifiedDate");
        QString text;
        for (const Role role : {Role::Increment, Role::Memory, Role::AllRows, Role::Source,
                                Role::Storage, Role::Loader, Role::Result})
            text += model.text(role);
        QVERIFY2(text.contains("STG_FinishDeployment"), qPrintable(text));
        QCOMPARE_LE(text.count('\n'), 282);
    }

    void refusesALookbackOfCenturies()
    {
        SqlServerStage model({"date"});
        model.map(term::IncrementalFilter, "c1");
        model.stage.properties = {{"lookback", "36501"}};
        QCOMPARE(model.codes(), "lookback-too-long");
    }

    void comparesATextFilterInTheStageLayersCollation()
    {
        SqlServerStage model({"varchar(9)"});
        model.map(term::IncrementalFilter, "c1");
        QVERIFY(model.text(Role::AllRows)
                    .contains("s1.[c1] COLLATE DATABASE_DEFAULT AS [BG_IncrementalFilter]"));
    }

    void castsLargeObjectsOnlyToCompareThem()
    {
        SqlServerStage model({"ntext", "geography"});
        model.stage.properties = {{"deduplication", "distinct"}};
        const QString text = model.text(Role::Deduplication).simplified();
        QVERIFY(text.contains("AS SELECT [BG_SourceSystem], [c1], [c2] FROM"));
        QVERIFY(text.contains("HASHBYTES('SHA2_256', CAST([c1] AS nvarchar(max))), CAST([c2] AS "
                              "varbinary(max)) ORDER BY"));
    }

    void keepsEveryDigitInATextTerm()
    {
        SqlServerStage model({"datetime", "float", "money"});
        for (Term &term : model.stage.terms)
            term.type = DataType::fromName("string(50)");
        const QString text = model.text(Role::Source);
        for (const char *arguments : {"s1.[c1], 121)", "s1.[c2], 3)", "s1.[c3], 2)"})
            QVERIFY2(text.contains(QString("CONVERT(nvarchar(50), ") + arguments), arguments);
    }

    void castsNoValueToATypeThatCutsItOff_data()
    {
        QTest::addColumn<QString>("nativeType");
        QTest::addColumn<QString>("termType");
        QTest::addColumn<QString>("cast");
        QTest::newRow("wider") << "nvarchar(9)"
                               << "string(10)"
                               << "nvarchar(4000)";
        QTest::newRow("narrower") << "nvarchar(11)"
                                  << "string(10)"
                                  << "nvarchar(4000)";
        QTest::newRow("longest") << "nvarchar(max)"
                                 << "string(4000)"
                                 << "nvarchar(max)";
        QTest::newRow("number") << "int"
                                << "string(3)"
                                << "nvarchar(4000)";
        QTest::newRow("bytes") << "varbinary(9)"
                               << "binary(8)"
                               << "varbinary(8000)";
    }
    void castsNoValueToATypeThatCutsItOff()
    {
        QFETCH(QString, nativeType);
        QFETCH(QString, termType);
        QFETCH(QString, cast);
        SqlServerStage model({nativeType});
        model.stage.terms.first().type = DataType::fromName(termType);
        const QString text = model.text(Role::Source);
        QVERIFY2(text.contains("CAST(s1.[c1] AS " + cast + ')'), qPrintable(text));
    }

    // The stand-in of the engine tests has no code pages.
    void looksForCharactersThatTheCodePageLacks()
    {
        const QString loader = SqlServerStage({"varchar(9)", "nvarchar(9)"}).text(Role::Loader);
        QVERIFY(loader.contains("CAST([c1] COLLATE DATABASE_DEFAULT AS varchar(max))"));
        QVERIFY(!loader.contains("CAST([c2]"));
    }

    void saysWhichFilesItCannotRead_data()
    {
        QTest::addColumn<Properties>("properties");
        QTest::addColumn<QString>("codes");
        const QString unreadable = "file-not-readable";
        QTest::newRow("plain") << Properties() << "";
        QTest::newRow("big-endian") << Properties{{"encoding", "utf-16be"}} << unreadable;
        QTest::newRow("delimiter") << Properties{{"delimiter", "§"}} << unreadable;
        QTest::newRow("mark in a value") << Properties{{"first-data-row", "1"}} << unreadable;
        QTest::newRow("title") << Properties{{"first-data-row", "3"}} << "file-may-fail";
        QTest::newRow("month name") << Properties{{"date-format", "d MMMM yyyy"}} << "";
        QTest::newRow("date") << Properties{{"date-format", "yyyy MMM d"}} << unreadable;
        QTest::newRow("code page")
            << Properties{{"collation", "Latin1_General_CI_AS"}} << unreadable;
        QTest::newRow("collation") << Properties{{"collation", "a b_UTF8"}} << "property-invalid";
        QTest::newRow("batch") << Properties{{"batch-size", "0.5"}} << "property-invalid";
    }

    void saysWhichFilesItCannotRead()
    {
        QFETCH(Properties, properties);
        SqlServerStage model({"date"});
        model.access = Access::Files;
        model.source.file = FileLayout{.path = "t.csv", .hasByteOrderMark = true};
        model.stage.properties = properties;
        QTEST(model.codes(), "codes");
    }

    void callsTheRawDataLoaderWhereThereIsNoOther()
    {
        SqlServerStage model({"int"});
        model.access = Access::Files;
        const QString call = model.withPlan([](const Plan &plan, const Project &) {
            return sqlServer().loaderCall(plan, "NULL", "7");
        });
        QVERIFY2(call.contains("@run_id int = 7; BEGIN TRY EXEC [stg].[STG_ST_t_RawDataLoader] "),
                 qPrintable(call));
        QVERIFY(call.contains("BEGIN CATCH IF @@TRANCOUNT > 0 ROLLBACK TRANSACTION; THROW;"));
    }

    void previewsAFileStageWithoutTerms()
    {
        SqlServerStage model(QStringList{});
        model.access = Access::Files;
        QVERIFY(model.text(Role::RawDataLoader).contains("BULK INSERT"));
    }
};

STAGEWRIGHT_TEST(SqlServerTest)
#include "sqlserver_test.moc"
