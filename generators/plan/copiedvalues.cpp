#include "generators/plan/copiedvalues.h"

#include "generators/generator.h"
#include "model/defaultterms.h"
#include "model/names.h"
#include "model/stageproperties.h"

#include <QSet>
#include <QStringBuilder>

namespace generators {
namespace {

bool hasOwnTypes(const PlannedSource &source)
{
    if (!source.object)
        return !source.file;
    return model::isVirtual(*source.object);
}

} // namespace

void markCopiedColumns(const model::Project &project, Plan &plan)
{
    if (!model::isStage(*plan.owner))
        return;
    model::MappedTerms reads(project);
    for (Column &column : plan.resultColumns) {
        column.isCopied = true;
        for (const model::DataflowSet &set : plan.owner->sets()) {
            const model::Mapping *mapping = set.mapping(column.term);
            if (!mapping)
                continue;
            const model::SourceTerm *term = reads.of(set, *mapping).term;
            column.isCopied = column.isCopied && term && model::holdsAllOf(column.type, term->type);
        }
        column.mayRound = !column.isCopied && !column.isDefaultTerm && model::rounds(column.type);
    }
}

bool staysUnrounded(const model::SourceTerm *from, const Column &column)
{
    return from && column.isCopied && model::rounds(column.type);
}

QList<CopiedValue> copiedValuesOf(const Plan &plan)
{
    QList<CopiedValue> values;
    for (const PlannedSet &set : plan.sets) {
        for (const Column &column : plan.sourceColumns) {
            const model::Mapping *mapping = plan.modelled(set).mapping(column.term);
            if (!mapping || mapping->isExpression())
                continue;
            for (const PlannedSource &source : set.sources) {
                const model::SourceTerm *term = model::sameName(source.alias, mapping->alias)
                                                    ? source.source->term(mapping->sourceTerm)
                                                    : nullptr;
                if (term && hasOwnTypes(source) && model::holdsAllOf(column.type, term->type))
                    values << CopiedValue{&source, term, &column};
            }
        }
    }
    return values;
}

QList<CopiedValue> roundableValuesOf(const Plan &plan)
{
    QList<CopiedValue> values = copiedValuesOf(plan);
    QSet<QStringList> known;
    values.removeIf([&](const CopiedValue &value) {
        if (!model::rounds(value.column->type))
            return true;
        // The filter column usually repeats a term, which need not be checked twice.
        QStringList content{value.column->type.name(), value.column->platformType.sql};
        for (const PlannedSet &set : plan.sets)
            content << set.values.at(value.column - plan.sourceColumns.constData());
        const bool isKnown = known.contains(content);
        known << content;
        return isKnown;
    });
    return values;
}

QString outgrownText()
{
    return " has outgrown its type. Discover the source again, and deploy.";
}

QString changesAs(const QString &sql, const QString &type)
{
    return u"CAST(" % sql % u" AS " % type % u") <> " % sql;
}

sql::Query outgrownValueIn(const Plan &plan, const sql::Expr &relation,
                           const QList<CopiedValue> &values, QString (*test)(const Column &))
{
    const Generator &generator = generatorOf(*plan.target);
    sql::Expr name = "CASE";
    for (const CopiedValue &value : values) {
        const Column &column = *value.column;
        name += sql::lineEnd() + "    WHEN "
                + (test ? test(column) : changesAs(column.quoted, column.platformType.sql))
                + " THEN " + generator.literal(value.term->name);
    }
    const sql::Select names{{{name + sql::lineEnd() + "END", "outgrown"}}, {{relation}}};
    const QString message =
        "outgrown " + generator.style().concatenation + ' ' + generator.literal(outgrownText());
    return sql::Select{{{"MIN(" + message + ')', "problem"}},
                       {{sql::subquery(names), "checked"}},
                       {"outgrown IS NOT NULL"}};
}

} // namespace generators
