#include "app/desktop/explorer/explorermodel.h"

#include "app/desktop/document/document.h"
#include "app/desktop/widgets/messages.h"
#include "app/desktop/widgets/objectmime.h"
#include "model/editing/lookup.h"
#include "model/names.h"
#include "model/schemagroups.h"

namespace desktop {
namespace {

// Beyond this many changed objects, starting afresh is quicker than telling the view of each.
constexpr qsizetype MaxSingleRows = 300;

// The top rows. The Stages and each later layer follow the first.
enum HeadingRank { SystemsRank, StagesRank, ReadersRank = 100, ViewsRank };
// Objects stand after the headings beside them.
constexpr int ObjectRank = 1000;

} // namespace

ExplorerModel::ExplorerModel(const Document *document, QObject *parent)
    : QAbstractItemModel(parent)
    , m_document(document)
{
    rebuild();
    connect(document, &Document::changed, this, &ExplorerModel::follow);
    connect(document, &Document::findingsChanged, this, &ExplorerModel::refreshFindings);
}

void ExplorerModel::setFilter(const QString &text)
{
    m_filter = text.trimmed();
    rebuild();
}

QModelIndex ExplorerModel::indexOf(const model::Id &id) const
{
    return indexOf(m_nodes.value(id));
}

QList<model::Id> ExplorerModel::objectsAt(const QModelIndex &index) const
{
    const Node *node = nodeAt(index);
    return node->id.isEmpty() ? objectsBelow(node) : QList<model::Id>{node->id};
}

QList<model::Id> ExplorerModel::objectsBelow(const Node *node) const
{
    // With a filter, a source system would bring along the Sources that are hidden.
    const bool opensSystems = !m_filter.isEmpty() && node == heading(ModelKind::System);
    QList<model::Id> ids;
    for (const auto &child : node->children) {
        if (child->id.isEmpty() || opensSystems)
            ids << objectsBelow(child.get());
        else
            ids << child->id;
    }
    return ids;
}

QModelIndex ExplorerModel::index(int row, int column, const QModelIndex &parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    return createIndex(row, column, nodeAt(parent)->children.at(row).get());
}

QModelIndex ExplorerModel::parent(const QModelIndex &index) const
{
    return indexOf(nodeAt(index)->parent);
}

int ExplorerModel::rowCount(const QModelIndex &parent) const
{
    return int(nodeAt(parent)->children.size());
}

int ExplorerModel::columnCount(const QModelIndex &) const
{
    return 1;
}

Qt::ItemFlags ExplorerModel::flags(const QModelIndex &index) const
{
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsDragEnabled, index.isValid());
}

QMimeData *ExplorerModel::mimeData(const QModelIndexList &indexes) const
{
    QList<model::Id> ids;
    for (const QModelIndex &index : indexes)
        ids << objectsAt(index);
    return mimeDataOf(ids);
}

QVariant ExplorerModel::data(const QModelIndex &index, int role) const
{
    const Node *node = nodeAt(index);
    const bool isHeading = node->id.isEmpty();
    switch (role) {
    case Qt::DisplayRole:
        return node->text;
    case Qt::DecorationRole:
        if (node->isSchema)
            return icon("folder", Color::MutedText);
        return isHeading ? QVariant() : lookOf(m_document->project(), node->id).icon();
    case Qt::ToolTipRole:
        return isHeading ? QVariant() : toolTipOf(node);
    case IdRole:
        return node->id;
    case SeverityRole:
        if (node->total == std::array<int, 2>{})
            return {};
        return int(node->total.front() > 0 ? model::Severity::Error : model::Severity::Warning);
    case CountRole:
        return isHeading || node->parent == heading(ModelKind::System) ? node->objectCount
                                                                       : QVariant();
    case PathRole:
        return index.isValid() ? data(index.parent(), role).toString() + '\n'
                                     + (isHeading ? node->text : node->id)
                               : QString();
    case IsSchemaRole:
        return node->isSchema;
    default:
        return {};
    }
}

void ExplorerModel::rebuild()
{
    beginResetModel();
    m_isRebuilding = true;
    m_nodes.clear();
    m_schemaOfSource.clear();
    m_schemas.clear();
    m_root = {};
    for (const auto &[rank, title] :
         {std::pair{SystemsRank, Tr::tr("Source Systems")},
          std::pair{StagesRank, model::stageType().pluralTitle.toString()},
          std::pair{ReadersRank, Tr::tr("Readers")}, std::pair{ViewsRank, Tr::tr("Views")}})
        insert({.id = {}, .text = title, .rank = rank, .parent = &m_root, .isKept = true});

    const model::Project &project = m_document->project();
    const QList<model::Id> sources = idsOf(project.sources.all());
    for (const model::Id &id : sources)
        noteSchemaOf(id);
    const QList<model::Id> ids = idsOf(project.systems.all()) + sources
                                 + idsOf(project.objects.all()) + idsOf(project.readers.all())
                                 + idsOf(project.views.all());
    for (const model::Id &id : ids)
        refresh(id);
    m_isRebuilding = false;
    endResetModel();
}

void ExplorerModel::follow(const model::Changes &changes)
{
    bool changesSchemas = false;
    for (const model::Id &id : changes.sources)
        changesSchemas |= noteSchemaOf(id);
    const auto moves = [this](const model::Id &id) {
        const Node *node = m_nodes.value(id);
        const Place place = placeOf(id);
        if (!node || !place.anchor)
            return node || place.anchor;
        return node->parent != parentAt(place, Headings::AsTheyAre) || node->text != place.text;
    };
    if (changesSchemas || std::any_of(changes.systems.begin(), changes.systems.end(), moves)) {
        rebuild();
        return;
    }
    // An object's schema is that of what it reads.
    model::Changes ofObjects = changes;
    ofObjects.settings = false;
    QSet<model::Id> ids = changes.sources | changes.objects | changes.readers | changes.views
                          | ofObjects.affectedObjects(m_document->project());
    ids.removeIf([&](const model::Id &id) { return !moves(id); });
    if (ids.size() > MaxSingleRows) {
        rebuild();
        return;
    }
    for (const model::Id &id : std::as_const(ids))
        refresh(id);
}

// Tells whether a schema has come or gone.
bool ExplorerModel::noteSchemaOf(const model::Id &sourceId)
{
    bool changes = false;
    const std::optional<Schema> earlier = m_schemaOfSource.contains(sourceId)
                                              ? std::optional(m_schemaOfSource.take(sourceId))
                                              : std::nullopt;
    if (const auto source = m_document->project().sources.find(sourceId)) {
        m_schemaOfSource.insert(sourceId, {source->systemId, source->schema});
        changes = ++m_schemas[source->systemId][source->schema] == 1;
    }
    return (earlier && --m_schemas[earlier->first][earlier->second] == 0) || changes;
}

void ExplorerModel::refresh(const model::Id &id)
{
    Node *above = nullptr;
    if (Node *earlier = m_nodes.take(id)) {
        countObject(earlier, -1);
        countFindings(earlier, {});
        above = remove(earlier);
    }
    if (const Place place = placeOf(id); place.anchor)
        insert({.id = id,
                .text = place.text,
                .rank = ObjectRank,
                .parent = parentAt(place, Headings::Created),
                .isKept = true});
    while (above && !above->isKept && above->children.empty())
        above = remove(above);
}

// Null if a heading on the way is missing, and is not to be created.
ExplorerModel::Node *ExplorerModel::parentAt(const Place &place, Headings headings)
{
    Node *parent = place.anchor;
    const auto descend = [&](Node wanted) {
        if (!parent)
            return;
        wanted.parent = parent;
        const auto row = std::size_t(rowFor(wanted));
        if (row < parent->children.size() && !isBefore(wanted, *parent->children.at(row)))
            parent = parent->children.at(row).get();
        else
            parent = headings == Headings::Created ? insert(std::move(wanted)) : nullptr;
    };
    if (place.type) {
        descend({{}, model::titleOf(place.type->layer), StagesRank + int(place.type->layer)});
        descend({{},
                 place.type->pluralTitle.toString(),
                 int(place.type - model::objectTypes().constData())});
    }
    if (!place.schema.isEmpty())
        descend({.id = {}, .text = place.schema, .isSchema = true});
    return parent;
}

ExplorerModel::Node *ExplorerModel::insert(Node node)
{
    Node *parent = node.parent;
    // Most objects come in their order.
    const bool isLast = parent->children.empty() || isBefore(*parent->children.back(), node);
    const int row = isLast ? int(parent->children.size()) : rowFor(node);
    if (!m_isRebuilding)
        beginInsertRows(indexOf(parent), row, row);
    Node *added =
        parent->children
            .insert(parent->children.begin() + row, std::make_unique<Node>(std::move(node)))
            ->get();
    if (!added->id.isEmpty()) {
        m_nodes.insert(added->id, added);
        countObject(added, 1);
        countFindings(added, findingsOf(added->id));
    }
    if (!m_isRebuilding) {
        endInsertRows();
        announce(parent);
    }
    return added;
}

// Gives its parent.
ExplorerModel::Node *ExplorerModel::remove(const Node *node)
{
    Node *parent = node->parent;
    const int row = rowFor(*node);
    beginRemoveRows(indexOf(parent), row, row);
    parent->children.erase(parent->children.begin() + row);
    endRemoveRows();
    announce(parent);
    return parent;
}

// A Source counts up to its system, and no further.
void ExplorerModel::countObject(const Node *node, int step)
{
    for (Node *above = node->parent; above; above = above->id.isEmpty() ? above->parent : nullptr)
        above->objectCount += step;
}

void ExplorerModel::refreshFindings(const QSet<model::Id> &ids)
{
    QSet<const Node *> parents;
    for (const model::Id &id : ids) {
        Node *node = m_nodes.value(id);
        if (!node)
            continue;
        countFindings(node, findingsOf(id));
        if (ids.size() <= MaxSingleRows)
            announce(node);
        else
            parents << node->parent;
    }
    for (const Node *parent : std::as_const(parents)) {
        emit dataChanged(indexOf(parent->children.front().get()),
                         indexOf(parent->children.back().get()));
        announce(parent);
    }
}

void ExplorerModel::countFindings(Node *node, std::array<int, 2> counts)
{
    for (Node *above = node; above; above = above->parent) {
        for (std::size_t severity = 0; severity < counts.size(); ++severity)
            above->total.at(severity) += counts.at(severity) - node->own.at(severity);
    }
    node->own = counts;
}

std::array<int, 2> ExplorerModel::findingsOf(const model::Id &id) const
{
    std::array<int, 2> counts{};
    const QList<model::Finding> findings = m_document->findingsOf(id);
    for (const model::Finding &finding : findings)
        ++counts.at(std::size_t(finding.severity));
    return counts;
}

void ExplorerModel::announce(const Node *node)
{
    for (; node != &m_root; node = node->parent)
        emit dataChanged(indexOf(node), indexOf(node));
}

ExplorerModel::Place ExplorerModel::placeOf(const model::Id &id)
{
    const model::Project &project = m_document->project();
    const std::optional<ModelKind> kind = kindOf(project, id);
    if (!kind)
        return {};
    Place place{heading(*kind), project.nameOf(id)};
    bool isShown = kind == ModelKind::System || passesFilter(place.text);
    if (const auto object = project.objects.find(id)) {
        if (!model::isStage(*object))
            place = {&m_root, object->name, &model::typeOf(*object)};
        if (m_schemas.size() > 1 || (!m_schemas.isEmpty() && m_schemas.cbegin()->size() > 1))
            place.schema = model::schemaGroupOf(project, *object);
    } else if (const auto source = project.sources.find(id)) {
        place.anchor = m_nodes.value(source->systemId);
        if (m_schemas.value(source->systemId).size() > 1)
            place.schema = source->schema;
        else
            place.text = source->qualifiedName();
        isShown = isShown || passesFilter(source->qualifiedName());
    }
    return isShown ? place : Place{};
}

bool ExplorerModel::passesFilter(const QString &text) const
{
    if (m_filter.contains('*') || m_filter.contains('?'))
        return model::matchesPattern(text, m_filter);
    return text.contains(m_filter, Qt::CaseInsensitive);
}

// For model objects, that of the Stages.
ExplorerModel::Node *ExplorerModel::heading(ModelKind kind) const
{
    if (kind == ModelKind::Reader || kind == ModelKind::View)
        return std::prev(m_root.children.end(), kind == ModelKind::View ? 1 : 2)->get();
    return m_root.children.at(kind == ModelKind::Object ? 1 : 0).get();
}

const ExplorerModel::Node *ExplorerModel::nodeAt(const QModelIndex &index) const
{
    return index.isValid() ? static_cast<const Node *>(index.constInternalPointer()) : &m_root;
}

QModelIndex ExplorerModel::indexOf(const Node *node) const
{
    if (!node || node == &m_root)
        return {};
    return createIndex(rowFor(*node), 0, node);
}

bool ExplorerModel::isBefore(const Node &left, const Node &right)
{
    return left.rank != right.rank ? left.rank < right.rank
                                   : model::comesBefore(left.text, left.id, right.text, right.id);
}

int ExplorerModel::rowFor(const Node &node)
{
    const auto &rows = node.parent->children;
    return int(std::partition_point(rows.begin(), rows.end(),
                                    [&](const auto &row) { return isBefore(*row, node); })
               - rows.begin());
}

QString ExplorerModel::toolTipOf(const Node *node) const
{
    constexpr qsizetype MaxFindings = 5;
    QStringList lines{node->text};
    const QList<model::Finding> findings = m_document->findingsOf(node->id).mid(0, MaxFindings);
    for (const model::Finding &finding : findings)
        lines << finding.message;
    return plainToolTip(lines.join('\n'));
}

} // namespace desktop
