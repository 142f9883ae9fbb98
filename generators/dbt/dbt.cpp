#include "generators/dbt/dbt.h"

#include "generators/common/planvariables.h"
#include "generators/common/quotedtext.h"
#include "generators/dbt/dbtproject.h"
#include "generators/dbt/dropin.h"
#include "generators/dbt/jinja.h"
#include "generators/dbt/models.h"
#include "generators/dbt/openruns.h"
#include "generators/postgresql/postgresqldialect.h"
#include "generators/postgresql/postgresqlsyntax.h"
#include "generators/selftest/selftest.h"
#include "generators/snowflake/snowflakesql.h"
#include "generators/spark/outgrown.h"
#include "generators/spark/sparksql.h"
#include "generators/spark/tablelayout.h"
#include "model/names.h"
#include "model/platform/variables.h"

#include <QStringBuilder>

namespace generators {
namespace {

// A model's name is that of its file, so it must stay within what safeFileName() leaves alone.
constexpr int MaxModelNameBytes = 160;

model::Descriptor onDbt(model::Descriptor descriptor)
{
    const int longestName = std::min(descriptor.names.maxLength, MaxModelNameBytes);
    descriptor.names.objectCase = model::NameCase::Lower;
    descriptor.names.maxLength = longestName;
    descriptor.names.countsBytes = true;
    descriptor.hasIncrementTable = false;
    descriptor.layouts << dropInLayout();
    descriptor.restrictions << model::Restriction{
        model::property::IncrementManagement,
        {},
        {},
        {QT_TRANSLATE_NOOP(
            "Tr", "dbt has no increment table; each load goes on where the last one ended.")}};
    return descriptor;
}

// A query can only fail by a conversion, whose error shows the text. Each case is a WHEN that
// gives the name of a column which has outgrown its type.
QStringList conversionThatFails(const Generator &generator, const Plan &plan,
                                QStringList cases = {})
{
    const QList<CopiedValue> values = roundableValuesOf(plan);
    for (const CopiedValue &value : values) {
        cases << u"    WHEN " % changesAs(value.column->quoted, value.column->platformType.sql)
                     % u" THEN " % generator.literal(value.term->name);
    }
    if (cases.isEmpty())
        return {};
    return QStringList{"COALESCE(CAST(CASE"}
           << cases << "END || " + generator.literal(outgrownText()) + " AS BOOLEAN), TRUE)";
}

// dbt on top of the SQL of a warehouse.
template<typename WarehouseSql>
class Dbt : public WarehouseSql
{
public:
    Dbt(const model::Descriptor &descriptor, const QString &folder)
        : WarehouseSql(onDbt(descriptor), {folder, "dbt"})
    {
    }

    model::ObjectKinds objectsFor(const model::ObjectShape &shape) const override
    {
        model::ObjectKinds objects = model::Platform::objectsFor(shape);
        objects.remove(model::Role::Loader);
        return objects;
    }

    QList<model::Finding> check(const Plan &plan) const override
    {
        QList<model::Finding> findings = WarehouseSql::check(plan);
        for (const PlannedObject &object : plan.objects) {
            if (!isModelName(object.name)) {
                findings << model::Finding{
                    .code = "name-invalid",
                    .message = Tr::tr("%1 cannot hold the name '%2'. Rename the Stage.")
                                   .arg(this->descriptor().title, object.name)};
                break;
            }
        }
        return findings;
    }

    Files ownedFiles(const Plan &plan, const Templates &templates) const override
    {
        const StoredValue stored = [this](const Column &column) { return storedValue(column); };
        Variables variables =
            modelVariables(withReferences(plan), tableSettings(plan), valueCheck(plan), stored);
        variables.set("unreadRows", unreadRowVariables(plan, stored));
        const Files models = this->objectFiles(plan, plan.objects, variables, templates);
        const Files companions = models ? modelCompanions(plan, variables, templates) : models;
        return companions ? Files(*models + *companions) : companions;
    }

    Files inLayout(const ProjectPlan & /*plan*/, const QList<GeneratedFile> &files,
                   const Templates & /*templates*/) const override
    {
        // The DAG counts on hooks that an existing project need not have.
        if (std::ranges::any_of(files, [](const auto &file) { return file.role == u"dag"; }))
            return model::Error{
                Tr::tr("The Airflow DAG runs a dbt project of its own. Export in the default "
                       "layout, or set the variable 'scheduler' to none.")};
        return droppedIn(files);
    }

    Files withSelfTest(const ProjectPlan & /*plan*/, const QList<GeneratedFile> &files,
                       Variables variables, const Templates &templates) const override
    {
        const Files script = renderedFile({"self_test.py", Language::Python, {}, SelfTestRole},
                                          SelfTestRole, variables, templates);
        const Files macro = renderedFile({"macros/self-test.sql", Language::Jinja},
                                         "self-test-macro", variables, templates);
        if (!script || !macro)
            return script ? macro : script;
        return files + *script + *macro;
    }

    QString variableName(const QString &name, const Plan *loader) const override
    {
        return loader ? WarehouseSql::variableName(name, loader)
                      : jinjaValue("text(v." + name + ')');
    }

    QString routineName(const model::Target & /*target*/, RoutineKind kind) const override
    {
        return "stagewright_" + model::keyOf(kind).replace('-', '_');
    }

    QString heldName(const QString &variable) const override { return jinjaValue("v." + variable); }

protected:
    virtual bool isModelName(const QString &name) const
    {
        return model::safeFileName(name) == name;
    }
    virtual QStringList tableSettings(const Plan & /*plan*/) const { return {}; }
    virtual QString storedValue(const Column &column) const { return column.quoted; }
    // The lines of a condition that is true, or fails on a value that the table would round.
    virtual QStringList valueCheck(const Plan &plan) const = 0;

    void place(const Plan &plan, const PlannedObject &object, GeneratedFile &file) const override
    {
        file.path =
            "models/" + folderOf(*plan.owner) + '/' + model::safeFileName(object.name) + ".sql";
        file.language = Language::Jinja;
    }

    QList<SharedFile> sharedFiles(const ProjectPlan &plan) const override
    {
        return dbtProjectFiles(plan);
    }

    void addProjectVariables(const ProjectPlan &plan, Variables &variables) const override
    {
        addDbtProjectVariables(plan, variables);
    }
};

class SnowflakeDbt final : public Dbt<SnowflakeSql>
{
public:
    SnowflakeDbt()
        : Dbt(snowflakeSqlDescriptor("snowflake-dbt", "Snowflake dbt"), "dbt/snowflake")
    {
    }

protected:
    // dbt writes a model's name without quotes here.
    bool isModelName(const QString &name) const override
    {
        return dbtName(name) == name && quoted(name.toUpper()) == name.toUpper();
    }

    QStringList tableSettings(const Plan & /*plan*/) const override { return {"transient=true"}; }

    QStringList valueCheck(const Plan &plan) const override
    {
        return conversionThatFails(*this, plan);
    }

    void addProjectVariables(const ProjectPlan &plan, Variables &variables) const override
    {
        Dbt::addProjectVariables(plan, variables);
        variables.set("warehouse",
                      yamlJinjaText(plan.target->variable(SnowflakeWarehouseVariable)));
    }
};

model::Descriptor databricksDbtDescriptor()
{
    return {.key = "databricks-dbt",
            .title = "Databricks dbt",
            .dialect = model::Dialect::Databricks,
            .names = databricksNameRules(),
            .maxColumns = 4200,
            .defaultSourceSchema = "default",
            .variables = {model::variable::stageDatabase()},
            .systemVariables = {model::variable::sourceDatabase()},
            .schemaQuota = DatabricksSchemaQuota};
}

class DatabricksDbt final : public Dbt<SparkSql>
{
public:
    DatabricksDbt()
        : Dbt(databricksDbtDescriptor(), "dbt/databricks")
    {
    }

    QList<model::Finding> check(const Plan &plan) const override
    {
        QList<model::Finding> findings = Dbt::check(plan);
        if (plan.increment && !tableLayoutOf(plan).isDelta && !isInUnityCatalog(*plan.target)) {
            findings << model::Finding{
                .code = "property-not-offered",
                .message =
                    Tr::tr("dbt drops a Parquet table before it writes it again, and the threshold "
                           "would go with it. Use Delta for an incremental Stage."),
                .property = "file-format"};
        }
        return findings;
    }

protected:
    QStringList valueCheck(const Plan &plan) const override
    {
        QStringList lines = sparkRefusalsOf(plan);
        if (lines.isEmpty())
            return {};
        for (QString &line : lines)
            line.prepend("    ");
        return QStringList{"CASE"} << lines << "    ELSE TRUE"
                                   << "END";
    }

    QStringList tableSettings(const Plan &plan) const override
    {
        const TableLayout layout = tableLayoutOf(plan);
        QStringList settings{layout.isDelta ? "file_format=\"delta\"" : "file_format=\"parquet\""};
        // Otherwise use_materialization_v2 empties the table before the model has read it.
        if (plan.increment)
            settings << "use_safer_relation_operations=true";
        // dbt writes these names as it gets them.
        QStringList columns;
        for (const Column &column : layout.columns)
            columns << doubleQuoted(column.quoted);
        if (layout.optimization != Optimization::None) {
            static const QMap<Optimization, QString> keys{
                {Optimization::Partitioning, "partition_by"},
                {Optimization::ZOrder, "zorder"},
                {Optimization::LiquidClustering, "liquid_clustered_by"}};
            settings << keys.value(layout.optimization) + ("=[" + columns.join(", ") + ']');
        }
        QStringList properties;
        for (auto entry = layout.properties.cbegin(); entry != layout.properties.cend(); ++entry)
            properties << doubleQuoted(entry.key()) + ": " + doubleQuoted(entry.value());
        if (!properties.isEmpty())
            settings << "tblproperties={" + properties.join(", ") + '}';
        return settings;
    }
};

model::Descriptor postgreSqlDbtDescriptor()
{
    model::Descriptor descriptor = postgreSqlDialectDescriptor("postgresql-dbt", "PostgreSQL dbt");
    // dbt puts a schema's name into a literal, and escapes nothing.
    descriptor.names.forbiddenInObjects = R"('"\)";
    return descriptor;
}

class PostgreSqlDbt final : public Dbt<PostgreSqlDialect>
{
public:
    PostgreSqlDbt()
        : Dbt(postgreSqlDbtDescriptor(), "dbt/postgresql")
    {
    }

    // No name stands in dollar quotes here, and dbt could not spell it for them.
    QString quoted(const QString &name) const override { return postgreSqlNameInText(name); }

protected:
    QStringList valueCheck(const Plan &plan) const override
    {
        QStringList cases;
        for (const Column &column : plan.sourceColumns) {
            if (const QString test = isTooLong(column); !test.isEmpty())
                cases << "    WHEN " + test + " THEN " + literal(column.term);
        }
        return conversionThatFails(*this, plan, cases);
    }

    // Most pairs of types have no cast, and would fail the query even without a row.
    QString storedValue(const Column &column) const override
    {
        const QString text = "CAST(" + column.quoted + " AS text)";
        const QString test = isTooLong(column);
        if (test.isEmpty())
            return "CAST(" + text + " AS " + column.platformType.sql + ')';
        return "CASE WHEN " + test + " THEN CAST(CAST(" + literal(column.term + outgrownText())
               + " || left(" + text + ", 0) AS boolean) AS text) ELSE " + text + " END";
    }

    QList<SharedFile> sharedFiles(const ProjectPlan &plan) const override
    {
        return Dbt::sharedFiles(plan) << SharedFile{
                   "macros-in-place", {"macros/stagewright/in-place.sql", Language::Jinja}};
    }

private:
    // A cast would cut such a text off in silence. Empty for a column without a length.
    static QString isTooLong(const Column &column)
    {
        if (!column.platformType.sql.contains("varying"))
            return {};
        return "length(CAST(" + column.quoted + " AS text)) > " + QString::number(column.type.size);
    }
};

} // namespace

const Generator &snowflakeDbt()
{
    static const SnowflakeDbt generator;
    return generator;
}

const Generator &databricksDbt()
{
    static const DatabricksDbt generator;
    return generator;
}

const Generator &postgreSqlDbt()
{
    static const PostgreSqlDbt generator;
    return generator;
}

} // namespace generators
