#include "app/operations/documentation/documentedstage.h"

#include "generators/graph/lineage.h"
#include "model/defaultterms.h"
#include "model/sensitivity.h"

namespace operations {
namespace {

using OriginsBySetAndTerm = QHash<std::pair<QString, QString>, QList<DocumentedColumn>>;

model::Location resultLocation(const model::Target &target, const model::ModelObject &object)
{
    return target.locationIn(typeOf(object).layer, target.objectName(model::Role::Result, object));
}

OriginsBySetAndTerm originsOf(const model::Project &project, const model::Target &target,
                              const model::ModelObject &stage)
{
    OriginsBySetAndTerm origins;
    const QList<generators::ColumnUse> uses = generators::columnUses(project, stage);
    for (const generators::ColumnUse &use : uses) {
        const model::Ref<model::Source> source = model::readableOf(project, use.sourceId);
        const model::SourceTerm *term = source ? source->term(use.column) : nullptr;
        if (!term || use.term.isEmpty())
            continue;
        const model::Ref<model::ModelObject> input = project.objects.find(source->id);
        const model::Location place = input ? resultLocation(target, *input)
                                            : model::Location{{}, source->schema, source->name};
        origins[{use.setName, use.term}] << DocumentedColumn{
            project.nameOf(source->systemId), place.schema, place.name, term->name,
            term->nativeType.isEmpty() ? term->type.name() : term->nativeType};
    }
    return origins;
}

QStringList readersOfTerm(const QList<model::Ref<model::Reader>> &readers, const model::Id &stageId,
                          const QString &term)
{
    const auto readsTerm = [&](const model::ReaderInput &input) {
        return input.stageId == stageId
               && (input.terms.isEmpty() || input.terms.contains(term, Qt::CaseInsensitive));
    };
    QStringList names;
    for (const auto &reader : readers) {
        if (std::any_of(reader->inputs.begin(), reader->inputs.end(), readsTerm))
            names << reader->name;
    }
    return names;
}

} // namespace

DocumentedStage documentStage(const model::Project &project, const model::Target &target,
                              const model::Ref<model::ModelObject> &stage)
{
    const generators::Plan plan = generators::planFor(project, target, stage);
    const OriginsBySetAndTerm origins = originsOf(project, target, *stage);
    const QList<model::Ref<model::Reader>> readers = project.readers.referring(stage->id);
    const QSet<QString> sensitive = model::Sensitivity(project).termsOf(stage->id);
    DocumentedStage documented{stage, generators::shownOf(plan.objects),
                               resultLocation(target, *stage)};
    for (const model::DataflowSet &set : stage->sets()) {
        for (const generators::Column &column : plan.resultColumns) {
            const model::Mapping mapping = set.mappings.value(column.term);
            documented.terms << DocumentedTerm{set.name,
                                               column,
                                               origins.value({set.name, column.term}),
                                               mapping.expression.on(target.platform().key()),
                                               mapping.nullDefault,
                                               readersOfTerm(readers, stage->id, column.term),
                                               sensitive.contains(column.term)};
        }
    }
    return documented;
}

} // namespace operations
