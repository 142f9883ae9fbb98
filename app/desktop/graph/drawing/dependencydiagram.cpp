#include "app/desktop/graph/drawing/dependencydiagram.h"

#include "generators/graph/outline.h"
#include "generators/graph/surroundings.h"
#include "model/editing/lookup.h"

namespace desktop {

namespace {

constexpr qsizetype MostObjectsOfSmallView = 12;
constexpr int LongestWholeName = 48;

// Keeps the ids of the objects that gain or lose a card or an edge.
template<typename T>
QSet<model::Id> rewired(const model::View &view, QSet<model::Id> ids,
                        const model::Collection<T> &before, const model::Collection<T> &now)
{
    ids.removeIf([&](const model::Id &id) {
        const model::Ref<T> old = before.find(id);
        const model::Ref<T> current = now.find(id);
        return !view.shows(id) || (old && current && old->references() == current->references());
    });
    return ids;
}

std::optional<Card> cardOf(const model::Project &project, const model::Id &id)
{
    if (const auto object = project.objects.find(id))
        return Card{id, generators::rankOf(project, object), &model::typeOf(*object)};
    if (project.sources.contains(id))
        return Card{id, generators::SourceRank};
    return project.readers.contains(id) ? std::optional(Card{id, generators::ReaderRank})
                                        : std::nullopt;
}

QList<model::Id> referrersOf(const model::Project &project, const model::Id &id)
{
    return idsOf(project.objects.referring(id)) + idsOf(project.readers.referring(id));
}

std::optional<QPoint> positionIn(const model::View &view, const model::Id &id)
{
    const auto found = view.positions.constFind(id);
    return found == view.positions.cend() ? std::nullopt : std::optional(*found);
}

generators::LayoutNode nodeOf(const Card &card, const model::View &view, int group)
{
    return {card.rank, card.size(), positionIn(view, card.id), card.port(), group};
}

} // namespace

DependencyDiagram::DependencyDiagram(model::Project project, model::Target target, model::Id viewId,
                                     model::Id focus)
    : Diagram(std::move(project), std::move(viewId), std::move(focus))
    , m_target(std::move(target))
{
    arrange();
}

std::unique_ptr<Diagram> DependencyDiagram::clone() const
{
    return std::make_unique<DependencyDiagram>(*this);
}

void DependencyDiagram::update(const model::Project &project, const model::Target &target,
                               const model::Changes &changes)
{
    const model::View old = shownView();
    const model::Project before = std::exchange(m_project, project);
    m_target = target;
    const model::View view = shownView();
    // Settings decide every name and may decide which objects are generated.
    if (changes.settings || old.id != view.id) {
        arrange();
        return;
    }
    QSet<model::Id> ids = rewired(view, changes.sources, before.sources, m_project.sources)
                          + rewired(view, changes.objects, before.objects, m_project.objects)
                          + rewired(view, changes.readers, before.readers, m_project.readers);
    if (old.listed != view.listed)
        ids += (old.listed - view.listed) + (view.listed - old.listed);
    const QSet<model::Id> affected = changes.affectedObjects(m_project);
    for (const model::Id &id : affected) {
        if (changesLane(id))
            ids << id;
    }
    if (ids.size() > generators::mostSingleChanges(cardCount())) {
        arrange();
        return;
    }
    if (!ids.isEmpty())
        followStructure(view, ids);
    if (old.positions != view.positions)
        followPositions(old, view);
    const QSet<model::Id> touched = affected + changes.sources + changes.readers;
    for (const model::Id &id : touched) {
        if (const int index = indexOf(id); index != NoCard)
            refreshCard(index);
    }
}

void DependencyDiagram::arrange()
{
    const model::View view = shownView();
    generators::Outline outline = generators::outlineOf(m_project, view);
    m_indexes = std::move(outline.indexes);
    m_schemas = outline.schemas;
    m_nameLengths.clear();
    m_typeCounts.clear();
    m_kindCounts.clear();
    QMap<int, QList<int>> lengths;
    for (const generators::OutlineNode &node : std::as_const(outline.nodes)) {
        lengths[node.rank] << node.nameLength;
        ++m_typeCounts[node.type];
    }
    for (auto lane = lengths.begin(); lane != lengths.end(); ++lane) {
        const auto usual = lane->end() - 1 - lane->size() / 10;
        std::nth_element(lane->begin(), usual, lane->end());
        m_nameLengths.insert(lane.key(), std::min(*usual, LongestWholeName));
    }
    m_isSmall = outline.nodes.size() - m_typeCounts.value(nullptr) <= MostObjectsOfSmallView;
    m_cards.clear();
    m_cards.reserve(outline.nodes.size());
    QList<generators::LayoutNode> nodes;
    nodes.reserve(outline.nodes.size());
    for (generators::OutlineNode &node : outline.nodes) {
        Card &card = m_cards.emplace_back(
            Card{std::move(node.id), node.rank, node.type,
                 std::clamp(node.nameLength, m_nameLengths.value(node.rank), LongestWholeName)});
        fillCard(card);
        nodes << nodeOf(card, view, node.group);
    }
    m_layout = generators::Layout(std::move(nodes), std::move(outline.edges));
    ++m_generation;
}

void DependencyDiagram::setOpen(int card, bool isOpen)
{
    m_opened.insert(m_cards.at(card).id, isOpen);
    refreshCard(card);
}

void DependencyDiagram::setAllOpen(bool isOpen)
{
    m_allOpen = isOpen;
    m_opened.clear();
    arrange();
}

qint64 DependencyDiagram::revision() const
{
    qint64 sum = qint64(m_generation) << 32;
    for (const generators::LayoutPanel &panel : m_layout.panels())
        sum += panel.revision;
    return sum;
}

Diagram::Hit DependencyDiagram::hitAt(QPoint point) const
{
    Hit hit = Diagram::hitAt(point);
    if (hit.card == NoCard)
        return hit;
    const Card &card = m_cards.at(hit.card);
    const QPoint inCard = point - m_layout.rect(hit.card).topLeft();
    hit.isToggle = card.canOpen() && card.toggleRect().contains(inCard);
    for (const generators::CardObject &object : card.objects) {
        if (Card::objectRect(object).contains(inCard))
            hit.role = object.role;
    }
    return hit;
}

model::View DependencyDiagram::shownView() const
{
    model::View shown = view();
    if (focus().isEmpty())
        return shown;
    QSet<model::Id> ids = generators::surroundingsOf(m_project, focus());
    ids.removeIf([&](const model::Id &id) { return !shown.shows(id); });
    shown.isDefault = false;
    shown.listed = ids;
    return shown;
}

QList<generators::LayoutEdge> DependencyDiagram::inputsOf(const Card &card, int index) const
{
    if (card.rank == generators::SourceRank)
        return {};
    const model::Ref<model::ModelObject> object = m_project.objects.find(card.id);
    const QList<model::Id> ids =
        object ? object->references() : m_project.readers.find(card.id)->references();
    QList<generators::LayoutEdge> inputs;
    for (const model::Id &id : ids) {
        // A file edited by hand may hold a cycle, or name an object of the wrong kind.
        const int from = indexOf(id);
        if (from != NoCard && m_cards.at(from).rank < card.rank)
            inputs << generators::LayoutEdge{from, index, object && !object->inputs().contains(id)};
    }
    return inputs;
}

bool DependencyDiagram::changesLane(const model::Id &id) const
{
    const std::optional<Card> card = indexOf(id) == NoCard ? std::nullopt : cardOf(m_project, id);
    return card && m_cards.at(indexOf(id)).rank != card->rank;
}

void DependencyDiagram::followStructure(const model::View &view, const QSet<model::Id> &ids)
{
    QList<Card> added;
    QSet<model::Id> rewiredIds = ids;
    for (const model::Id &id : ids) {
        const std::optional<Card> wanted = view.shows(id) ? cardOf(m_project, id) : std::nullopt;
        if (indexOf(id) != NoCard && (!wanted || changesLane(id)))
            removeCard(indexOf(id));
        if (wanted && indexOf(id) == NoCard)
            added << *wanted;
    }
    // From left to right, so that each finds its inputs.
    std::sort(added.begin(), added.end(), [this](const Card &left, const Card &right) {
        return std::tuple(left.rank, m_project.nameOf(left.id), left.id)
               < std::tuple(right.rank, m_project.nameOf(right.id), right.id);
    });
    for (const Card &card : std::as_const(added)) {
        addCard(view, card);
        const QList<model::Id> referrers = referrersOf(m_project, card.id);
        rewiredIds.unite({referrers.begin(), referrers.end()});
    }
    ++m_generation;
    for (const model::Id &id : std::as_const(rewiredIds)) {
        if (const int index = indexOf(id); index != NoCard)
            m_layout.setInputs(index, inputsOf(m_cards.at(index), index));
    }
}

void DependencyDiagram::addCard(const model::View &view, Card card)
{
    card.nameLength = std::clamp(int(m_project.nameOf(card.id).size()),
                                 m_nameLengths.value(card.rank), LongestWholeName);
    ++m_typeCounts[card.type];
    fillCard(card);
    // Beside what it reads, or else beside what reads it.
    std::optional<int> beside;
    const QList<model::Id> referrers = referrersOf(m_project, card.id);
    for (const model::Id &id : referrers) {
        if (!beside && indexOf(id) != NoCard)
            beside = indexOf(id);
    }
    if (const QList<generators::LayoutEdge> inputs = inputsOf(card, NoCard); !inputs.isEmpty())
        beside = inputs.first().from;
    m_indexes.insert(card.id, m_layout.add(nodeOf(card, view, 0), beside));
    m_cards << card;
}

void DependencyDiagram::removeCard(int index)
{
    Card &card = m_cards[index];
    --m_typeCounts[card.type];
    m_indexes.remove(std::exchange(card.id, {}));
    fillCard(card);
    m_layout.remove(index);
}

void DependencyDiagram::followPositions(const model::View &before, const model::View &now)
{
    QList<std::pair<int, std::optional<QPoint>>> moves;
    for (const model::View *view : {&before, &now}) {
        for (auto id = view->positions.keyBegin(); id != view->positions.keyEnd(); ++id) {
            const std::optional<QPoint> position = positionIn(now, *id);
            if (indexOf(*id) != NoCard && position != positionIn(before, *id))
                moves << std::pair(indexOf(*id), position);
        }
    }
    if (!moves.isEmpty())
        m_layout.setPositions(moves);
}

void DependencyDiagram::fillCard(Card &card)
{
    for (const generators::CardObject &object : std::as_const(card.objects)) {
        if (--m_kindCounts[object.kind] == 0)
            m_kindCounts.remove(object.kind);
    }
    card.objects.clear();
    if (card.canOpen() && !card.id.isEmpty()
        && m_opened.value(card.id, m_allOpen.value_or(m_isSmall && focus().isEmpty())))
        card.objects =
            generators::cardObjects(m_project, m_target, *m_project.objects.find(card.id));
    for (const generators::CardObject &object : std::as_const(card.objects))
        ++m_kindCounts[object.kind];
}

void DependencyDiagram::refreshCard(int index)
{
    Card &card = m_cards[index];
    card.nameLength =
        std::clamp(int(m_project.nameOf(card.id).size()), card.nameLength, LongestWholeName);
    fillCard(card);
    m_layout.resize(index, card.size(), card.port());
}

} // namespace desktop
