#include "model/platform/partialinputs.h"

#include "model/dependencies.h"

namespace model {

bool isPartial(const Project &project, const Target &target, const Id &inputId)
{
    const QList<Ref<ModelObject>> inputs = behindViews(project, {inputId});
    return std::any_of(inputs.begin(), inputs.end(), [&](const Ref<ModelObject> &input) {
        if (!isStage(*input))
            return false;
        const ObjectShape shape = target.shapeOf(project, *input);
        return shape.isIncremental() || target.platform().objectsFor(shape).contains(Role::Stream);
    });
}

bool readsPartially(const Project &project, const Target &target, const ModelObject &object)
{
    const QList<Id> inputs = object.inputs();
    return target.shapeOf(project, object).hasFilter
           || std::any_of(inputs.begin(), inputs.end(),
                          [&](const Id &id) { return isPartial(project, target, id); });
}

} // namespace model
