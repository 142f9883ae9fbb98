#include "model/storage/objectfields.h"

#include "model/discovery/limits.h"
#include "model/objecttype.h"

namespace model::storage {
namespace {

using Layout = Fields::Layout;

constexpr bool NullableByDefault = true;

void describeIdentity(Fields &fields, Id &id, QString &name)
{
    fields.requiredText("id", id);
    if (id.isEmpty())
        fields.refuse("id", Tr::tr("The id must not be empty."));
    fields.requiredText("name", name);
}

void describeSql(Fields &fields, Sql &sql, const std::array<Fields::Key, 3> &keys)
{
    fields.text(keys[0], sql.text);
    fields.text(keys[1], sql.writtenFor);
    fields.textMap(keys[2], sql.variants, Layout::Line);
}

void describeEnvironment(Fields &fields, Environment &environment)
{
    fields.requiredText("name", environment.name);
    fields.textMap("variables", environment.variables, Layout::Section);
}

void describeNamePatterns(Fields &fields, QMap<Role, QString> &patterns)
{
    const auto describeRoles = [](Fields &roles, QMap<Role, QString> &values) {
        const QList<Role> all = stageRoles();
        for (const Role role : all) {
            auto pattern = values.contains(role) ? std::optional(values.value(role)) : std::nullopt;
            roles.optionalText(rawKeyOf(role), pattern);
            if (pattern)
                values.insert(role, *pattern);
        }
    };
    auto present = patterns.isEmpty() ? std::nullopt : std::optional(patterns);
    fields.section("name-patterns", present, describeRoles);
    patterns = present.value_or(patterns);
}

void describeTypeOverrides(Fields &fields, QMap<QString, DataType> &overrides)
{
    QMap<QString, QString> names;
    for (auto entry = overrides.cbegin(); entry != overrides.cend(); ++entry)
        names.insert(entry.key(), entry->name());
    fields.textMap("type-overrides", names, Layout::Section);
    for (auto entry = names.cbegin(); entry != names.cend(); ++entry)
        overrides.insert(entry.key().toLower(), DataType::fromName(*entry));
}

void describeOrigin(Fields &fields, Origin &origin)
{
    const auto translate = [&] {
        for (QString &path : origin.paths)
            path = fields.translatedPath(path);
    };
    fields.choice("kind", origin.kind, OriginKind::Typed);
    if (!fields.isReading())
        translate();
    fields.texts("paths", origin.paths);
    if (fields.isReading())
        translate();
    fields.text("connection", origin.connection);
    fields.texts("include", origin.include);
    fields.texts("exclude", origin.exclude);
    fields.texts("unselected", origin.unselected);
    fields.textMap("overrides", origin.overrides, Layout::Section);
}

void describeSourceTerm(Fields &fields, SourceTerm &term)
{
    fields.requiredText("name", term.name);
    fields.type("type", term.type);
    fields.text("native-type", term.nativeType);
    fields.flag("nullable", term.nullable, NullableByDefault);
    fields.number("key", term.keyPosition);
    fields.flag("row-version", term.isRowVersion);
    fields.flag("from-folder", term.fromFolder);
    fields.text("format", term.format);
    fields.flag("vanished", term.vanished);
    fields.flag("sensitive", term.sensitive);
    fields.text("description", term.description);
}

void describeForeignKey(Fields &fields, ForeignKey &key)
{
    fields.texts("terms", key.terms);
    fields.text("parent-schema", key.parentSchema);
    fields.requiredText("parent", key.parentName);
    fields.texts("parent-terms", key.parentTerms);
    fields.flag("by-hand", key.byHand);
}

void describeUniqueKey(Fields &fields, UniqueKey &key)
{
    fields.texts("terms", key.terms);
    fields.flag("by-hand", key.byHand);
}

void describeFileLayout(Fields &fields, FileLayout &file)
{
    const FileLayout usual;
    fields.choice("format", file.format);
    QString localPath = fields.translatedPath(file.localPath);
    fields.text("local-path", localPath);
    file.localPath = fields.translatedPath(localPath);
    fields.text("path", file.path);
    fields.text("pattern", file.pattern);
    fields.text("delimiter", file.delimiter, usual.delimiter);
    fields.text("quote", file.quote, usual.quote);
    fields.choice("row-end", file.rowEnd, usual.rowEnd);
    fields.text("encoding", file.encoding, usual.encoding);
    fields.flag("byte-order-mark", file.hasByteOrderMark);
    fields.flag("header", file.hasHeader, usual.hasHeader);
    fields.number("first-data-row", file.firstDataRow, usual.firstDataRow);
    fields.flag("blank-rows", file.hasBlankRows);
    fields.text("decimal-mark", file.decimalMark, usual.decimalMark);
    fields.text("thousands-mark", file.thousandsMark);
    fields.text("date-format", file.dateFormat, usual.dateFormat);
    fields.text("sheet", file.sheet);
    fields.flag("gzip", file.isGzipped);
    fields.flag("backslash-escapes", file.hasBackslashEscapes);
    fields.flag("trim-spaces", file.trimsSpaces);
    fields.number("remark-lines", file.remarkLines);
    fields.flag("footer", file.hasFooter);
    fields.texts("null-markers", file.nullMarkers);
    fields.flag("empty-texts", file.keepsEmptyTexts);
    fields.texts("confirmed", file.confirmed);
}

void describeTerm(Fields &fields, Term &term)
{
    fields.requiredText("name", term.name);
    fields.type("type", term.type);
    fields.flag("nullable", term.nullable, NullableByDefault);
    fields.flag("business-key", term.businessKey);
    fields.flag("hidden", term.hidden);
    fields.flag("partition-filter", term.partitionFilter);
    fields.choice("historization", term.historization, Historization::Scd2);
    fields.flag("aggregate", term.aggregate);
    fields.flag("sensitive", term.sensitive);
    fields.text("description", term.description);
    fields.text("id", term.id);
}

void describeSetSource(Fields &fields, SetSource &source)
{
    fields.requiredText("alias", source.alias);
    fields.reference("source", source.sourceId);
    fields.choice("join", source.join, JoinKind::Inner);
    describeSql(fields, source.condition, {"on", "on-for", "on-variants"});
    fields.texts("omitted-columns", source.omittedColumns);
}

void describeMappings(Fields &fields, QMap<QString, Mapping> &mappings)
{
    QStringList terms = mappings.keys();
    fields.list("mappings", terms, Layout::Line, [&](Fields &line, QString &term) {
        line.requiredText("term", term);
        const qsizetype known = mappings.size();
        Mapping &mapping = mappings[term];
        if (line.isReading() && mappings.size() == known)
            line.refuse("term", Tr::tr("The term '%1' is mapped twice.").arg(term));
        line.text("alias", mapping.alias);
        line.text("column", mapping.sourceTerm);
        describeSql(line, mapping.expression,
                    {"expression", "expression-for", "expression-variants"});
        line.optionalText("null-default", mapping.nullDefault);
    });
}

void describeSet(Fields &fields, DataflowSet &set)
{
    fields.requiredText("name", set.name);
    fields.text("id", set.id);
    fields.list("sources", set.sources, Layout::Line, describeSetSource);
    describeSql(fields, set.filter, {"filter", "filter-for", "filter-variants"});
    describeMappings(fields, set.mappings);
}

void describeDataflow(Fields &fields, Dataflow &dataflow)
{
    fields.requiredText("name", dataflow.name);
    fields.list("set", dataflow.sets, Layout::Section, describeSet);
}

// Any other fault of a value is left to validation, which knows the platform.
void describeProperties(Fields &fields, const ObjectType &type, QMap<QString, QString> &properties)
{
    fields.textMap("properties", properties, Layout::Section);
    for (const PropertySpec &spec : type.properties) {
        if (spec.kind != PropertyKind::Choice || !properties.contains(spec.key))
            continue;
        if (const Result<QString> value = spec.parse(properties.value(spec.key)))
            properties.insert(spec.key, *value);
        else
            fields.refuseEntry("properties", spec.key, value.error().message);
    }
}

void describeType(Fields &fields, QString &key)
{
    fields.text("type", key, stageType().key);
    if (const ObjectType *type = findObjectType(key))
        key = type->key;
    else
        fields.refuseChoice("type", key, objectTypeKeys());
}

void describeRelationships(Fields &fields, QList<Relationship> &relationships)
{
    fields.list("parents", relationships, Layout::Line, [](Fields &line, Relationship &entry) {
        line.reference("parent", entry.parentId);
        line.text("role", entry.role);
        line.text("id", entry.id);
    });
    // Format 1 has only their names.
    QStringList names;
    fields.texts("relationships", names);
    for (const QString &name : std::as_const(names))
        relationships << Relationship{{}, name};
}

void describeViewMembers(Fields &fields, View &view)
{
    QList<Id> listed = view.listed.values();
    listed.sort();
    fields.list(view.isDefault ? "hidden" : "shown", listed, Layout::Line,
                [](Fields &line, Id &id) { line.reference("object", id); });
    view.listed = QSet<Id>(listed.cbegin(), listed.cend());

    const auto describePlaces = [&](const char *key, QHash<Id, QPoint> &positions) {
        QList<Id> placed = positions.keys();
        placed.sort();
        fields.list(key, placed, Layout::Line, [&](Fields &line, Id &id) {
            line.reference("object", id);
            line.number("x", positions[id].rx());
            line.number("y", positions[id].ry());
        });
    };
    describePlaces("positions", view.positions);
    describePlaces("model-positions", view.modelPositions);
}

} // namespace

void describe(Fields &fields, ProjectSettings &settings, int &format)
{
    fields.number("format", format);
    if (format < 1)
        fields.refuse("format",
                      Tr::tr("The key 'format' must give the project's format, such as 2."));
    fields.text("id", settings.id);
    fields.requiredText("name", settings.name);
    // What format 1 deployed and exported is marked with the project's name.
    if (fields.isReading() && settings.id.isEmpty())
        settings.id = settings.name;
    fields.requiredText("platform", settings.platform);
    settings.platform = settings.platform.toLower();
    fields.choice("architecture", settings.architecture);
    fields.choice("hash-algorithm", settings.hashAlgorithm, HashAlgorithm::Sha256);
    fields.choice("hash-rules", settings.hashRules, HashRules::Standard);
    fields.flag("omit-personal-data", settings.omitsPersonalData);
    fields.texts("harmless-keys", settings.harmlessKeys);
    fields.list("schedules", settings.schedules, Layout::Line, [](Fields &line, Schedule &entry) {
        line.text("group", entry.group);
        line.requiredText("cron", entry.cron);
        line.text("time-zone", entry.timeZone, Schedule().timeZone);
    });
    describeNamePatterns(fields, settings.namePatterns);
    describeTypeOverrides(fields, settings.typeOverrides);
    fields.list("environment", settings.environments, Layout::Section, describeEnvironment);
    if (settings.environments.isEmpty())
        fields.refuse("environment", Tr::tr("A project needs at least one environment."));
}

void describe(Fields &fields, SourceSystem &system)
{
    describeIdentity(fields, system.id, system.name);
    fields.choice("dialect", system.dialect);
    fields.choice("access", system.access);
    fields.text("database", system.database);
    fields.texts("excluded-columns", system.excludedColumns);
    auto origin = system.origin == Origin() ? std::nullopt : std::optional(system.origin);
    fields.section("origin", origin, describeOrigin);
    system.origin = origin.value_or(Origin());
}

void describe(Fields &fields, Source &source)
{
    describeIdentity(fields, source.id, source.name);
    fields.text("schema", source.schema);
    fields.reference("system", source.systemId);
    fields.choice("kind", source.kind, SourceKind::Table);
    fields.text("partition-of", source.partitionOf);
    fields.flag("vanished", source.vanished);
    fields.text("description", source.description);
    fields.list("terms", source.terms, Layout::Line, describeSourceTerm);
    fields.list("foreign-keys", source.foreignKeys, Layout::Line, describeForeignKey);
    fields.list("unique-keys", source.uniqueKeys, Layout::Line, describeUniqueKey);
    fields.list("rejected-keys", source.rejectedKeys, Layout::Line, describeForeignKey);
    if (hasTooManyColumns(source))
        fields.refuse("terms", tooManyColumns({}, 0, {}).message);
    fields.textRows("sample-rows", source.sampleRows);
    fields.section("file", source.file, describeFileLayout);
}

void describe(Fields &fields, ModelObject &object)
{
    describeIdentity(fields, object.id, object.name);
    describeType(fields, object.type);
    fields.text("description", object.description);
    auto filterType = object.filterType ? std::optional(object.filterType->name()) : std::nullopt;
    fields.optionalText("filter-type", filterType);
    if (filterType)
        object.filterType = DataType::fromName(*filterType);
    describeRelationships(fields, object.relationships);
    fields.list("terms", object.terms, Layout::Line, describeTerm);
    describeProperties(fields, typeOf(object), object.properties);
    fields.list("dataflow", object.dataflows, Layout::Section, describeDataflow);
    // Collection::put() would do this too, but here it runs on every core.
    if (fields.isReading())
        object.completeIds();
}

void describe(Fields &fields, Reader &reader)
{
    describeIdentity(fields, reader.id, reader.name);
    fields.choice("type", reader.type);
    fields.text("description", reader.description);
    fields.list("input", reader.inputs, Layout::Section, [](Fields &section, ReaderInput &input) {
        section.reference("stage", input.stageId);
        section.texts("terms", input.terms);
    });
}

void describe(Fields &fields, View &view)
{
    describeIdentity(fields, view.id, view.name);
    fields.flag("default", view.isDefault);
    describeViewMembers(fields, view);
}

} // namespace model::storage
