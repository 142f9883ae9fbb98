#include "app/operations/validation.h"
#include "generators/registry.h"
#include "model/defaultterms.h"
#include "model/editing/change.h"
#include "model/editing/fitting.h"
#include "model/editing/mappingedits.h"
#include "model/editing/objectcreation.h"
#include "model/editing/termedits.h"
#include "tests/support/anytype.h"
#include "tests/support/itemproject.h"
#include "tests/support/testing.h"

using namespace model;
using namespace testing;

namespace {

struct TypeVariant
{
    QString name;
    std::function<void(ModelObject &)> change;
    // Whether the type has it.
    std::function<bool(const ObjectType &)> isOffered;
};

QList<TypeVariant> propertyVariants()
{
    QMap<QString, TypeVariant> variants;
    const QList<ObjectType> types = objectTypes().sliced(1);
    for (const ObjectType &type : types) {
        for (const PropertySpec &spec : type.properties) {
            QStringList values;
            for (const PropertyChoice &choice : spec.choices)
                values << choice.value;
            if (spec.kind == PropertyKind::Flag)
                values << "true";
            values.removeAll(spec.defaultValue());
            for (const QString &value : std::as_const(values)) {
                const QString key = spec.key;
                variants.insert(
                    key + '=' + value,
                    {key + '=' + value,
                     [key, value](ModelObject &object) { object.properties.insert(key, value); },
                     [key, value](const ObjectType &other) {
                         return other.findProperty(key) != nullptr || value == "cached";
                     }});
            }
        }
    }
    return variants.values();
}

QList<TypeVariant> typeVariants()
{
    using Offer = std::function<bool(const ObjectType &)>;
    const auto with = [](Trait trait) -> Offer {
        return [trait](const ObjectType &type) { return type.has(trait); };
    };
    const auto mapping = [](const char *name, const char *column, const Offer &isOffered) {
        return TypeVariant{name,
                           [=](ModelObject &object) {
                               setOf(object).mappings.insert(name, {"s1", column});
                           },
                           isOffered};
    };
    const TypeVariant flag = mapping(term::IsDeleted, "id", [](const ObjectType &type) {
        return type.knowsDeletions() && type.strategy != Strategy::Replace;
    });
    const TypeVariant filter = mapping(term::IncrementalFilter, "id", [](const ObjectType &type) {
        return type.mayMapFilter && !type.has(Trait::MultiActive)
               && !type.findProperty(property::LoadStrategy);
    });
    const auto withTerm = [](const QString &name, const Term &term, Trait trait) {
        return TypeVariant{name,
                           [term](ModelObject &object) {
                               object.terms << term;
                               setOf(object).mappings.insert(term.name,
                                                             {.expression = {"MAX(s1.id)"}});
                           },
                           [trait](const ObjectType &type) { return type.has(trait); }};
    };
    return propertyVariants()
           << TypeVariant{"plain", [](ModelObject &) {}, [](const ObjectType &) { return true; }}
           << flag << filter << mapping(term::ValidFrom, "day", with(Trait::MapsValidFrom))
           << mapping(term::EffectiveTimestamp, "day", with(Trait::LooksUp))
           << mapping(term::EffectivityEnd, "day", with(Trait::Effectivity))
           << withTerm(
                  "scd1",
                  {.name = "n", .type = {TypeKind::Int32}, .historization = Historization::Scd1},
                  Trait::HistorizesByTerm)
           << withTerm(
                  "scd0",
                  {.name = "n", .type = {TypeKind::Int32}, .historization = Historization::Scd0},
                  Trait::HistorizesByTerm)
           << withTerm("aggregate", {.name = "n", .type = {TypeKind::Int32}, .aggregate = true},
                       Trait::Aggregates);
}

} // namespace

class EveryTypeTest : public QObject
{
    Q_OBJECT

    Id start(const QString &typeKey, const QString &platform = "postgresql")
    {
        const ObjectType &type = *findObjectType(typeKey);
        m_project = itemProject(platform);
        m_project.settings.architecture = type.architectures.constFirst();
        return addObjectOf(m_project, type, ItemStage);
    }

    QString errors() const
    {
        QStringList codes;
        const QList<Finding> findings =
            operations::validate(m_project, *generators::targetFor(m_project.settings));
        for (const Finding &finding : findings) {
            if (finding.severity == Severity::Error)
                codes << finding.code;
        }
        codes.removeDuplicates();
        return codes.join(", ");
    }

    void set(const Id &id, const QString &key, const QString &value)
    {
        modify(m_project.objects, id,
               [&](ModelObject &object) { object.properties.insert(key, value); });
    }

    Project m_project;

private slots:
    void itGeneratesOrAFindingSaysWhyNot_data()
    {
        QTest::addColumn<QString>("platform");
        for (const generators::Generator *generator : generators::allGenerators())
            QTest::newRow(qPrintable(generator->key())) << generator->key();
    }

    void itGeneratesOrAFindingSaysWhyNot()
    {
        QFETCH(QString, platform);
        const QList<TypeVariant> variants = typeVariants();
        const QStringList keys = objectTypeKeys().sliced(1);
        for (const QString &key : keys) {
            const Id id = start(key, platform);
            const ModelObject plain = *m_project.objects.find(id);
            const Target target = *generators::targetFor(m_project.settings);
            const generators::Generator &generator = generators::generatorOf(target);
            const generators::Templates templates = generator.templates(m_project.settings);
            for (const TypeVariant &variant : variants) {
                ModelObject object = plain;
                variant.change(object);
                m_project.objects.put(object);
                const QString found = errors();
                const QString what = key + ' ' + variant.name + ": " + found;
                QVERIFY2(found.isEmpty() == variant.isOffered(typeOf(object)), qPrintable(what));
                if (!found.isEmpty())
                    continue;
                const generators::Files files = generator.ownedFiles(
                    generators::planFor(m_project, target, m_project.objects.find(id)), templates);
                QVERIFY2(files && files->size() >= 2,
                         qPrintable(files ? what : what + files.error().toString()));
            }
        }
    }

    void aPartialInputIsRefusedWhereItWouldLoseRows_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("refused");
        QTest::addColumn<QString>("allowed");
        QTest::newRow("deletions") << "satellite"
                                   << "delete-detection"
                                   << "full-set"
                                   << "none";
        QTest::newRow("fact") << "fact"
                              << "load-strategy"
                              << "replace"
                              << "merge";
        QTest::newRow("composite") << "core-composite"
                                   << "implementation"
                                   << "cached"
                                   << "virtual";
        QTest::newRow("sets") << "multi-active-satellite"
                              << "complete-sets"
                              << "false"
                              << "true";
    }

    void aPartialInputIsRefusedWhereItWouldLoseRows()
    {
        QFETCH(QString, type);
        QFETCH(QString, key);
        QFETCH(QString, refused);
        QFETCH(QString, allowed);
        const Id id = start(type);
        set(id, key, refused);
        QCOMPARE(errors(), "");
        modify(m_project.objects, ItemStage, [](ModelObject &stage) { mapFilter(stage, "id"); });
        QCOMPARE(errors(), "partial-input");
        set(id, key, allowed);
        QCOMPARE(errors(), "");
    }

    void aVirtualCompositeOverAWindowIsPartialToo()
    {
        const Id composite = start("core-composite");
        modify(m_project.objects, ItemStage, [](ModelObject &stage) { mapFilter(stage, "id"); });
        QVERIFY(createObject(m_project, {.type = "entity",
                                         .name = "e",
                                         .from = composite,
                                         .properties = {{"delete-detection", "full-set"}}}));
        QCOMPARE(errors(), "partial-input");
    }

    void deletionsAreNotProposedOverAStageWithSeveralSets()
    {
        const auto proposes = [&](qsizetype sets) {
            const Id id = start("satellite");
            modify(m_project.objects, ItemStage, [&](ModelObject &stage) {
                stage.dataflows.first().sets.resize(sets, stage.sets().value(0));
            });
            return fitLoading(m_project, *generators::targetFor(m_project.settings), id)
                   && detectsDeletions(*m_project.objects.find(id));
        };
        QVERIFY(proposes(1));
        QVERIFY(!proposes(2));
    }

    void anAggregateNeedsAllRows()
    {
        const Id id = start("core-composite");
        QVERIFY(mapToExpression(m_project, {id, "total"}, {"COUNT(*)"}, DataType{TypeKind::Int32}));
        modify(m_project.objects, id,
               [](ModelObject &object) { object.terms.last().aggregate = true; });
        QCOMPARE(errors(), "");
        modify(m_project.objects, ItemStage, [](ModelObject &stage) { mapFilter(stage, "id"); });
        QCOMPARE(errors(), "partial-input");
    }

    void aLookUpOfVersionsNeedsAMoment()
    {
        const Id id = start("fact");
        set(id, "lookup", "effective");
        QCOMPARE(errors(), "lookup-without-moment");
        modify(m_project.objects, m_project.objects.find(id)->relationships.constFirst().parentId,
               [](ModelObject &entity) {
                   for (Term &term : entity.terms)
                       term.historization = Historization::Scd1;
               });
        QCOMPARE(errors(), "");
    }

    void aDrivingKeyNamesSomeRoles()
    {
        const Id id = start("driving-key-link");
        for (const char *roles : {"", "other", "role0,role1"}) {
            set(id, "driving-key", roles);
            QCOMPARE(errors(), "driving-key");
        }
    }

    void aPitTakesOnlyTheSatellitesOfItsParent()
    {
        const Id id = start("pit");
        const Id other = *createObject(m_project, {"hub", "other", ItemStage});
        const Id foreign = *createObject(
            m_project,
            {.type = "satellite", .name = "foreign", .from = ItemStage, .relate = {{{}, other}}});
        QVERIFY(setRelationship(m_project, id, 2, {{}, foreign}));
        QCOMPARE(errors(), "parent-invalid");
    }

    void whatReadsADefaultTermFollowsItsRename()
    {
        const Id link = start("driving-key-link");
        const Id hub = m_project.objects.find(link)->relationships.constFirst().parentId;
        const Id reader =
            *createObject(m_project, {.type = "rawvault-composite",
                                      .name = "c",
                                      .from = link,
                                      .terms = QStringList{"role0_HK", "FK_role0_id"}});
        QVERIFY(setRelationship(m_project, link, 0, {"order", hub}));
        QVERIFY(updateTerm(m_project, hub, "id",
                           {.name = "no", .type = {TypeKind::Int32}, .businessKey = true}, {}));
        const DataflowSet set = m_project.objects.find(reader)->sets().constFirst();
        QCOMPARE(set.mappings.value("role0_HK").sourceTerm, "order_HK");
        QCOMPARE(set.mappings.value("FK_role0_id").sourceTerm, "FK_order_no");
        QCOMPARE(m_project.objects.find(link)->properties.value("driving-key"), "order");
        QCOMPARE(errors(), "");
    }
};

STAGEWRIGHT_TEST(EveryTypeTest)
#include "everytype_test.moc"
