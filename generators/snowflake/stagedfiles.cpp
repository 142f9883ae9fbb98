#include "generators/snowflake/stagedfiles.h"

#include "generators/common/filespelling.h"
#include "generators/common/headernames.h"
#include "generators/snowflake/filevalues.h"
#include "generators/snowflake/snowflakesql.h"
#include "model/platform/filetraits.h"
#include "model/platform/variables.h"

#include <QRegularExpression>
#include <QSet>

namespace generators {
namespace {

using model::FileFormat;

// Such as @DB.SCHEMA.STAGE/folder, whose stage must be qualified because a view holds it.
QRegularExpressionMatch fileRootOf(const Plan &plan, const PlannedSource &source)
{
    static const QString part = R"(("(?:[^"]|"")+"|[^."/\s]+))";
    static const QRegularExpression root("\\A@" + part + "\\." + part + "\\." + part
                                         + "(?<folder>/.*)?\\z");
    return root.match(plan.target->variable(*source.system, model::variable::FileRoot).trimmed());
}

QString stagedLocation(const Plan &plan, const PlannedSource &source)
{
    static const QRegularExpression plain(R"(\A[\w@./]+\z)");
    const Generator &generator = generatorOf(*plan.target);
    const QRegularExpressionMatch root = fileRootOf(plan, source);
    const QString stage =
        generator.qualified({snowflakeName(root.captured(1)), snowflakeName(root.captured(2)),
                             snowflakeName(root.captured(3))});
    QStringList path =
        (root.captured(u"folder") + '/' + source.file->path).split('/', Qt::SkipEmptyParts);
    path.removeAll(".");
    // A path is only a prefix: without the slash, `orders` would take in `orders_old`.
    if (!source.file->pattern.isEmpty())
        path << QString();
    const QString location = '@' + stage + '/' + path.join('/');
    return location.contains(plain) ? location : generator.literal(location);
}

// PATTERN is a regular expression for the whole path. The model's wildcards ignore case.
QString plainFilePattern(const model::FileLayout &layout)
{
    if (layout.pattern.isEmpty())
        return "(.*/)?" + escapedForRegex(layout.path.section('/', -1));
    QString regex = "(.*/)?";
    QStringView wildcard = layout.pattern;
    // Hidden files, Excel's lock files and markers such as _SUCCESS are no data.
    if (wildcard.startsWith('*')) {
        regex += "[^/._~][^/]*";
        wildcard = wildcard.sliced(1);
    }
    for (const QChar character : wildcard) {
        if (character == '*' || character == '?')
            regex += character == '*' ? "[^/]*" : "[^/]";
        else if (character.toLower() != character.toUpper())
            regex += QString('[') + character.toLower() + character.toUpper() + ']';
        else
            regex += escapedForRegex(character);
    }
    return regex;
}

// PUT compresses a file by default, and adds that to its name.
QString filePattern(const model::FileLayout &layout)
{
    return plainFilePattern(layout) + "([.](gz|bz2|zst|deflate|raw_deflate))?";
}

bool hasHeader(const model::FileLayout &layout)
{
    return layout.format == FileFormat::Delimited && layout.hasHeader && layout.firstDataRow > 1;
}

// The header is read like a row, so that a load can compare it.
int skippedLines(const model::FileLayout &layout)
{
    return layout.firstDataRow - (hasHeader(layout) ? 2 : 1);
}

QStringList optionsOf(const Generator &generator, const model::FileLayout &layout)
{
    if (layout.format == FileFormat::JsonLines)
        return {"TYPE = JSON", "SKIP_BYTE_ORDER_MARK = TRUE"};
    if (layout.format == FileFormat::Parquet)
        return {"TYPE = PARQUET", "BINARY_AS_TEXT = FALSE", "USE_LOGICAL_TYPE = TRUE"};

    QStringList options{
        "TYPE = CSV", "ENCODING = " + generator.literal(layout.encoding.toUpper().remove('-')),
        "SKIP_BYTE_ORDER_MARK = TRUE",
        "RECORD_DELIMITER = " + generator.literal(rowEndText(layout.rowEnd)),
        "FIELD_DELIMITER = " + generator.literal(layout.delimiter),
        "FIELD_OPTIONALLY_ENCLOSED_BY = "
            + (layout.quote.isEmpty() ? QString("NONE") : generator.literal(layout.quote)),
        // By default a backslash escapes, and \N is NULL.
        "ESCAPE_UNENCLOSED_FIELD = NONE", "NULL_IF = ('')", "EMPTY_FIELD_AS_NULL = TRUE",
        "SKIP_HEADER = " + QString::number(skippedLines(layout)), "SKIP_BLANK_LINES = TRUE"};
    if (layout.trimsSpaces)
        options << "TRIM_SPACE = TRUE";
    return options;
}

QString numberedField(qsizetype number)
{
    return "field" + QString::number(number);
}

// The columns of fieldRows() that hold the Source's terms, parallel to those.
QStringList fieldsOf(const PlannedSource &source)
{
    QStringList fields;
    qsizetype count = 0;
    for (const model::SourceTerm &term : source.source->terms) {
        if (term.fromFolder || term.vanished)
            fields << QString();
        else
            fields << numberedField(source.file->format == FileFormat::Delimited ? ++count : 1);
    }
    return fields;
}

qsizetype fieldCountOf(const PlannedSource &source)
{
    const QStringList fields = fieldsOf(source);
    return source.file->format == FileFormat::Delimited ? fields.size() - fields.count(QString())
                                                        : 1;
}

// The files' rows in brackets, with the file's name and `is_header`. Delimited ones have one field
// more than the Source, since a query does not count a row's fields.
QString fieldRows(const Plan &plan, const PlannedSource &source)
{
    const model::Target &target = *plan.target;
    const Generator &generator = generatorOf(target);
    const model::FileLayout &layout = *source.file;
    QStringList items;
    const qsizetype count = fieldCountOf(source) + (layout.format == FileFormat::Delimited ? 1 : 0);
    for (qsizetype number = 1; number <= count; ++number)
        items << '$' + QString::number(number) + " AS " + numberedField(number);
    items << "METADATA$FILENAME";
    // Snowflake does not say whether skipped lines count.
    if (hasHeader(layout)) {
        items
            << QString("METADATA$FILE_ROW_NUMBER = %1 AS is_header")
                   .arg(
                       skippedLines(layout) == 0
                           ? "1"
                           : "MIN(METADATA$FILE_ROW_NUMBER) OVER (PARTITION BY METADATA$FILENAME)");
    }
    const QString format =
        generator.stageObject(target, target.objectName(model::Role::FormatFile, *plan.owner));
    return "(\n        SELECT\n            " + items.join(",\n            ") + "\n        FROM "
           + stagedLocation(plan, source) + " (\n            FILE_FORMAT => "
           + generator.literal(format) + ",\n            PATTERN => "
           + generator.literal(filePattern(layout)) + "\n        )\n    )";
}

// A cast may come before the WHERE that leaves the header out.
QString dataIn(const model::FileLayout &layout, const QString &field)
{
    return hasHeader(layout) ? "IFF(is_header, NULL, " + field + ')' : field;
}

QStringList rowConditions(const PlannedSource &source)
{
    const qsizetype count = fieldCountOf(source);
    QStringList texts;
    for (qsizetype number = 1; number <= count; ++number)
        texts << "NULLIF(TRIM(" + numberedField(number) + "), '')";
    // A text that is no boolean makes the query fail.
    QStringList conditions{"TO_BOOLEAN(IFF(" + numberedField(count + 1)
                               + " IS NULL, 'true', 'Too many fields in ' || METADATA$FILENAME))",
                           "COALESCE(" + texts.join(", ") + ", NULL) IS NOT NULL"};
    if (hasHeader(*source.file))
        conditions << "NOT is_header";
    return conditions;
}

// With as many digits after the point as Snowflake holds; nothing for a type that does not round.
std::optional<model::DataType> finestTypeFor(const model::DataType &type)
{
    using model::TypeKind;
    constexpr int Digits = 38;
    constexpr int IntegerDigits = 19;
    constexpr int SecondDigits = 9;
    if (type.isInteger())
        return model::DataType{TypeKind::Decimal, Digits, Digits - IntegerDigits};
    if (type.kind == TypeKind::Decimal && type.isBounded() && type.size < Digits)
        return model::DataType{TypeKind::Decimal, Digits, Digits - 1 - type.size + type.scale};
    if (type.isTemporal() && type.kind != TypeKind::Date && type.isBounded()
        && type.size < SecondDigits)
        return model::DataType{type.kind, SecondDigits};
    return std::nullopt;
}

// The WHEN clauses that say what is wrong with a row.
sql::Expr rowFaults(const Generator &generator, const PlannedSource &source)
{
    const model::FileLayout &layout = *source.file;
    const QStringList fields = fieldsOf(source);
    sql::Expr faults;
    const auto add = [&](const QString &test, const QString &fault) {
        faults += sql::lineEnd() + "    WHEN " + test + " THEN " + generator.literal(fault);
    };
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const model::SourceTerm &term = source.source->terms.at(index);
        const QString &field = fields.at(index);
        if (field.isEmpty())
            continue;
        if (hasHeader(layout)) {
            QStringList names = headerNamesOf(*source.source, term);
            for (QString &name : names)
                name = "LOWER(" + generator.literal(name) + ')';
            add("is_header AND LOWER(TRANSLATE(COALESCE(" + field + ", ''), "
                    + generator.literal(IgnoredInHeaders.toString() + '\r') + ", '')) NOT IN ("
                    + names.join(", ") + ')',
                "its header has another name in place of " + term.name);
        }
        if (layout.format == FileFormat::Delimited && term.type.isNumber()
            && model::hasGuessedType(term, layout)) {
            add("REGEXP_LIKE(" + dataIn(layout, field) + ", ' *[-+]?0[0-9].*')",
                "a value of " + term.name + " would lose its leading zeros");
        }
        if (const std::optional<model::DataType> finest = finestTypeFor(term.type)) {
            model::SourceTerm exact = term;
            exact.type = *finest;
            add(fileValue(generator, layout, term, dataIn(layout, field)) + " <> "
                    + fileValue(generator, layout, exact, dataIn(layout, field)),
                "a value of " + term.name + " would be rounded");
        }
    }
    return faults;
}

sql::Select problemOfFiles(const Plan &plan, const PlannedSource &source)
{
    const Generator &generator = generatorOf(*plan.target);
    const sql::Expr faults = rowFaults(generator, source);
    sql::Expr fault = faults.isEmpty() ? sql::Expr("CAST(NULL AS VARCHAR)")
                                       : "MIN(CASE" + faults + sql::lineEnd() + "END)";
    if (hasHeader(*source.file))
        fault = "IFF(COUNT_IF(is_header) > 0, " + fault + ", 'it has no header')";
    const sql::Select files{{{"METADATA$FILENAME", "file_name"}, {fault, "fault"}},
                            {{fieldRows(plan, source)}},
                            {},
                            {"METADATA$FILENAME"}};
    QString problem = "MIN(file_name || ': ' || fault || '. Mend the file, or discover it again.')";
    // Only a full load would take the place of all rows.
    if (!plan.increment) {
        problem = "IFF(COUNT(*) > 0, " + problem + ", "
                  + generator.literal("No file of " + source.source->name
                                      + " was found in the stage, or all are empty.")
                  + ')';
    }
    return {{{problem, "problem"}}, {{sql::subquery(files), "checked"}}};
}

QString whyUnreadable(const model::FileLayout &layout)
{
    if (layout.format == FileFormat::JsonLines && layout.encoding != model::Encoding::Utf8)
        return Tr::tr("Snowflake reads JSON only as UTF-8. Convert the files.");
    if (layout.format != FileFormat::Delimited)
        return {};
    if (layout.rowEnd == model::RowEnd::Cr && skippedLines(layout) > 0)
        return Tr::tr("Snowflake cannot skip a title whose line ends with CR alone. Convert the "
                      "files to LF or CRLF.");
    if (!layout.quote.isEmpty() && layout.quote != u"\"" && layout.quote != u"'")
        return Tr::tr("Snowflake knows only \" and ' as the quote. Convert the files.");
    return {};
}

void checkStagedFile(const Plan &plan, const PlannedSource &source, QList<model::Finding> &findings)
{
    const auto refuse = [&](const char *code, const QString &message) {
        const model::Finding finding{model::Severity::Error, code, message};
        if (!findings.contains(finding))
            findings << finding;
    };
    const QString &name = source.source->name;
    if (!fileRootOf(plan, source).hasMatch()) {
        refuse(
            "invalid-file-root",
            Tr::tr("The variable '%1' must name a Snowflake stage in full, such as "
                   "@DATABASE.SCHEMA.STAGE or @DATABASE.SCHEMA.STAGE/folder.")
                .arg(model::variable::systemKey(source.system->name, model::variable::FileRoot)));
    }
    if (const QString reason = whyUnreadable(*source.file); !reason.isEmpty())
        refuse("file-not-readable", Tr::tr("The Source '%1' cannot be read: %2").arg(name, reason));
    for (const model::SourceTerm &term : source.source->terms) {
        if (const QString format = unknownTimeFormat(*source.file, term); !format.isEmpty()) {
            refuse("file-not-readable",
                   Tr::tr("Snowflake has no date format like '%1', which the Source '%2' uses. "
                          "Write it with yyyy, MM, MMM and dd.")
                       .arg(format, name));
        }
    }
    if (optionsOf(generatorOf(*plan.target), *source.file) != fileFormatOptions(plan)) {
        refuse("several-file-formats",
               Tr::tr("A Stage has one file format, and the Source '%1' differs from the first in "
                      "format, encoding, delimiter, quote, row end or first data row. Give it its "
                      "own Stage.")
                   .arg(name));
    }
}

} // namespace

QString stagedFileQuery(const Plan &plan, const PlannedSource &source)
{
    const model::Target &target = *plan.target;
    const Generator &generator = generatorOf(target);
    const model::FileLayout &layout = *source.file;
    const QStringList fields = fieldsOf(source);
    QStringList values;
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const model::SourceTerm &term = source.source->terms.at(index);
        values << fileValue(generator, layout, term, dataIn(layout, fields.at(index))) + " AS "
                      + generator.quoted(target.columnName(term.name));
    }
    QString query = "(\n    SELECT\n        " + values.join(",\n        ") + "\n    FROM "
                    + fieldRows(plan, source);
    if (layout.format == FileFormat::Delimited && fieldCountOf(source) > 0)
        query += "\n    WHERE " + rowConditions(source).join("\n        AND ");
    return query + "\n)";
}

Steps stagedFileChecks(const Plan &plan)
{
    Steps steps;
    QSet<model::Id> checked;
    for (const PlannedSet &set : plan.sets) {
        for (const PlannedSource &source : set.sources) {
            if (!source.file || checked.contains(source.source->id))
                continue;
            checked << source.source->id;
            steps << step::read(problemOfFiles(plan, source))
                         .because("A query takes missing files for empty ones, reads fields by "
                                  "position, and rounds.")
                  << step::fail("problem");
        }
    }
    return steps;
}

QStringList fileFormatOptions(const Plan &plan)
{
    if (plan.sets.isEmpty() || plan.sets.first().sources.isEmpty())
        return {};
    const std::optional<model::FileLayout> &layout = plan.sets.first().sources.first().file;
    return layout ? optionsOf(generatorOf(*plan.target), *layout) : QStringList();
}

QList<model::Finding> checkStagedFiles(const Plan &plan)
{
    QList<model::Finding> findings;
    for (const PlannedSet &set : plan.sets) {
        for (const PlannedSource &source : set.sources) {
            if (source.file)
                checkStagedFile(plan, source, findings);
        }
    }
    return findings;
}

} // namespace generators
