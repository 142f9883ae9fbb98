#include "model/defaultterms.h"
#include "model/validation/objectchecks.h"

namespace model {
namespace {

void checkObjectNames(const CheckedObject &checked, Report &report)
{
    const Target &target = *checked.target;
    const ObjectKinds objects = target.platform().objectsFor(checked.shape);
    QStringList shortened;
    for (auto role = objects.keyBegin(); role != objects.keyEnd(); ++role) {
        const QString name = target.fullObjectName(*role, *checked.object);
        if (hasForbiddenCharacter(name, target.descriptor().names.forbiddenInObjects)) {
            report.error("name-invalid", Tr::tr("%1 cannot hold the name '%2'. Rename the %3.")
                                             .arg(target.descriptor().title, name.simplified(),
                                                  checked.shape.type->title.toString()));
            return;
        }
        if (!target.fits(name))
            shortened << target.objectName(*role, *checked.object);
    }
    if (!shortened.isEmpty()) {
        report.warning(
            "name-shortened",
            Tr::tr("Names that are too long for %1 are shortened: %2. Rename the %3 to avoid that.")
                .arg(target.descriptor().title, shortened.join(", "),
                     checked.shape.type->title.toString()));
    }
}

void checkColumnName(const Target &target, const Term &term, Report &report)
{
    const Descriptor &platform = target.descriptor();
    if (hasForbiddenCharacter(term.name, platform.names.forbiddenInColumns)) {
        report
            .error("name-invalid", Tr::tr("%1 cannot hold the column name '%2'. Rename the term.")
                                       .arg(platform.title, term.name.simplified()))
            .term = term.name;
    } else if (!target.fits(term.name)) {
        report
            .warning("name-shortened",
                     Tr::tr("The name of the term '%1' is too long for %2 and becomes '%3'. Rename "
                            "it to avoid that.")
                         .arg(term.name, platform.title, target.columnName(term.name)))
            .term = term.name;
    }
}

void checkColumnType(const CheckedObject &checked, const Term &term, const PlatformType &type,
                     Report &report)
{
    const QString &platform = checked.target->descriptor().title;
    const bool isFilter = term.name == term::IncrementalFilter;
    if (term.type.kind == TypeKind::Unknown && term.type.isValid() && !type.isNative && !isFilter) {
        report
            .warning("type-unknown", Tr::tr("The term '%1' has no neutral type and is staged as "
                                            "text. Give it a type, or a type override.")
                                         .arg(term.name))
            .term = term.name;
    } else if (!type.loss.isEmpty() && isFilter && isStage(*checked.object)) {
        report
            .warning("threshold-loss", Tr::tr("On %1 the threshold of type %2 becomes %3, which "
                                              "%4. Values that differ only there count as ties.")
                                           .arg(platform, term.type.name(), type.sql, type.loss))
            .term = term.name;
    } else if (!type.loss.isEmpty()) {
        report
            .warning("type-loss",
                     Tr::tr("On %1 the term '%2' of type %3 becomes %4, which %5. Retype it if "
                            "that matters.")
                         .arg(platform, term.name, term.type.name(), type.sql, type.loss))
            .term = term.name;
    }
}

// Distinct compares every term; Partition also does, since the rest break ties.
void checkComparable(const CheckedObject &checked, const QStringList &incomparable, Report &report)
{
    if (incomparable.isEmpty() || !checked.shape.isDeduplicated)
        return;
    report
        .error(
            "not-comparable",
            Tr::tr("%1 cannot compare these terms, as deduplication must: %2. Retype or hide them.")
                .arg(checked.target->descriptor().title, incomparable.join(", ")))
        .property = property::Deduplication;
}

} // namespace

// No platform's client carries control characters in a name safely.
bool hasForbiddenCharacter(const QString &name, const QString &forbidden)
{
    return std::ranges::any_of(name, [](QChar character) { return character.unicode() < u' '; })
           || std::ranges::find_first_of(name, forbidden) != name.end();
}

void checkFit(const CheckedObject &checked, Report &report)
{
    const Target &target = *checked.target;
    checkObjectNames(checked, report);
    const QList<Term> terms = target.resultTerms(*checked.project, *checked.object);
    QStringList incomparable;
    MappedTerms reads(*checked.project);
    for (const Term &term : terms) {
        const PlatformType type = target.typeOf(reads, *checked.object, term);
        checkColumnName(target, term, report);
        // The user cannot change the type of what generated code fills.
        if (isMappableDefaultTerm(term.name) || checked.object->term(term.name))
            checkColumnType(checked, term, type, report);
        if (!type.isComparable)
            incomparable << term.name;
    }
    checkComparable(checked, incomparable, report);

    // Beside the terms, a load may need the set's name, a row number and a carried value per set.
    const qsizetype sets = checked.object->sets().size();
    const qsizetype forIncrement = checked.shape.isIncremental() && sets > 1 ? 1 : 0;
    const qsizetype forRanking =
        checked.shape.isDeduplicated ? 1 + (checked.shape.hasFilter ? sets : 0) : 0;
    if (const qsizetype columns = terms.size() + forIncrement + forRanking;
        columns > target.descriptor().maxColumns) {
        report.error("too-many-columns",
                     Tr::tr("It needs %1 columns, and %2 allows %3. Hide or remove terms.")
                         .arg(QString::number(columns), target.descriptor().title,
                              QString::number(target.descriptor().maxColumns)));
    }
}

} // namespace model
