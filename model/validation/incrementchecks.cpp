#include "model/defaultterms.h"
#include "model/platform/partialinputs.h"
#include "model/validation/objectchecks.h"

namespace model {
namespace {

bool isAboveZero(const ModelObject &object, const char *key)
{
    return object.properties.value(key).toDouble() > 0;
}

// Over an incremental Stage, a filter only records its highest value.
bool filterDropsRows(const CheckedObject &checked, const DataflowSet &set)
{
    return std::none_of(set.sources.begin(), set.sources.end(), [&](const SetSource &source) {
        return isPartial(*checked.project, *checked.target, source.sourceId);
    });
}

void checkFilterOfSet(const CheckedObject &checked, const DataflowSet &set, const DataType &type,
                      Report &report)
{
    const Mapping *mapping = set.mapping(term::IncrementalFilter);
    if (!mapping) {
        report
            .error("filter-unmapped", Tr::tr("The set '%1' does not map BG_IncrementalFilter, as "
                                             "the others do. Map it in every set or in none.")
                                          .arg(set.name))
            .term = term::IncrementalFilter;
        return;
    }
    const MappedTerm mapped = mappedTerm(*checked.project, set, *mapping);
    if (!mapped.term)
        return;
    if (mapped.term->type != type) {
        report
            .error("filter-type-differs", Tr::tr("The filter of the set '%1' is %2, that of the "
                                                 "first set %3. Convert one with an expression.")
                                              .arg(set.name, mapped.term->type.name(), type.name()))
            .term = term::IncrementalFilter;
    }
    const bool isOuter = set.source(mapping->alias) != &set.sources.constFirst()
                         && set.source(mapping->alias)->join == JoinKind::Left;
    if ((!mapped.term->nullable && !isOuter) || mapping->nullDefault)
        return;
    const bool hasRanges = checked.shape.management == IncrementManagement::User;
    if ((nullFilterOf(*checked.object) == NullFilter::FirstLoad || hasRanges)
        && filterDropsRows(checked, set)) {
        const QString message =
            hasRanges
                ? Tr::tr("The filter '%1' may be NULL, and such rows are read only by a range "
                         "without bounds. Give it a default for NULL if they matter.")
                : Tr::tr(
                    "The filter '%1' may be NULL, and such rows are read only by a load without "
                    "a threshold. Set Rows Without Filter Value to Once if they matter.");
        report.warning("filter-nullable", message.arg(mapped.term->name)).term =
            term::IncrementalFilter;
    }
}

void checkFilter(const CheckedObject &checked, Report &report)
{
    const ModelObject &object = *checked.object;
    const DataType type = incrementalFilterType(*checked.project, object);
    if (!type.isValid() || type.kind == TypeKind::Unknown) {
        report
            .error("filter-type-missing", Tr::tr("BG_IncrementalFilter has no usable type. Map it "
                                                 "to an expression and confirm that one's type."))
            .term = term::IncrementalFilter;
        return;
    }
    if (!type.hasOrder()) {
        report
            .error("filter-unordered",
                   Tr::tr("The filter's type %1 has no order. Map a number, a date or a counter.")
                       .arg(type.name()))
            .term = term::IncrementalFilter;
        return;
    }
    for (const DataflowSet &set : object.sets())
        checkFilterOfSet(checked, set, type, report);
    // A time of day would wrap round at midnight.
    if (type.isNumber() || (type.isTemporal() && type.kind != TypeKind::Time))
        return;
    for (const char *key : {property::Lookback, property::LateMargin}) {
        if (isAboveZero(object, key)) {
            report
                .error("lookback-not-offered",
                       Tr::tr("Nothing can be subtracted from a filter of type %1. Set %2 to 0, or "
                              "unset it.")
                           .arg(type.name(), key))
                .property = key;
        }
    }
}

void checkPartitionFilter(const CheckedObject &checked, const Term &term, Report &report)
{
    if (!checked.shape.hasPartitionFilter) {
        report
            .error("property-not-offered",
                   Tr::tr("Partition Filter on '%1' is not offered: it needs files on a platform "
                          "that reads partition folders. Unset it.")
                       .arg(term.name))
            .term = term.name;
        return;
    }
    const bool isFolder = std::all_of(
        checked.object->sets().begin(), checked.object->sets().end(), [&](const DataflowSet &set) {
            const MappedTerm mapped =
                mappedTerm(*checked.project, set, set.mappings.value(term.name));
            return mapped.term && mapped.term->fromFolder;
        });
    if (!isFolder || term.hidden) {
        report
            .error("partition-filter-invalid",
                   Tr::tr("Partition Filter needs a visible term that comes from a partition "
                          "folder, and '%1' is none. Unset it.")
                       .arg(term.name))
            .term = term.name;
    }
}

} // namespace

void checkIncrement(const CheckedObject &checked, Report &report)
{
    const ModelObject &object = *checked.object;
    const ObjectShape &shape = checked.shape;
    for (const Term &term : object.terms) {
        if (term.partitionFilter)
            checkPartitionFilter(checked, term, report);
    }
    if (!shape.type->mayMapFilter && hasIncrementalFilter(object)) {
        report
            .error("filter-not-offered", Tr::tr("A %1 cannot map BG_IncrementalFilter. Remove the "
                                                "mapping; its input can be incremental instead.")
                                             .arg(shape.type->title.toString()))
            .term = term::IncrementalFilter;
    }
    if (!shape.isIncremental())
        return;
    if (shape.isVirtual) {
        report
            .add({Severity::Error, "virtual-incremental",
                  Tr::tr("Model object '%1' of type 'Stage' has implementation type 'Virtual' and "
                         "incremental load defined.")
                      .arg(object.name)})
            .property = property::Implementation;
    }
    if (shape.hasFilter && shape.hasPartitionFilter)
        report
            .error(
                "two-filters",
                Tr::tr(
                    "Partition Filter excludes a mapped BG_IncrementalFilter. Keep one of them."))
            .term = term::IncrementalFilter;
    else if (shape.hasFilter)
        checkFilter(checked, report);
    else if (isAboveZero(object, property::Lookback))
        report
            .error(
                "lookback-not-offered",
                Tr::tr("With Partition Filter, only Lookback 0 is offered. Use it, or unset it."))
            .property = property::Lookback;

    const bool missesLateRows =
        shape.hasPartitionFilter || object.properties.value(property::LateMargin) == "off";
    const bool dropsRows =
        std::any_of(object.sets().begin(), object.sets().end(),
                    [&](const DataflowSet &set) { return filterDropsRows(checked, set); });
    if (missesLateRows && dropsRows && shape.type->findProperty(property::Lookback)
        && shape.management == IncrementManagement::Auto
        && !object.properties.contains(property::Lookback)) {
        report
            .warning("lookback-missing",
                     Tr::tr("Without a Lookback, rows that tie with the threshold or arrive late "
                            "are missed. Set one; 0 catches ties."))
            .property = property::Lookback;
    }
}

} // namespace model
