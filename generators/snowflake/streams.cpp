#include "generators/snowflake/streams.h"

#include "generators/generator.h"
#include "generators/snowflake/snowflakesql.h"
#include "model/names.h"

namespace generators {
namespace {

constexpr auto UseStream = "use-stream";

// Null for a Stage too broken to have one.
const PlannedSource *streamedSource(const Plan &plan)
{
    const bool hasSource = !plan.sets.isEmpty() && !plan.sets.first().sources.isEmpty();
    return hasSource ? &plan.sets.first().sources.first() : nullptr;
}

// The stream has moved past the rows that the old joins and filters left out.
QString streamFingerprint(const Plan &plan)
{
    constexpr int Length = 32;
    QStringList parts{plan.object(model::Role::Stream)->name};
    for (const PlannedSet &set : plan.sets) {
        for (const PlannedSource &source : set.sources)
            parts << source.location.database << source.location.schema << source.location.name
                  << source.alias << model::keyOf(source.join);
    }
    const QString &key = plan.target->platform().key();
    for (const model::DataflowSet &set : plan.owner->sets()) {
        parts << set.filter.on(key);
        for (const model::SetSource &source : set.sources)
            parts << source.condition.on(key);
    }
    return model::stableHash(parts.join(QChar(0)), Length);
}

} // namespace

model::PropertySpec useStreamProperty()
{
    return {UseStream,
            {QT_TRANSLATE_NOOP("Tr", "Use Stream")},
            {QT_TRANSLATE_NOOP("Tr", "Reads the rows inserted or updated since the last load from "
                                     "a stream on the source, and all rows at first.")},
            model::PropertyKind::Flag,
            {},
            {model::Access::Table}};
}

bool usesStream(const model::ObjectShape &shape)
{
    return shape.properties.value(UseStream) == u"true";
}

void readFromStream(Plan &plan)
{
    const PlannedObject *stream = plan.object(model::Role::Stream);
    if (!stream)
        return;
    for (PlannedSet &set : plan.sets) {
        if (set.sources.isEmpty())
            continue;
        PlannedSource &source = set.sources.first();
        source.relation = generatorOf(*plan.target).stageObject(*plan.target, stream->name);
        // An update is a DELETE row and an INSERT row.
        set.branches = {Branch{.test = source.alias + ".METADATA$ACTION = 'INSERT'"}};
    }
}

QList<model::Finding> checkStream(const Plan &plan)
{
    QList<model::Finding> findings;
    const PlannedSource *streamed = streamedSource(plan);
    if (!plan.object(model::Role::Stream) || !streamed)
        return findings;
    const auto refuse = [&](const char *code, const QString &message) {
        findings << model::Finding{.code = code, .message = message, .property = UseStream};
    };
    if (plan.shape.isVirtual)
        refuse("stream-with-virtual",
               Tr::tr("Use Stream is not offered with Virtual, because only a load moves a stream "
                      "on. Choose Cached, or switch Use Stream off."));
    if (plan.shape.hasFilter)
        refuse("stream-with-filter",
               Tr::tr("Use Stream is not offered with a mapped BG_IncrementalFilter, because both "
                      "decide which rows are new. Remove one of them."));
    if (std::any_of(plan.sets.begin(), plan.sets.end(), [&](const PlannedSet &set) {
            return !set.sources.isEmpty() && set.sources.first().source != streamed->source;
        }))
        refuse("stream-with-several-sources",
               Tr::tr("With Use Stream, every dataflow set must begin with the Source '%1', which "
                      "the stream follows. Give each other Source its own Stage.")
                   .arg(streamed->source->name));
    const QList<model::SourceTerm> &terms = streamed->source->terms;
    if (const auto spatial = std::find_if(terms.begin(), terms.end(), hasSpatialType);
        spatial != terms.end() && streamed->system->dialect == model::Dialect::Snowflake)
        refuse("stream-with-spatial-column",
               Tr::tr("A stream cannot follow the changes of the spatial column '%1'. Switch Use "
                      "Stream off, and map BG_IncrementalFilter instead.")
                   .arg(spatial->name));
    return findings;
}

void addStreamVariables(const Plan &plan, Variables &variables)
{
    const PlannedSource *source = streamedSource(plan);
    if (!plan.object(model::Role::Stream) || !source) {
        variables.set("streamed", false);
        return;
    }
    const Generator &generator = generatorOf(*plan.target);
    // A replica of another product's view is a table.
    const QString kind = source->system->dialect == model::Dialect::Snowflake
                             ? QString(keyOf(source->source->kind)).toUpper().replace('-', ' ')
                             : "TABLE";
    const QString qualified = generator.qualified(source->location);
    variables.set("streamed",
                  Variables{{"kind", kind},
                            {"qualified", qualified},
                            {"sourceLiteral", generator.literal(kind + ' ' + qualified)},
                            {"fingerprintLiteral", generator.literal(streamFingerprint(plan))}});
}

} // namespace generators
