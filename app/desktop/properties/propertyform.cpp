#include "app/desktop/properties/propertyform.h"

#include "app/desktop/properties/propertyfield.h"
#include "app/desktop/widgets/labels.h"
#include "model/defaultterms.h"
#include "model/fileproperties.h"
#include "model/keys.h"

#include <QFormLayout>
#include <QLabel>

namespace desktop {
namespace {

// What the form needs to know of the objects. Hundreds of them have only a few different shapes.
struct ObjectSurvey
{
    QList<model::Ref<model::ModelObject>> all;
    QList<model::ObjectShape> shapes;
    bool hasPartition = false;
    bool hasDeduplicated = false;
    bool hasIncremental = false;
    bool detectsDeletions = false;
    bool hasParents = false;
    std::optional<model::FileLayout> layout;
    // Of the incremental objects: the units of their Lookback, and their default Late Margins.
    QSet<QString> units;
    QSet<QString> defaultMargins;
    // The roles that all of the objects have.
    QStringList roles;
};

void surveyThreshold(const model::Project &project, const model::ModelObject &object,
                     ObjectSurvey &result)
{
    const auto partition = std::find_if(object.terms.begin(), object.terms.end(),
                                        std::mem_fn(&model::Term::partitionFilter));
    const bool hasPartitionFilter = partition != object.terms.end();
    const model::DataType type =
        hasPartitionFilter ? partition->type : model::incrementalFilterType(project, object);
    if (type.kind == model::TypeKind::Date)
        result.units << Tr::tr("days");
    else
        result.units << (type.isTemporal() ? Tr::tr("seconds") : Tr::tr("filter values"));
    result.defaultMargins << (hasPartitionFilter ? QString() : model::lateMarginOf({}, type));
}

void surveyRoles(const model::Project &project, const model::ModelObject &object,
                 ObjectSurvey &result)
{
    QStringList own;
    for (const model::Relationship &relationship : object.relationships)
        own << model::roleOf(project, relationship);
    if (result.all.isEmpty())
        result.roles = own;
    result.roles.removeIf([&](const QString &role) { return !own.contains(role); });
}

ObjectSurvey survey(const model::Project &project, const model::Target &target,
                    const QList<model::Id> &objectIds)
{
    ObjectSurvey result;
    QMap<std::pair<model::Access, model::IncrementManagement>, model::ObjectShape> shapes;
    for (const model::Id &id : objectIds) {
        const auto object = project.objects.find(id);
        if (!object)
            continue;
        const model::ObjectShape shape = target.shapeOf(project, *object);
        shapes.insert({shape.access, shape.management}, shape);
        if (shape.isIncremental())
            surveyThreshold(project, *object, result);
        if (shape.type->has(model::Trait::DrivingKey))
            surveyRoles(project, *object, result);
        result.all << object;
        result.hasIncremental |= shape.isIncremental();
        result.hasDeduplicated |= shape.isDeduplicated;
        result.detectsDeletions |= model::detectsDeletions(*object);
        result.hasParents |= !object->relationships.isEmpty();
        result.hasPartition |= deduplicationOf(*object) == model::DeduplicationMethod::Partition;
    }
    result.shapes = shapes.values();
    if (result.all.size() == 1) {
        const model::Id sourceId = result.all.constFirst()->references().value(0);
        if (const auto source = project.sources.find(sourceId))
            result.layout = model::fileLayoutOf(*source, {});
    }
    return result;
}

QString whyNotOfferedForAll(const model::Platform &platform, const ObjectSurvey &objects,
                            const QString &key, const QString &value = {})
{
    for (const model::ObjectShape &shape : objects.shapes) {
        if (QString reason = platform.whyNotOffered(shape, key, value); !reason.isEmpty())
            return reason;
    }
    return {};
}

PropertyState stateOf(const model::Platform &platform, const ObjectSurvey &objects,
                      const model::PropertySpec &spec)
{
    const QString fallback = spec.defaultValue();
    PropertyState state{fallback};
    if (!objects.all.isEmpty())
        state.value = objects.all.first()->properties.value(spec.key, fallback);
    for (const auto &object : objects.all) {
        if (object->properties.value(spec.key, fallback) != state.value) {
            state.value.reset();
            break;
        }
    }
    if (objects.layout)
        state.placeholder = model::filePropertyValue(*objects.layout, spec.key);
    if (spec.key == model::property::Lookback || spec.key == model::property::LateMargin) {
        QStringList units = objects.units.values();
        units.sort();
        state.unit = units.join('/');
    }
    if (spec.key == model::property::LateMargin && objects.defaultMargins.size() == 1)
        state.placeholder = *objects.defaultMargins.cbegin();
    state.roles = objects.roles;
    state.whyOff = whyNotOfferedForAll(platform, objects, spec.key);
    QStringList values{"true"};
    for (const model::PropertyChoice &choice : spec.choices)
        values << choice.value;
    for (const QString &value : std::as_const(values))
        state.whyValueOff.insert(value, whyNotOfferedForAll(platform, objects, spec.key, value));
    return state;
}

bool isOfIncrement(const model::PropertySpec &spec)
{
    return spec.key == model::property::IncrementManagement || model::isThresholdProperty(spec.key);
}

// Whether the property could have any effect on the objects as they are.
bool isRelevant(const ObjectSurvey &objects, const model::PropertySpec &spec)
{
    if (spec.key == model::property::SortOrder)
        return objects.hasPartition;
    if (spec.key == model::property::DuplicatesExpected)
        return objects.hasDeduplicated;
    if (model::isThresholdProperty(spec.key))
        return objects.hasIncremental;
    if (spec.key == model::property::AllowEmpty)
        return objects.detectsDeletions;
    if (spec.key == model::property::Lookup)
        return objects.hasParents;
    return spec.accesses.isEmpty()
           || std::any_of(objects.shapes.begin(), objects.shapes.end(),
                          [&](const auto &shape) { return spec.accesses.contains(shape.access); });
}

} // namespace

PropertyForm::PropertyForm(QWidget *parent, Part part)
    : QWidget(parent)
    , m_part(part)
    , m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
}

void PropertyForm::showObjects(const model::Project &project, const model::Target &target,
                               const QList<model::Id> &objectIds)
{
    const ObjectSurvey objects = survey(project, target, objectIds);
    const model::ObjectType &type = *objects.shapes.value(0).type;
    if (m_platform != &target.platform() || m_type != &type)
        buildRows(target.platform(), type);
    for (PropertyField *field : std::as_const(m_fields)) {
        const PropertyState state = stateOf(target.platform(), objects, field->spec());
        field->showState(state);
        const QString title = field->spec().title.toString();
        static_cast<QLabel *>(m_layout->labelForField(field))
            ->setText(state.unit.isEmpty() ? title : title + " (" + state.unit + ')');
        const bool isSet = state.value != field->spec().defaultValue();
        m_layout->setRowVisible(field, isSet || isRelevant(objects, field->spec()));
    }
}

void PropertyForm::setCompact(bool isCompact)
{
    m_layout->setRowWrapPolicy(isCompact ? QFormLayout::WrapAllRows : QFormLayout::DontWrapRows);
    m_layout->setVerticalSpacing(isCompact ? 4 : 8);
}

void PropertyForm::buildRows(const model::Platform &platform, const model::ObjectType &type)
{
    m_platform = &platform;
    m_type = &type;
    m_fields.clear();
    while (m_layout->rowCount() > 0)
        m_layout->removeRow(0);
    const QList<model::PropertySpec> specs = platform.propertiesOf(type);
    for (const model::PropertySpec &spec : specs) {
        if (m_part != Part::All && isOfIncrement(spec) != (m_part == Part::Increment))
            continue;
        // The wizard has it among the relationships.
        if (m_part == Part::All && spec.key == model::property::DrivingKey)
            continue;
        auto *field = new PropertyField(spec);
        QLabel *label = plainLabel(spec.title.toString());
        label->setBuddy(field);
        label->setToolTip(field->toolTip());
        label->setContentsMargins(0, 5, 0, 0);
        label->setAlignment(Qt::AlignTop);
        m_layout->addRow(label, field);
        connect(field, &PropertyField::edited, this,
                [this, key = spec.key](const QString &value) { emit edited(key, value); });
        m_fields << field;
    }
}

} // namespace desktop
