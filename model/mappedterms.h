#pragma once

#include "model/project.h"

namespace model {

// What a set can read under this id: the Source, or a model object's result view described as
// one, without a system. Null if there is neither.
Ref<Source> readableOf(const Project &project, const Id &id);

// What a mapping reads. All null for an expression, or when something is missing. It is valid as
// long as the project's revision.
struct MappedTerm
{
    // Null where it reads a model object.
    const SourceSystem *system = nullptr;
    Ref<Source> source = {};
    const SourceTerm *term = nullptr;
    const ModelObject *object = nullptr;
};

// For many mappings. It looks each input up once, which for a model object takes all its terms,
// and keeps it, so a term stays valid as long as this does.
class MappedTerms
{
public:
    explicit MappedTerms(const Project &project)
        : m_project(&project)
    {
    }

    MappedTerm of(const DataflowSet &set, const Mapping &mapping);

private:
    const MappedTerm &inputOf(const Id &id);

    const Project *m_project;
    // Without a term.
    std::vector<std::pair<Id, MappedTerm>> m_inputs;
};

MappedTerm mappedTerm(const Project &project, const DataflowSet &set, const Mapping &mapping);

} // namespace model
