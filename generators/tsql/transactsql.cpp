#include "generators/tsql/transactsql.h"

#include "generators/common/flyway.h"
#include "generators/common/grants.h"
#include "generators/common/planvariables.h"
#include "generators/common/sharedtables.h"
#include "generators/tsql/batches.h"
#include "generators/tsql/columnlist.h"
#include "generators/tsql/exactvalues.h"
#include "generators/tsql/lookback.h"
#include "generators/tsql/procedures.h"
#include "generators/tsql/sqlproject.h"
#include "generators/tsql/tsqltypes.h"
#include "model/defaultterms.h"
#include "model/names.h"
#include "model/platform/variables.h"
#include "model/stageproperties.h"
#include "model/values.h"

namespace generators {
namespace {

constexpr int MaxRowBytes = 8060;
constexpr int RowHeaderBytes = 6;
constexpr int BitsPerByte = 8;

// The variable that templates know each by, and its name.
constexpr std::array<std::pair<const char *, const char *>, 12> SharedProcedures{
    {{"moveObject", "STG_MoveObject"},
     {"dropObject", "STG_DropObject"},
     {"renameColumn", "STG_RenameColumn"},
     {"alignColumns", "STG_AlignColumns"},
     {"describe", "STG_Describe"},
     {"lockLoader", "STG_LockLoader"},
     {"fail", "STG_Fail"},
     {"loaderFunction", "STG_Loaders"},
     {"keptFunction", "STG_KeptObjects"},
     {"listFunction", "STG_ListedObjects"},
     {"runLoaders", "STG_RunLoaders"},
     {"runAll", "STG_RunAll"}}};

// For the README's command lines: `placeholder` where the text would need a shell's escapes.
QString shellWord(const QString &text, const QString &placeholder)
{
    const auto consistsOf = [&](QStringView marks) {
        return std::all_of(text.begin(), text.end(), [&](QChar character) {
            return character.isLetterOrNumber() || marks.contains(character);
        });
    };
    if (consistsOf(u"_-.:"))
        return text;
    return consistsOf(u"_-.:,\\ ") ? '"' + text + '"' : placeholder;
}

// CAST would write a datetime without seconds, a float with six digits and money with two.
QString styleForText(const model::SourceTerm &from)
{
    using model::TypeKind;
    if (from.type.isTemporal())
        return "121";
    if (from.type.kind == TypeKind::Float32 || from.type.kind == TypeKind::Float64)
        return "3";
    return from.nativeType.endsWith("money") ? "2" : QString();
}

bool alwaysFits(const model::DataType &from, const model::DataType &to)
{
    // No number, moment or UUID is longer as text.
    constexpr int LongestScalarText = 41;
    // A text may have grown since its Discovery.
    if (from.kind == to.kind)
        return false;
    const bool isScalar = from.isNumber() || from.isTemporal() || from.kind == model::TypeKind::Uuid
                          || from.kind == model::TypeKind::Boolean;
    return isScalar && to.size >= LongestScalarText;
}

bool readsVirtualObject(const Plan &plan)
{
    return std::any_of(plan.sets.begin(), plan.sets.end(), [](const PlannedSet &set) {
        return std::any_of(set.sources.begin(), set.sources.end(), [](const PlannedSource &source) {
            return source.object && model::isVirtual(*source.object);
        });
    });
}

model::Descriptor withLayouts(model::Descriptor descriptor)
{
    descriptor.layouts = {sqlProjectLayout(), flywayLayout()};
    return descriptor;
}

} // namespace

TransactSql::TransactSql(model::Descriptor descriptor, const QString &templateFolder,
                         QString textType)
    : ScriptGenerator(withLayouts(std::move(descriptor)), {templateFolder, "tsql"})
    , m_textType(std::move(textType))
{
}

const SqlStyle &TransactSql::style() const
{
    static const SqlStyle style{.concatenation = "+",
                                .digitsType = "varchar(20)",
                                .withBeforeInsert = true,
                                .limit = "TOP (%1)"};
    return style;
}

QString TransactSql::quoted(const QString &name) const
{
    return '[' + QString(name).replace(']', "]]") + ']';
}

QString TransactSql::literal(const QString &text) const
{
    return unicodeLiteral(text);
}

QString TransactSql::sourceValue(const Plan &plan, const PlannedSource &source,
                                 const model::SourceTerm &term, const Column &column) const
{
    return inOwnCollation(plan, Generator::sourceValue(plan, source, term, column), column);
}

QString TransactSql::inOwnCollation(const Plan &plan, const QString &sql, const Column &column)
{
    const bool meetsOtherText =
        plan.owner->sets().size() > 1 || column.term == model::term::IncrementalFilter;
    if (!meetsOtherText || !isCharacterType(column.platformType.sql))
        return sql;
    // COLLATE cannot take text or ntext to another code page.
    const QString &large = column.platformType.comparedAs;
    return (large.isEmpty() ? sql : "CAST(" + sql + " AS " + large + ')')
           + " COLLATE DATABASE_DEFAULT";
}

QString TransactSql::converted(const QString &sql, const model::SourceTerm *from,
                               const Column &column) const
{
    // A cast cuts text and bytes off in silence; the table refuses what is too long.
    const bool mayBeTooLong =
        from ? !alwaysFits(from->type, column.type)
             : !column.isDefaultTerm || column.term == model::term::IncrementalFilter;
    Column target = column;
    if (mayBeTooLong)
        target.platformType.sql = roomierType(column.platformType.sql);
    if (from && column.type.kind == model::TypeKind::String) {
        if (const QString style = styleForText(*from); !style.isEmpty())
            return "CONVERT(" + target.platformType.sql + ", " + sql + ", " + style + ')';
    }
    return Generator::converted(sql, from, target);
}

QString TransactSql::valueLiteral(const QString &text, const Column &column) const
{
    using model::TypeKind;
    if (column.type.kind == TypeKind::String)
        return literal(text);
    const auto canonical = model::canonicalValue(text, column.type);
    const QString &type = column.platformType.sql;
    if (!canonical)
        return "CAST(" + literal(text) + " AS " + type + ')';
    if (column.type.kind == TypeKind::Int32)
        return *canonical;
    if (column.type.isNumber() || column.type.kind == TypeKind::Binary)
        return "CAST(" + *canonical + " AS " + type + ')';
    if (column.type.kind == TypeKind::Boolean)
        return *canonical == "true" ? "CAST(1 AS bit)" : "CAST(0 AS bit)";
    // These read 2026-01-02 by the session's language; datetime2 never does.
    if (type == "datetime" || type == "smalldatetime")
        return "CAST(CAST(" + literal(*canonical) + " AS datetime2(7)) AS " + type + ')';
    return "CAST(" + literal(*canonical) + " AS " + type + ')';
}

QString TransactSql::orderedNullsLast(const QString &sql, bool descending) const
{
    // NULL is the lowest value, so in descending order it is last already.
    return descending ? sql + " DESC" : "CASE WHEN " + sql + " IS NULL THEN 1 ELSE 0 END, " + sql;
}

QString TransactSql::lookedBack(const QString &threshold, const Column &filter,
                                const QString &amount) const
{
    return thresholdLessLookback(threshold, filter, amount);
}

QString TransactSql::differs(const QString &left, const QString &right, const Column &column) const
{
    return transactSqlDifference(left, right, column, m_textType);
}

QString TransactSql::trimmedKey(const QString &sql, const Column &column) const
{
    return Generator::trimmedKey(exactTextOf(sql, m_textType), column);
}

QString TransactSql::keyText(const QString &sql, const Column &column) const
{
    return transactSqlKeyText(sql, column.type, typeFor({column.type}).sql);
}

QString TransactSql::hashOf(const QString &text, model::HashAlgorithm algorithm) const
{
    return transactSqlHash(text, algorithm);
}

QString TransactSql::exactlyGrouped(const Column &column) const
{
    return isCharacterType(column.platformType.sql)
               ? "HASHBYTES('SHA2_256', " + comparable(column) + ')'
               : comparable(column);
}

sql::Expr TransactSql::rowHash(const QList<Column> &values) const
{
    // Within CONCAT's 254 arguments and 8,000 characters.
    constexpr qsizetype GroupSize = 120;
    QStringList texts;
    for (const Column &value : values) {
        const model::TypeKind kind = value.type.kind;
        const QString style = styleForText({{}, value.type, value.platformType.sql});
        const bool needsCast = kind == model::TypeKind::Unknown || kind == model::TypeKind::Json;
        QString text = comparable(value);
        // A view may give a text in another encoding than the table that it is compared with.
        const bool hasOtherEncoding = isCharacterType(value.platformType.sql)
                                      && !value.platformType.sql.startsWith(m_textType);
        if (hasOtherEncoding
            || (needsCast && !value.platformType.comparedAs.startsWith("varbinary")))
            text = "CAST(" + text + " AS " + m_textType + "(max))";
        // A hash has no collation to conflict with another's, and tells NULL from nothing.
        if (!style.isEmpty())
            text = "CONVERT(varchar(40), " + text + ", " + style + ')';
        else if (needsCast || kind == model::TypeKind::Binary || kind == model::TypeKind::Xml
                 || isCharacterType(value.platformType.sql))
            text = "CONVERT(char(64), HASHBYTES('SHA2_256', " + text + "), 2)";
        texts << text + ", '|'";
    }
    QList<sql::Expr> groups;
    for (qsizetype start = 0; start < texts.size(); start += GroupSize)
        groups << "CONCAT(" + sql::wrapped(texts.mid(start, GroupSize)) + ")";
    if (groups.size() > 1)
        groups.prepend("CAST('' AS varchar(max))");
    return "HASHBYTES('SHA2_256', " + sql::joined(groups, " + ") + ")";
}

QString TransactSql::dayAfter(const QString &utc) const
{
    return "DATEADD(DAY, 1, " + utc + ')';
}

QString TransactSql::leftText(const QString &sql, int length) const
{
    return "LEFT(" + sql + ", " + QString::number(length) + ')';
}

QString TransactSql::variableName(const QString &name, const Plan * /*loader*/) const
{
    return '@' + name;
}

sql::Query TransactSql::readInto(sql::Query query) const
{
    for (sql::Item &item : query.selects.first().items)
        item = {sql::variable(item.alias) + " = " + item.value};
    return query;
}

QString TransactSql::slotType(const Slot &slot) const
{
    if (!slot.typeSql.isEmpty() || slot.type.kind != model::TypeKind::String
        || !slot.type.isBounded())
        return Generator::slotType(slot);
    return m_textType + '(' + QString::number(slot.type.size) + ')';
}

void TransactSql::deliverTextsAsStored(Plan &plan) const
{
    const bool mayBeForeign = plan.sets.size() > 1 || readsVirtualObject(plan);
    const QList<model::KeyPart> &parts = plan.history->allParts;
    for (qsizetype index = 0; index < plan.sourceColumns.size(); ++index) {
        const Column &column = plan.sourceColumns.at(index);
        const bool isKey =
            column.type.kind == model::TypeKind::String
            && std::any_of(parts.begin(), parts.end(), [&](const model::KeyPart &part) {
                   return model::sameName(part.mappedAs, column.term);
               });
        if (!isCharacterType(column.platformType.sql) || !(isKey || mayBeForeign))
            continue;
        // In Unicode, another collation changes no character. A key is that already.
        const QString type = roomierType(typeFor({column.type}).sql);
        for (PlannedSet &set : plan.sets) {
            QString &value = set.values[index];
            if (!isKey)
                value = "CAST(" + value + " AS " + type + ')';
            value += " COLLATE DATABASE_DEFAULT";
        }
    }
}

void TransactSql::refine(Plan &plan) const
{
    if (plan.history && !plan.shape.isVirtual)
        deliverTextsAsStored(plan);
    // A key column cannot be altered, so it has room for the hash of either algorithm.
    for (Column &column : plan.storageColumns) {
        if (column.isKey && column.type.kind == model::TypeKind::Binary)
            column.platformType.sql = "varbinary(32)";
    }
    if (!plan.increment)
        return;
    // Deployment sets a retyped filter column aside, even if only its native type has changed.
    const QString &type = plan.increment->filterColumns.constFirst().platformType.sql;
    for (PlannedSet &set : plan.sets)
        set.fingerprint = model::stableHash(set.fingerprint + type, int(set.fingerprint.size()));
}

QList<model::Finding> TransactSql::checkRowSize(const QList<Column> &columns)
{
    qsizetype bits = columns.size();
    qsizetype bytes = RowHeaderBytes;
    for (const Column &column : columns) {
        bytes += fixedBytesOf(column.platformType.sql);
        bits += column.platformType.sql == "bit" ? 1 : 0;
    }
    bytes += (bits + BitsPerByte - 1) / BitsPerByte;
    if (bytes <= MaxRowBytes)
        return {};
    return {{model::Severity::Error, "row-too-wide",
             Tr::tr("Its fixed-length terms take %1 bytes, but a row holds %2. Hide some terms, or "
                    "split the Stage.")
                 .arg(bytes)
                 .arg(MaxRowBytes)}};
}

QList<model::Finding> TransactSql::check(const Plan &plan) const
{
    QList<model::Finding> findings;
    if (plan.object(model::Role::Storage))
        findings << checkRowSize(plan.storageColumns);
    for (const auto &[key, amount] :
         {std::pair{model::property::Lookback,
                    plan.increment ? plan.increment->lookback : QString()},
          {model::property::LateMargin, plan.memory ? plan.memory->margin : QString()}}) {
        if (!amount.isEmpty() && isLookbackTooLong(plan.increment->filterColumns.first(), amount)) {
            findings << model::Finding{
                .code = "lookback-too-long",
                .message =
                    Tr::tr("%1 is longer than %2 days. Shorten it, or load the Stage in full.")
                        .arg(key)
                        .arg(MaxLookbackDays),
                .property = key};
        }
    }
    return findings;
}

QString TransactSql::textForClients(const GeneratedFile &script) const
{
    return withByteOrderMark(script.role == DeployRole ? script.text
                                                       : shieldedFromClients(script.text));
}

Files TransactSql::projectFiles(const ProjectPlan &plan, const QList<GeneratedFile> &ownedFiles,
                                const Templates &templates) const
{
    Files files = ScriptGenerator::projectFiles(plan, ownedFiles, templates);
    if (!files)
        return files;
    const QList<GeneratedFile> included = *files + ownedFiles;
    QList<GeneratedFile> shared = *files;
    for (GeneratedFile &file : shared) {
        if (file.role == DeployRole)
            file.text = withFilesIncluded(file.text, included);
    }
    return shared;
}

Files TransactSql::inLayout(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                            const Templates &templates) const
{
    // The files try a column's conversion and go on if it fails, which would doom a transaction.
    if (plan.target->layout() == FlywayLayout)
        return flywayFiles(plan, files, templates, MigrationIs::Statements);
    return sqlProjectFiles(plan, files, templates, [this](const Plan &own) {
        Variables variables = planVariables(own);
        addPlanVariables(own, variables);
        return variables;
    });
}

QStringList TransactSql::statementsOf(const QString &script) const
{
    return batchesOf(script);
}

QString TransactSql::loaderCall(const Plan &plan, const QString &loadTimestamp,
                                const QString &runId) const
{
    const PlanOutline outline{plan.owner, plan.objects};
    const PlannedObject *loader = outline.loader();
    if (!loader)
        return {};
    // EXEC takes constants and variables, but no expressions. The loader's own CATCH does not get
    // an error of compilation, such as a missing table, which leaves its transaction open.
    return QString(
               "SET NOCOUNT ON; DECLARE @load_timestamp %1 = %2, @run_id int = %3; "
               "BEGIN TRY EXEC %4 @load_timestamp = @load_timestamp, @run_id = @run_id; END TRY "
               "BEGIN CATCH IF @@TRANCOUNT > 0 ROLLBACK TRANSACTION; THROW; END CATCH;")
        .arg(typeFor({model::loadTimestampType()}).sql, loadTimestamp, runId,
             pathOf(loader->location));
}

void TransactSql::addFamilyVariables(const model::Target &target, Variables &variables) const
{
    for (const auto &[variable, name] : SharedProcedures)
        variables.set(variable, objectVariables(target, target.sharedName(name)));
    variables.set("claimObject",
                  objectVariables(target, routineName(target, RoutineKind::BeginDeployment)));
    variables.set("timestampType", typeFor({model::loadTimestampType()}).sql);
    variables.set("text", m_textType);
}

void TransactSql::addPlanVariables(const Plan &plan, Variables &variables) const
{
    addFamilyVariables(*plan.target, variables);
    if (plan.object(model::Role::Storage)) {
        variables.set("storageColumnList", plan.history
                                               ? keptColumnListOf(*plan.target, plan.storageColumns)
                                               : columnListOf(*plan.target, plan.storageColumns));
    }
    if (plan.object(model::Role::Error))
        variables.set("errorColumnList",
                      keptColumnListOf(*plan.target, plan.history->errorColumns));
    variables.set("firstTimestamp", firstTimestampOf(*plan.target));
    if (plan.increment)
        variables.set("incrementColumnList", columnListOf(*plan.target, plan.increment->columns));
    if (plan.memory)
        variables.set("memoryColumnList", columnListOf(*plan.target, plan.memory->columns));
}

QList<SharedFile> TransactSql::sharedFiles(const ProjectPlan &plan) const
{
    return sqlScripts(plan, {"procedures"});
}

void TransactSql::addProjectVariables(const ProjectPlan &plan, Variables &variables) const
{
    namespace variable = model::variable;
    const model::Target &target = *plan.target;
    addFamilyVariables(target, variables);
    completeRoutines(variables.at("routines"), m_textType);
    addGrantVariables(plan, transactSqlLoadRights(target), variables);
    variables.set("isSqlProject", target.layout() == SqlProjectLayout);
    variables.set("leavesModules", false);
    variables.at("routines")
        .at("beginDeployment")
        .set("leavesModules", variables.at("isSqlProject"));
    for (Variables &schema : variables.at("schemas").items())
        schema.set("createLiteral", literal("CREATE SCHEMA " + schema.at("quoted").text()));
    for (Variables &table : variables.at("sharedTables").items()) {
        const SharedTable which = *model::fromKey<SharedTable>(table.at("tableKey").text());
        table.set("columnList", keptColumnListOf(target, sharedTableColumns(target, which)));
    }
    variables.set("loaderList", variables.at("loaderRows"));
    variables.set("objectList", variables.at("keptRows"));
    variables.set("serverWord", shellWord(target.variable(variable::StageServer), "SERVER"));
    variables.set("databaseWord", shellWord(target.variable(variable::StageDatabase), "DATABASE"));
}

} // namespace generators
