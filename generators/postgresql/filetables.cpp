#include "generators/postgresql/filetables.h"

#include "generators/generator.h"
#include "generators/postgresql/postgresqlsyntax.h"
#include "generators/postgresql/postgresqltypes.h"
#include "generators/sql/printer.h"
#include "model/names.h"

namespace generators {
namespace {

constexpr int FileTableHashLength = 12;
// No list of columns is empty.
constexpr auto NoColumn = "nothing boolean";

QString fileTableOf(const Plan &plan, const PlannedSource &source)
{
    QStringList parts{plan.owner->id, source.source->id};
    for (const model::SourceTerm *term : source.readTerms)
        parts << term->name << term->type.name();
    return "pg_temp.stg_file_" + model::stableHash(parts.join(QChar(0)), FileTableHashLength);
}

} // namespace

QList<FileFeed> fileFeedsOf(const Plan &plan)
{
    QList<FileFeed> feeds;
    for (const PlannedSet &set : plan.sets) {
        for (const PlannedSource &source : set.sources) {
            if (!source.file)
                continue;
            const QString table = fileTableOf(plan, source);
            if (std::any_of(feeds.cbegin(), feeds.cend(),
                            [&](const FileFeed &known) { return known.rows.path == table; }))
                continue;
            QStringList columns;
            for (const model::SourceTerm *term : source.readTerms) {
                const QString name = 'c' + QString::number(columns.size() + 1);
                columns << name + ' ' + postgreSqlType({term->type}).sql;
            }
            if (columns.isEmpty())
                columns << NoColumn;
            feeds << FileFeed{source, {table, postgreSqlSessionTable(table, columns)}};
        }
    }
    return feeds;
}

QString fileRelationOf(const Plan &plan, const PlannedSource &source)
{
    QStringList columns;
    for (const model::SourceTerm *term : source.readTerms)
        columns << fileColumnOf(*plan.target, *term) + ' ' + postgreSqlType({term->type}).sql;
    if (columns.isEmpty())
        columns << NoColumn;
    return "(\n    SELECT * FROM "
           + generatorOf(*plan.target).stageObject(*plan.target, "stg_file_rows") + '('
           + postgreSqlText(fileTableOf(plan, source)) + ") AS file (\n        "
           + sql::packed(columns).join("\n        ") + ")\n)";
}

QString fileColumnOf(const model::Target &target, const model::SourceTerm &term)
{
    // The server would cut two long names down to the same one.
    return postgreSqlName(target.fits(term.name) ? term.name : target.columnName(term.name));
}

} // namespace generators
