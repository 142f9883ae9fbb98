#include "model/mappedterms.h"

#include "model/defaultterms.h"

namespace model {

Ref<Source> readableOf(const Project &project, const Id &id)
{
    const Ref<ModelObject> object = project.objects.find(id);
    if (!object)
        return project.sources.find(id);
    Source readable{id, {}, {}, object->name, SourceKind::View, object->description};
    const QList<Term> terms = resultTermsOf(project, *object);
    readable.terms.reserve(terms.size());
    int keyTerms = 0;
    for (const Term &term : terms) {
        readable.terms << SourceTerm{.name = term.name,
                                     .type = term.type,
                                     .nullable = term.nullable,
                                     .keyPosition = term.businessKey ? ++keyTerms : 0,
                                     .description = term.description};
    }
    return std::make_shared<const Source>(std::move(readable));
}

MappedTerm MappedTerms::of(const DataflowSet &set, const Mapping &mapping)
{
    const SetSource *setSource = mapping.isExpression() ? nullptr : set.source(mapping.alias);
    if (!setSource)
        return {};
    const MappedTerm &input = inputOf(setSource->sourceId);
    const SourceTerm *term =
        input.system || input.object ? input.source->term(mapping.sourceTerm) : nullptr;
    return term ? MappedTerm{input.system, input.source, term, input.object} : MappedTerm();
}

const MappedTerm &MappedTerms::inputOf(const Id &id)
{
    for (const auto &[known, input] : m_inputs) {
        if (known == id)
            return input;
    }
    MappedTerm input{.source = readableOf(*m_project, id),
                     .object = m_project->objects.find(id).get()};
    if (input.source && !input.object)
        input.system = m_project->systems.find(input.source->systemId).get();
    return m_inputs.emplace_back(id, std::move(input)).second;
}

MappedTerm mappedTerm(const Project &project, const DataflowSet &set, const Mapping &mapping)
{
    return MappedTerms(project).of(set, mapping);
}

} // namespace model
