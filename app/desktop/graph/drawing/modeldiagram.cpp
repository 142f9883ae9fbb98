#include "app/desktop/graph/drawing/modeldiagram.h"

namespace desktop {

ModelDiagram::ModelDiagram(model::Project project, model::Id viewId, model::Layer layer,
                           model::Id focus)
    : Diagram(std::move(project), std::move(viewId), std::move(focus))
    , m_layer(layer)
{
    arrange();
}

std::unique_ptr<Diagram> ModelDiagram::clone() const
{
    return std::make_unique<ModelDiagram>(*this);
}

void ModelDiagram::update(const model::Project &project, const model::Changes &changes)
{
    const model::View old = view();
    m_project = project;
    const model::View now = view();
    const bool mayDiffer = !changes.sources.isEmpty() || !changes.systems.isEmpty()
                           || (m_layer != model::Layer::Stage && !changes.objects.isEmpty())
                           || old.listed != now.listed;
    generators::ModelGraph current = mayDiffer ? graphOfView() : graph();
    if (current != graph() || old.modelPositions != now.modelPositions)
        layOut(std::move(current), &m_layout);
}

bool ModelDiagram::alwaysShows(int edge) const
{
    constexpr qsizetype MostCardsWithAllLinks = 400;
    return cardCount() <= MostCardsWithAllLinks || !m_layout.joinsGroups(edge);
}

generators::ModelGraph ModelDiagram::graphOfView() const
{
    const generators::ModelGraph whole = generators::modelGraph(m_project, view(), m_layer);
    return focus().isEmpty() ? whole : generators::focusedOn(whole, focus());
}

void ModelDiagram::layOut(generators::ModelGraph graph, const generators::ModelLayout *earlier)
{
    m_layout = generators::ModelLayout(std::move(graph), view().modelPositions, earlier);
    m_cards.clear();
    m_indexes.clear();
    m_typeCounts.clear();
    for (const generators::ModelCard &card : m_layout.graph().cards) {
        m_indexes.insert(card.id, int(m_cards.size()));
        m_cards << Card{card.id, card.type ? generators::StageRank : generators::SourceRank,
                        card.type};
        ++m_typeCounts[card.type];
    }
    ++m_generation;
}

} // namespace desktop
