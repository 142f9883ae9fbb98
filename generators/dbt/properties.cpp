#include "generators/dbt/properties.h"

#include "generators/common/planvariables.h"
#include "generators/common/quotedtext.h"
#include "generators/dbt/jinja.h"

namespace generators {
namespace {

using model::Role;

// What holds for the rows of one model.
struct Promises
{
    QList<Column> key = {};
    // The term that is never NULL.
    QString filled = {};
    QList<PlannedReference> references = {};

    // dbt's own test takes one column.
    bool hasPlainKey() const
    {
        return key.size() == 1 && dbtName(key.constFirst().name) == key.constFirst().name;
    }
};

// A view that works out versions cannot show a key twice, so there the table's key is tested.
Promises promisesOfResult(const Plan &plan)
{
    QList<Column> key = plan.resultColumns;
    key.removeIf([](const Column &column) { return !column.businessKey; });
    if (!plan.history) {
        const bool isPartitioned =
            model::deduplicationOf(*plan.owner) == model::DeduplicationMethod::Partition;
        return isPartitioned ? Promises{key} : Promises();
    }
    if (const std::optional<Column> &surrogate = plan.history->surrogateKey)
        return {{*surrogate}, surrogate->term};
    const bool hasRowPerKey = plan.shape.type->knowsDeletions() && !plan.shape.type->hasVersions()
                              && plan.history->hasGhost();
    return hasRowPerKey && key.size() == plan.history->keyParts.size() ? Promises{key} : Promises();
}

Promises promisesOf(const Plan &plan, Role role)
{
    if (role == Role::Result)
        return promisesOfResult(plan);
    if (role != Role::Storage || !plan.history)
        return {};
    // Tables have the ghost, at which a missing key points.
    return {keyColumnsOf(plan.storageColumns), plan.history->hashKey.term,
            plan.history->references};
}

QString descriptionOf(const Plan &plan, Role role)
{
    const QString object = QString(plan.shape.type->title.source) + ' ' + plan.owner->name;
    switch (role) {
    case Role::Source:
        return "What the dataflow of the " + object + " delivers.";
    case Role::Deduplication:
        return "What is delivered to the " + object + ", without duplicates.";
    case Role::Storage:
        return "The table of the " + object + ". Read " + plan.object(Role::Result)->name
               + " instead.";
    case Role::Error:
        return "The bad rows that the " + object + " has set aside.";
    case Role::Current:
        return "The rows of the " + object + " that are valid now.";
    default:
        return plan.owner->description.isEmpty() ? "The rows of the " + object + '.'
                                                 : plan.owner->description;
    }
}

QList<Variables> columnProperties(const Plan &plan, Role role, const Promises &promises)
{
    const bool isForReaders = role == Role::Result || role == Role::Current;
    QList<Variables> columns;
    for (const Column &column : isForReaders ? plan.resultColumns : plan.storageColumns) {
        QStringList tests;
        if (promises.hasPlainKey() && promises.key.constFirst().term == column.term)
            tests << "unique";
        if (promises.filled == column.term)
            tests << "not_null";
        QList<Variables> parents;
        for (const PlannedReference &reference : promises.references) {
            if (reference.column.term == column.term) {
                parents << Variables{{"to", refCall(reference.parentTable)},
                                     {"field", yamlJinjaText(reference.parentColumn.quoted)},
                                     {"isCertain", reference.isCertain}};
            }
        }
        const bool hasTests = !tests.isEmpty() || !parents.isEmpty();
        const QString description = isForReaders ? yamlDescription(column.description) : QString();
        if (hasTests || !description.isEmpty()) {
            // Not every adapter escapes a quote in a name.
            const bool bringsQuotes =
                hasTests && quotableName(*plan.target, column.name) != column.name;
            columns << Variables{
                {"name", yamlJinjaText(bringsQuotes ? column.quoted : column.name)},
                {"quote", bringsQuotes ? "false" : "true"},
                {"description", description},
                {"hasTests", hasTests},
                {"tests", tests},
                {"parents", parents}};
        }
    }
    return columns;
}

model::Result<GeneratedFile> keyTestOf(const Plan &plan, const QString &name,
                                       const QList<Column> &key, const Templates &templates)
{
    QStringList keyNames;
    for (const Column &column : key)
        keyNames << jinjaText(column.quoted);
    const auto text =
        templates.render("key-test", {{"stage", ownerVariables(*plan.target, *plan.owner)},
                                      {"reference", jinjaValue(refCall(name))},
                                      {"key", keyNames}});
    if (!text)
        return text.error();
    const QString layer = folderOf(*plan.owner).section('/', 0, 0);
    return GeneratedFile{"tests/" + layer + '/' + dbtName(name) + "_key.sql", Language::Jinja,
                         *text};
}

} // namespace

Files propertyFiles(const Plan &plan, const Templates &templates)
{
    QList<GeneratedFile> files;
    QList<Variables> models;
    for (const PlannedObject &object : plan.objects) {
        const Promises promises = promisesOf(plan, object.role);
        const QList<Variables> columns = columnProperties(plan, object.role, promises);
        models << Variables{{"name", doubleQuoted(object.name)},
                            {"description", yamlJinjaText(descriptionOf(plan, object.role))},
                            {"hasColumns", !columns.isEmpty()},
                            {"columns", columns}};
        if (promises.key.isEmpty() || promises.hasPlainKey())
            continue;
        const auto test = keyTestOf(plan, object.name, promises.key, templates);
        if (!test)
            return test.error();
        files << *test;
    }
    const auto text = templates.render(
        "properties", {{"stage", ownerVariables(*plan.target, *plan.owner)}, {"models", models}});
    if (!text)
        return text.error();
    files.prepend({"models/" + folderOf(*plan.owner) + "/properties.yml", Language::Yaml, *text});
    return files;
}

} // namespace generators
