#include "generators/dbt/readroles.h"

#include "generators/common/quotedtext.h"
#include "generators/generator.h"
#include "model/platform/variables.h"

namespace generators {

void addReadRoles(const Plan &plan, Variables &variables)
{
    const model::Target &target = *plan.target;
    const model::Layer layer = model::typeOf(*plan.owner).layer;
    QList<Variables> roles;
    const QStringList names = target.readRoles(layer);
    for (const QString &name : names) {
        roles << Variables{{"plain", doubleQuoted(name)},
                           {"quoted", doubleQuoted(generatorOf(target).quoted(name))}};
    }
    variables.set("hasReadRoles",
                  target.environment().variables.contains(model::variable::readRolesOf(layer)));
    variables.set("readRoles", roles);
}

} // namespace generators
