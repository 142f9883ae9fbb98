#include "generators/postgresql/filescript.h"

#include "generators/generator.h"
#include "generators/postgresql/fieldcasts.h"
#include "generators/postgresql/filetables.h"
#include "generators/postgresql/postgresqlsyntax.h"
#include "model/platform/variables.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace generators {
namespace {

// What of the layout the script cannot read; unset if it reads it all.
std::optional<model::Text> beyondScript(const model::FileLayout &layout)
{
    // Elsewhere iconv and ICU differ in some characters.
    static const QRegularExpression encodings(
        R"(\A(utf-(8|16le|16be)|windows-125\d|iso-8859-\d+)\z)");
    const QString marks = layout.delimiter + layout.quote;
    if (layout.format != model::FileFormat::Delimited)
        return model::Text{QT_TRANSLATE_NOOP("Tr", "its format")};
    if (!encodings.match(layout.encoding).hasMatch())
        return model::Text{QT_TRANSLATE_NOOP("Tr", "its encoding")};
    if (layout.hasFooter || layout.remarkLines > 0
        || (!layout.hasHeader && layout.firstDataRow > 1))
        return model::Text{QT_TRANSLATE_NOOP("Tr", "the lines around its table")};
    if (layout.hasBackslashEscapes || layout.trimsSpaces || layout.rowEnd == model::RowEnd::Cr
        || layout.delimiter.size() != 1 || layout.quote.size() > 1
        || layout.delimiter == layout.quote || marks.toUtf8().size() != marks.size())
        return model::Text{QT_TRANSLATE_NOOP("Tr", "the way it separates fields or rows")};
    return std::nullopt;
}

QString psqlArgument(const QString &text)
{
    QString escaped;
    for (const QChar character : text) {
        if (character == u'\\' || character == u'\'' || character.unicode() < u' ')
            escaped += QString("\\%1").arg(int(character.unicode()), 3, 8, QChar('0'));
        else
            escaped += character;
    }
    return '\'' + escaped + '\'';
}

QJsonObject scriptLayoutOf(const PlannedSource &source, const QString &path)
{
    const model::FileLayout &layout = *source.file;
    QJsonArray columns;
    int folderCount = 0;
    for (const model::SourceTerm &term : source.source->terms) {
        if (term.vanished)
            continue;
        if (term.fromFolder)
            ++folderCount;
        else
            columns << term.name;
    }
    return {{"path", path},
            {"columns", columns},
            {"folderCount", folderCount},
            {"headerRow", layout.hasHeader ? layout.headerRow() : 0},
            {"delimiter", layout.delimiter},
            {"quote", layout.quote},
            {"nullMarkers", QJsonArray::fromStringList(layout.nullMarkers)},
            {"keepsEmptyTexts", layout.keepsEmptyTexts},
            {"doubtsFooter", !layout.confirmed.contains("footer")},
            {"doubtsQuotes", !layout.confirmed.contains("quote")},
            {"doubtsSpaces", !layout.confirmed.contains("trim-spaces")}};
}

QStringList scriptValuesOf(const Plan &plan, const PlannedSource &source)
{
    QList<const model::SourceTerm *> fields;
    for (const bool isFolder : {false, true}) {
        for (const model::SourceTerm &term : source.source->terms) {
            if (!term.vanished && term.fromFolder == isFolder)
                fields << &term;
        }
    }
    QStringList values;
    for (const model::SourceTerm *term : source.readTerms) {
        const QString field = QString("fields[%1]").arg(fields.indexOf(term) + 1);
        values << fieldCast(*plan.target, field, *term, *source.file) + " AS c"
                      + QString::number(values.size() + 1);
    }
    return values.isEmpty() ? QStringList{"CAST(NULL AS boolean) AS nothing"} : values;
}

Variables fileReadVariables(const Plan &plan, const FileFeed &feed)
{
    const Generator &generator = generatorOf(*plan.target);
    const PlannedSource &source = feed.source;
    const model::FileLayout &layout = *source.file;
    const QString path = QDir::cleanPath(
        plan.target->variable(*source.system, model::variable::FileRoot) + '/' + layout.path);
    const std::optional<model::Text> obstacle = beyondScript(layout);
    const bool isGuessed = !layout.confirmed.contains("encoding");
    const bool isUnicode = layout.encoding.startsWith("utf-");
    // Without its byte-order mark, such a file has been saved as UTF-8.
    const QString encoding =
        isGuessed && isUnicode && layout.hasByteOrderMark ? model::Encoding::Utf8 : layout.encoding;
    const QString pattern = QString(layout.pattern).replace('\\', "\\\\").replace('[', "\\[");
    const QByteArray json =
        QJsonDocument(scriptLayoutOf(source, path)).toJson(QJsonDocument::Compact);
    return {
        {"stageName", generator.commentText(plan.owner->name)},
        {"sourceName", generator.commentText(source.source->name)},
        {"table", feed.rows.path},
        {"refusalLiteral",
         obstacle ? postgreSqlText("psql cannot read " + path + ", because of " + obstacle->source
                                   + ". Load this Stage with Stagewright, over a connection.")
                  : QString()},
        {"groupLiteral", postgreSqlText(plan.owner->properties.value(model::property::LoadGroup))},
        {"idLiteral", postgreSqlText(plan.owner->id)},
        {"pathArgument", psqlArgument(path.startsWith('-') ? "./" + path : path)},
        {"patternArgument", psqlArgument(pattern.isEmpty() ? "*" : pattern)},
        {"encodingArgument", psqlArgument(encoding)},
        {"mayBeUtf8", isGuessed && !isUnicode},
        {"layoutLiteral", postgreSqlText(QString::fromUtf8(json))},
        {"values", scriptValuesOf(plan, source)}};
}

bool readsFiles(const ProjectPlan &plan, const PlanOutline &outline)
{
    return plan.target->shapeOf(*plan.project, *outline.owner).access == model::Access::Files;
}

} // namespace

bool hasFileStages(const ProjectPlan &plan)
{
    return std::ranges::any_of(
        plan.outlines, [&](const PlanOutline &outline) { return readsFiles(plan, outline); });
}

QList<model::Finding> checkFileScript(const Plan &plan)
{
    QList<model::Finding> findings;
    const QList<FileFeed> feeds = fileFeedsOf(plan);
    for (const FileFeed &feed : feeds) {
        const model::FileLayout &layout = *feed.source.file;
        const std::optional<model::Text> obstacle = beyondScript(layout);
        if (!obstacle || !plan.target->descriptor().fileFormats.contains(layout.format))
            continue;
        findings << model::Finding{
            .severity = model::Severity::Warning,
            .code = "file-needs-connection",
            .message = Tr::tr("'%1' loads over a connection, but not with the exported scripts, "
                              "because of %2.")
                           .arg(feed.source.source->name, obstacle->toString())};
    }
    return findings;
}

void addFileScriptVariables(const ProjectPlan &plan, Variables &variables)
{
    QList<Variables> reads;
    for (const PlanOutline &outline : plan.outlines) {
        if (!readsFiles(plan, outline))
            continue;
        const Plan stage = planFor(*plan.project, *plan.target, outline.owner);
        const QList<FileFeed> feeds = fileFeedsOf(stage);
        for (const FileFeed &feed : feeds)
            reads << fileReadVariables(stage, feed);
    }
    variables.set("fileReads", reads);
    variables.set("readsFiles", !reads.isEmpty());
    variables.set("lineTableCreation",
                  postgreSqlSessionTable("pg_temp.stg_file_lines",
                                         {"number bigserial", "kind text", "content text"}));
}

} // namespace generators
