#include "generators/sqlite/sqlite.h"

#include "generators/common/planvariables.h"
#include "generators/plan/copiedvalues.h"
#include "generators/plan/increment.h"
#include "model/defaultterms.h"
#include "model/names.h"
#include "model/platform/filetraits.h"
#include "model/values.h"

namespace generators {
namespace {

using model::TypeKind;

constexpr int SqliteMaxColumns = 2000;
constexpr int SqliteMaxNameLength = 4000;
constexpr int CopyHashLength = 6;

enum class FileTracking : std::uint8_t { Off, On };

model::Descriptor sqliteDescriptor(FileTracking tracking)
{
    using model::Access;
    using model::FileFormat;
    return {.key = "sqlite",
            .title = "SQLite",
            .accesses = model::allValues<Access>(),
            .fileFormats = model::allValues<FileFormat>(),
            .fileTraits = model::allFileTraits(),
            .encodings = {},
            .names = {.maxLength = SqliteMaxNameLength},
            .maxColumns = SqliteMaxColumns,
            .tracksFiles = tracking == FileTracking::On,
            .hasGrants = false};
}

// SQLite has no exact type for these, so they are text that compares by value.
QString collationOf(const model::DataType &type)
{
    if (type.kind == TypeKind::Decimal)
        return " COLLATE decimal";
    return type.isTemporal() ? " COLLATE moment" : "";
}

QString storageTypeOf(const model::DataType &type)
{
    if (type.kind == TypeKind::Boolean)
        return "BOOLEAN";
    if (type.isInteger())
        return "INTEGER";
    if (type.kind == TypeKind::Float32 || type.kind == TypeKind::Float64)
        return "REAL";
    return type.kind == TypeKind::Binary ? "BLOB" : "TEXT";
}

QString copyNameOf(const model::Source &source)
{
    return "SRC_" + source.name + '_' + model::stableHash(source.id, CopyHashLength);
}

// SQLite cannot tell apart names that differ only in case.
QString copyColumnNameOf(const model::Source &source, const model::SourceTerm &term)
{
    const auto first =
        std::find_if(source.terms.begin(), source.terms.end(), [&](const model::SourceTerm &other) {
            return other.name.size() == term.name.size() && model::sameName(other.name, term.name);
        });
    return first == source.terms.end() || first->name == term.name
               ? term.name
               : term.name + '_' + model::stableHash(term.name, CopyHashLength);
}

QList<Branch> partitionBranches(const Plan &plan, const PlannedSet &set)
{
    QStringList folders;
    for (const Column &filter : plan.increment->filterColumns)
        folders << set.values.value(indexOfTerm(plan.sourceColumns, filter.term));
    return windowBranches(*plan.target, *plan.increment, folders,
                          currentRowBounds(*plan.target, *plan.increment, set.number));
}

// Other programs lack the sandbox's collations, and could not use an index that has one.
QString portableKeyOf(const Plan &plan)
{
    QStringList parts;
    const QList<Column> columns = keyColumnsOf(plan.storageColumns);
    for (const Column &column : columns)
        parts << column.quoted + " COLLATE BINARY";
    return parts.join(", ");
}

// The sandbox keeps such a value as it is. A moment's fraction has no trailing zeros there.
QString hasExtraDigits(const Column &column)
{
    const model::DataType &type = column.type;
    const QString &value = column.quoted;
    if (type.isInteger())
        return "typeof(" + value + ") = 'real'";
    if (type.kind == TypeKind::Date)
        return value + " GLOB '*-*-*[ T]*[1-9]*'";
    if (!type.isBounded())
        return "FALSE";
    return value + " GLOB '*."
           + (type.isTemporal() ? QString("[0-9]").repeated(type.size + 1) + "*'"
                                : QString(type.scale, '?') + "*[1-9]*'");
}

class Sqlite final : public Generator
{
public:
    explicit Sqlite(FileTracking tracking)
        : Generator(sqliteDescriptor(tracking), {"sqlite"})
    {
    }

    model::PlatformType typeFor(const model::TypeRequest &request) const override
    {
        return {storageTypeOf(request.type) + collationOf(request.type)};
    }

    // Without a schema, so that other programs can open the file under any name.
    QString pathOf(const model::Location &location) const override { return quoted(location.name); }

    QString relationOf(const Plan & /*plan*/, const PlannedSource &source) const override
    {
        return quoted(copyNameOf(*source.source));
    }

    QString sourceValue(const Plan & /*plan*/, const PlannedSource &source,
                        const model::SourceTerm &term, const Column &column) const override
    {
        return converted(source.alias + '.' + quoted(copyColumnNameOf(*source.source, term)), &term,
                         column);
    }

    QString converted(const QString &sql, const model::SourceTerm *from,
                      const Column &column) const override
    {
        if (from && from->type == column.type)
            return sql;
        QString value = "to_type(" + sql + ", " + literal(column.type.name()) + ", "
                        + literal(column.term) + ')';
        if (staysUnrounded(from, column)) {
            Column read = column;
            read.quoted = sql;
            value = "IIF(" + hasExtraDigits(read) + ", " + sql + ", " + value + ')';
        }
        return value + collationOf(column.type);
    }

    // As the platform would. A SQLite source has no types to outgrow: it may hold anything.
    Steps sourceCheck(const Plan &plan) const override
    {
        QList<CopiedValue> values = roundableValuesOf(plan);
        values.removeIf([](const CopiedValue &value) {
            const model::OriginKind origin = value.source->system->origin.kind;
            return origin != model::OriginKind::Postgres && origin != model::OriginKind::Odbc;
        });
        if (values.isEmpty())
            return {};
        const QString table = pathOf(plan.object(model::Role::Storage)->location);
        return failureOn(outgrownValueIn(plan, table, values, hasExtraDigits));
    }

    QString nullOf(const Column &column) const override
    {
        return "CAST(NULL AS " + storageTypeOf(column.type) + ')' + collationOf(column.type);
    }

    QString valueLiteral(const QString &text, const Column &column) const override
    {
        const model::Result<QString> canonical = model::canonicalValue(text, column.type);
        // What a SQLite source held against its type stays as it is.
        if (!canonical)
            return literal(text) + collationOf(column.type);
        if (column.type.kind == TypeKind::Binary)
            return "X'" + canonical->mid(2) + '\'';
        return converted(literal(text), nullptr, column);
    }

    QString comparable(const Column &column) const override
    {
        return column.quoted + collationOf(column.type);
    }

    QString extreme(const char *function, const QString &sql, const Column &column,
                    const QString &window) const override
    {
        return Generator::extreme(function, sql + collationOf(column.type), column, window);
    }

    QString dayAfter(const QString &utc) const override
    {
        return "datetime(" + utc + ", '+1 day')";
    }

    QString momentAs(const QString &utc, const Column &filter) const override
    {
        return lookedBack(utc, filter, "0");
    }

    // In groups, since a function takes 127 arguments.
    sql::Expr rowHash(const QList<Column> &values) const override
    {
        constexpr qsizetype GroupSize = 100;
        QStringList texts;
        for (const Column &value : values)
            texts << "quote(" + value.quoted + ") || ','";
        QList<sql::Expr> groups;
        for (qsizetype start = 0; start < texts.size(); start += GroupSize)
            groups << "concat(" + sql::wrapped(texts.mid(start, GroupSize)) + ")";
        return "sha256_bytes(" + sql::joined(groups, " || ") + ")";
    }

    QString lookedBack(const QString &threshold, const Column &filter,
                       const QString &amount) const override
    {
        if (storageTypeOf(filter.type) != "TEXT")
            return threshold + " - " + amount;
        // As a subquery, it is computed once.
        return "(SELECT looked_back(" + threshold + ", " + literal(amount) + ", "
               + literal(filter.type.name()) + "))";
    }

    QString currentUtc() const override
    {
        return "rtrim(rtrim(strftime('%Y-%m-%d %H:%M:%f', 'now'), '0'), '.')";
    }

    // A SQLite source may hold any value in any column, and text lies above every number.
    QString highestFilter(const QString &sql, const Column &filter) const override
    {
        return "as_threshold(" + maximum(sql, filter) + ", " + literal(filter.type.name()) + ')'
               + collationOf(filter.type);
    }

    // Without a collation of its own, a value would take one from inside its expression.
    QString differs(const QString &left, const QString &right, const Column &column) const override
    {
        const QString collation = collationOf(column.type);
        return left + (collation.isEmpty() ? " COLLATE BINARY" : collation) + " IS NOT " + right;
    }

    QString upperAscii(const QString &sql) const override { return "UPPER(" + sql + ')'; }

    QString upperCase(const QString &sql) const override { return "upper_case(" + sql + ')'; }

    QString keyText(const QString &sql, const Column &column) const override
    {
        if (column.type.kind == TypeKind::String)
            return sql;
        return "key_text(" + sql + ", " + literal(column.type.name()) + ')';
    }

    QString hashOf(const QString &text, model::HashAlgorithm algorithm) const override
    {
        return model::keyOf(algorithm) + "_bytes(" + text + ')';
    }

    const SqlStyle &style() const override
    {
        static const SqlStyle own{.prefersNotIn = true};
        return own;
    }

    QString variableName(const QString &name, const Plan * /*loader*/) const override
    {
        return ':' + name;
    }

    // A row value finds its rows by an index.
    QList<sql::Statement> merged(const sql::Merge &merge) const override
    {
        sql::Select keys = merge.rows;
        keys.items.removeIf(
            [&](const sql::Item &item) { return !merge.keys.contains(item.alias); });
        QStringList columns;
        for (const sql::Item &key : std::as_const(keys.items))
            columns << key.alias;
        return {sql::Delete{merge.table, {sql::listOf(columns) + " IN " + sql::subquery(keys)}},
                sql::insertOf(merge.table, merge.rows)};
    }

    void refine(Plan &plan) const override
    {
        if (!plan.increment || plan.shape.hasFilter)
            return;
        for (PlannedSet &set : plan.sets) {
            set.readsCurrentRow = true;
            set.branches = partitionBranches(plan, set);
        }
    }

    void adjustLoad(const Plan &plan, Steps &steps) const override
    {
        for (Step &step : steps) {
            if (step.name == loadstep::AddThreshold && !plan.shape.hasFilter)
                step.name = "add-partition-threshold";
        }
    }

    bool deploys(const PlannedObject &object) const override
    {
        return object.kind == model::ObjectKind::Table || object.kind == model::ObjectKind::View;
    }

    // Only the tables and views; sqliteLoaderOf() gives the loader.
    Files ownedFiles(const Plan &plan, const Templates &templates) const override
    {
        Variables variables = sqliteVariables(plan);
        QList<PlannedObject> deployed = plan.objects;
        deployed.removeIf([this](const PlannedObject &object) { return !deploys(object); });
        return objectFiles(plan, deployed, variables, templates);
    }

    QList<model::Finding> check(const Plan &plan) const override
    {
        if (plan.shape.hasPartitionFilter
            && plan.shape.management == model::IncrementManagement::User) {
            return {{model::Severity::Error, "partition-filter-invalid",
                     Tr::tr("Partition Filter needs the Increment Management Type Auto.")}};
        }
        for (const PlannedSet &set : plan.sets) {
            for (const PlannedSource &source : set.sources) {
                if (source.object || sourceCopyOf(source).columns.size() <= SqliteMaxColumns)
                    continue;
                return {{model::Severity::Error, "too-many-columns",
                         Tr::tr("The Source '%1' has too many columns for SQLite, which allows %2.")
                             .arg(source.source->name, QString::number(SqliteMaxColumns))}};
            }
        }
        return {};
    }
};

} // namespace

const Generator &sqlite()
{
    static const Sqlite generator(FileTracking::Off);
    return generator;
}

const Generator &sqliteTrackingFiles()
{
    static const Sqlite generator(FileTracking::On);
    return generator;
}

Variables sqliteVariables(const Plan &plan)
{
    Variables variables = planVariables(plan);

    variables.set("hasSeveralSets", plan.sets.size() > 1);
    variables.set("primaryKey", portableKeyOf(plan));
    return variables;
}

SourceCopy sourceCopyOf(const PlannedSource &source, const QSet<QString> *readTerms)
{
    const Generator &generator = sqlite();
    SourceCopy copy{copyNameOf(*source.source), {}, {}};
    QStringList definitions;
    const auto add = [&](const QString &term, const QString &name, const model::DataType &type) {
        const Column column{term, name, generator.quoted(name), type, generator.typeFor({type})};
        copy.columns << column;
        definitions << column.quoted + ' ' + column.platformType.sql;
    };
    for (const model::SourceTerm &term : source.source->terms) {
        if (!readTerms || readTerms->contains(term.name))
            add(term.name, copyColumnNameOf(*source.source, term), term.type);
    }
    for (const QString &name :
         QStringList{model::term::SourceFilePath, model::term::CorruptedRecord}) {
        if (source.file && !source.source->term(name))
            add(name, name, {TypeKind::String});
    }
    // A table needs a column, even if only its rows count.
    if (copy.columns.isEmpty())
        add({}, "SBX_Row", {TypeKind::Int32});
    copy.definition = "CREATE TABLE " + generator.quoted(copy.name) + " (\n    "
                      + definitions.join(",\n    ") + "\n);\n";
    return copy;
}

} // namespace generators
