#include "app/operations/validation.h"
#include "generators/registry.h"
#include "model/editing/stagecreation.h"
#include "tests/support/itemvault.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>

using namespace model;
using namespace testing;

namespace {

struct VaultFault
{
    // The object that is changed, and the findings that follow, as "<id> <code>".
    Id id;
    const char *findings;
    void (*changeObject)(ModelObject &);
    void (*changeProject)(Project &) = nullptr;

    void applyTo(Project &project) const
    {
        if (changeProject)
            changeProject(project);
        if (changeObject)
            modify(project.objects, id, changeObject);
    }
};

void readInstead(ModelObject &object, const Id &inputId)
{
    setOf(object).sources[0].sourceId = inputId;
}

void joinTheStage(ModelObject &object)
{
    setOf(object).sources << SetSource{ItemStage, "s2", JoinKind::Inner, {"s2.id = s1.id"}};
}

void makeStageIncremental(Project &project)
{
    modify(project.objects, ItemStage, [](ModelObject &stage) { mapFilter(stage, "id"); });
}

void nameStagesLikeHubs(Project &project)
{
    project.settings.namePatterns[Role::Storage] = "RDV_HUB_{name}";
}

const QList<VaultFault> &vaultFaults()
{
    using O = ModelObject;
    static const QList<VaultFault> list{
        {{},
         "hub type-not-offered, satellite type-not-offered",
         nullptr,
         [](Project &p) { p.settings.architecture = Architecture::Dimensional; }},
        {ItemHub, "hub input-missing", [](O &o) { readInstead(o, "gone"); }},
        {ItemHub, "hub column-missing, hub input-invalid",
         [](O &o) { readInstead(o, ItemSource); }},
        {ItemStage, "hub cycle, stage column-missing, stage input-invalid",
         [](O &o) { readInstead(o, ItemHub); }},
        {ItemHub, "hub cycle", [](O &o) { readInstead(o, ItemHub); }},
        {ItemHub,
         "hub key-missing, hub term-not-key, satellite key-missing, satellite term-missing",
         [](O &o) { o.terms[0].businessKey = false; }},
        {ItemHub, "hub key-type", [](O &o) { o.terms[0].type = {TypeKind::Float64}; }},
        {ItemHub, "hub key-type", [](O &o) { o.terms[0].type = {TypeKind::Binary}; }},
        {ItemHub, "", [](O &o) { o.terms[0].type = {TypeKind::String}; }},
        {ItemHub, "hub key-hidden", [](O &o) { o.terms[0].hidden = true; }},
        {ItemHub, "hub key-unmapped", [](O &o) { setOf(o).mappings.remove("id"); }},
        {ItemHub, "hub filter-not-offered", [](O &o) { mapFilter(o, "changed"); }},
        {ItemHub, "hub relationship", [](O &o) { o.relationships << Relationship{ItemStage}; }},
        {ItemHub, "hub property-not-offered", [](O &o) { o.properties["lookback"] = "1"; }},
        {ItemStage, "stage property-not-offered", [](O &o) { o.properties["key-case"] = "upper"; }},
        {ItemSatellite, "satellite key-unmapped",
         [](O &o) { setOf(o).mappings.remove("FK_item_id"); }},
        {ItemSatellite, "satellite key-not-offered", [](O &o) { o.terms[0].businessKey = true; }},
        {ItemSatellite, "satellite parent-missing, satellite term-missing",
         [](O &o) { o.relationships.clear(); }},
        {ItemSatellite, "satellite parent-invalid, satellite term-missing",
         [](O &o) { o.relationships = {{ItemStage}}; }},
        {ItemSatellite, "satellite lookback-missing",
         [](O &o) {
             mapFilter(o, "changed");
             o.properties["late-margin"] = "off";
         }},
        {ItemSatellite, "", [](O &o) { mapFilter(o, "day"); }},
        {ItemSatellite, "satellite filter-nullable",
         [](O &o) {
             mapFilter(o, "day");
             o.properties["null-filter"] = "first-load";
         }},
        {ItemSatellite, "", [](O &o) { mapFilter(o, "day"); }, makeStageIncremental},
        {ItemSatellite, "", joinTheStage},
        {ItemSatellite, "satellite join-of-increments", joinTheStage, makeStageIncremental},
        {ItemSatellite, "satellite name-collision, satellite term-unmapped",
         [](O &o) {
             o.terms << Term{"Hub_HK", {TypeKind::Int32}};
         }},
        {ItemStage, "stage term-unmapped",
         [](O &o) {
             o.terms << Term{"Hub_HK", {TypeKind::Int32}}
                     << Term{"BG_IsDeleted", {TypeKind::Int32}};
         }},
        {ItemStage, "satellite column-missing", [](O &o) { o.terms[2].hidden = true; }},
        {ItemStage, "satellite term-narrower", [](O &o) { o.terms[2].type.size = 40; }},
        {{}, "", nullptr, nameStagesLikeHubs},
        {{},
         "hub name-collision, stage name-collision",
         nullptr,
         [](Project &p) {
             nameStagesLikeHubs(p);
             p.settings.environments[0].variables["rawvault.schema"] = "STG";
         }},
    };
    return list;
}

} // namespace

class VaultFindingsTest : public QObject
{
    Q_OBJECT

    static QList<Finding> findingsOf(const Project &project)
    {
        return operations::validate(project, *generators::targetFor(project.settings));
    }

private slots:
    void aNewVaultHasNoFindingsOnAnyPlatform()
    {
        for (const generators::Generator *generator : generators::allGenerators())
            QCOMPARE(findingsOf(itemVault(generator->key())).value(0).message, QString());
    }

    void eachFaultGivesExactlyItsFindings()
    {
        for (const VaultFault &fault : vaultFaults()) {
            Project project = itemVault();
            fault.applyTo(project);
            QStringList found;
            const QList<Finding> findings = findingsOf(project);
            for (const Finding &finding : findings)
                found << finding.objectId.section('-', 1) + ' ' + finding.code;
            found.sort();
            found.removeDuplicates();
            QCOMPARE(found.join(", "), fault.findings);
        }
    }

    void anIncrementalStageMayOnlyLookUpAFullOne()
    {
        const auto codesOf = [](bool beginsWithIncrement, JoinKind join) {
            Project project = itemVault();
            const Id twin = *duplicateStage(project, ItemStage, "twin");
            modify(project.objects, beginsWithIncrement ? Id(ItemStage) : twin,
                   [](ModelObject &stage) { mapFilter(stage, "id"); });
            modify(project.objects, ItemSatellite, [&](ModelObject &satellite) {
                setOf(satellite).sources << SetSource{twin, "s2", join, {"s2.id = s1.id"}};
            });
            QStringList codes;
            const QList<Finding> findings = findingsOf(project);
            for (const Finding &finding : findings) {
                if (finding.objectId == ItemSatellite)
                    codes << finding.code;
            }
            return codes.join(", ");
        };
        QCOMPARE(codesOf(true, JoinKind::Left), "");
        QCOMPARE(codesOf(true, JoinKind::Inner), "increment-needs-partner");
        QCOMPARE(codesOf(false, JoinKind::Inner), "increment-needs-partner");
        QCOMPARE(codesOf(false, JoinKind::Left), "increment-left-joined");
    }

    void updatesReachTheDependents()
    {
        QRandomGenerator random(7);
        operations::Validator validator;
        for (int round = 0; round < 300; ++round) {
            Project project = itemVault();
            for (int count = random.bounded(3); count > 0; --count)
                vaultFaults().at(random.bounded(int(vaultFaults().size()))).applyTo(project);
            validator.update(project, *generators::targetFor(project.settings));
            QVERIFY2(validator.findings() == findingsOf(project),
                     qPrintable(QString::number(round)));
        }
    }

    void namesPlacesAndTypesFollowThePlatform()
    {
        Project project = itemVault();
        modify(project.sources, ItemSource,
               [](Source &source) { source.terms[2].nativeType = "varchar(20)"; });
        const ModelObject satellite = *project.objects.find(ItemSatellite);
        const auto sqlServer = generators::targetFor(project.settings);
        QCOMPARE(sqlServer->typeOf(project, satellite, *satellite.term(u"note")).sql,
                 "varchar(20)");
        const auto snowflake = generators::targetFor(project.settings, "snowflake");
        QCOMPARE(snowflake->schemaOf(Layer::RawVault), "RDV");
        QCOMPARE(snowflake->objectName(Role::Current, satellite), "RDV_SAT_ITEM_CURRENT");
        QCOMPARE(snowflake->objectName(Role::Task, satellite), "LC_RDV_SAT_ITEM_TASK");
        const ObjectShape shape = snowflake->shapeOf(project, satellite);
        QCOMPARE(snowflake->platform().whyNotOffered(shape, "warehouse-variable"), QString());
        QVERIFY(!snowflake->platform().whyNotOffered(shape, "use-stream").isEmpty());
    }
};

STAGEWRIGHT_TEST(VaultFindingsTest)
#include "vaultfindings_test.moc"
