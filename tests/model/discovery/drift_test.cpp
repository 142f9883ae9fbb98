#include "model/discovery/ddl/script.h"
#include "model/discovery/drift/drift.h"
#include "model/discovery/limits.h"
#include "model/editing/lookup.h"
#include "model/editing/objectcreation.h"
#include "model/editing/sourceedits.h"
#include "model/editing/stagecreation.h"
#include "model/editing/termedits.h"
#include "tests/support/testing.h"

using namespace model;

class DriftTest : public QObject
{
    Q_OBJECT

    static constexpr auto Item =
        "CREATE TABLE item (id int PRIMARY KEY, name varchar(5), qty int, memo text);";
    static constexpr auto Other = "CREATE TABLE other (n int);";

    QList<DriftEntry> driftTo(const QString &script)
    {
        m_discovery = *readScriptText(script, Dialect::Generic);
        return findDrift(m_project, m_system, m_discovery);
    }

    Status accept(const QList<DriftEntry> &entries)
    {
        return applyDrift(m_project, m_system, m_discovery, entries);
    }
    ModelObject stage() const { return **findStage(m_project, "item"); }

    static QString listed(const QList<DriftEntry> &entries)
    {
        QStringList lines;
        for (const DriftEntry &entry : entries)
            lines << (QStringList{keyOf(entry.kind), entry.object, entry.term} + entry.stages
                      + entry.readers)
                         .join(' ')
                         .simplified();
        return lines.join(", ");
    }

    QString stageTerms() const
    {
        QStringList terms;
        const ModelObject current = stage();
        for (const Term &term : current.terms)
            terms << term.name + ' ' + term.type.name() + '='
                         + current.sets().first().mappings.value(term.name).sourceTerm;
        return terms.join(", ");
    }

    Project m_project;
    Id m_system;
    Discovery m_discovery;

private slots:
    void init()
    {
        m_project = Project::create("p", "sqlserver");
        m_system = *putSystem(m_project, {.id = {}, .name = "erp", .excludedColumns = {"tmp_*"}});
        VERIFY_OK(accept(driftTo(QString(Item) + Other)));
        VERIFY_OK(
            addStages(m_project, draftStages(m_project, idsOf(m_project.sources.all())).stages));
        m_project.readers.put({"hub", "hub", ReaderType::Hub, {}, {{stage().id, {"id"}}}});
    }

    void theUsersChoicesSurvive()
    {
        VERIFY_OK(updateTerm(m_project, stage().id, "name", {"title", {TypeKind::String, 5}}, {}));
        VERIFY_OK(updateTerm(m_project, stage().id, "qty", {"qty", {TypeKind::Float64}}, {}));
        VERIFY_OK(removeTerms(m_project, stage().id, {"memo"}, {}));
        const Project before = m_project;
        const QString script = QString("CREATE TABLE item (id bigint PRIMARY KEY, name varchar(9), "
                                       "fresh date, qty bigint, memo xml, tmp_x int);")
                               + Other;
        const QList<DriftEntry> drift = driftTo(script);
        QCOMPARE(listed(drift),
                 "changed item id item hub, changed item name item, added item fresh item, changed "
                 "item qty item, changed item memo, added item tmp_x");
        VERIFY_OK(accept(drift));
        QCOMPARE(stageTerms(),
                 "id int64=id, title string(9)=name, fresh date=fresh, qty float64=qty");
        QCOMPARE(Changes::between(before, m_project).affectedObjects(m_project), QSet{stage().id});
        QCOMPARE(listed(driftTo(script)), "");
    }

    void objectsAboveTheStageStayAsTheyAre()
    {
        m_project.settings.architecture = Architecture::DataVault;
        const Result<Id> hub = createObject(m_project, {"hub", "h", stage().id});
        VERIFY_OK(hub);
        VERIFY_OK(createObject(m_project, {"satellite", "s", stage().id, {}, {}, {{{}, *hub}}}));
        const Project before = m_project;
        const Id keyId = stage().terms.at(0).id;
        VERIFY_OK(accept(driftTo(
            QString("CREATE TABLE item (id bigint PRIMARY KEY, name varchar(9), fresh date);")
            + Other)));
        QCOMPARE(Changes::between(before, m_project).objects, QSet{stage().id});
        QCOMPARE(stage().terms.at(0).id, keyId);
    }

    void whatVanishedIsFlaggedAndCanComeBack()
    {
        const QString terms = stageTerms();
        const QString script =
            "CREATE TABLE item (id int PRIMARY KEY, name varchar(5), memo text);";
        const QList<DriftEntry> drift = driftTo(script);
        QCOMPARE(listed(drift), "removed item qty item, removed other other");
        VERIFY_OK(accept(drift));
        QVERIFY((*findSource(m_project, "other"))->vanished);
        QVERIFY((*findSource(m_project, "item"))->term(u"qty")->vanished);
        QCOMPARE(listed(driftTo(script)), "");

        VERIFY_OK(accept(driftTo(QString(Item) + Other)));
        QVERIFY(!(*findSource(m_project, "other"))->vanished);
        QVERIFY(!(*findSource(m_project, "item"))->term(u"qty")->vanished);
        QCOMPARE(stageTerms(), terms);
    }

    void offersARenameOnlyForTheSameTypeInTheSamePlace()
    {
        QList<DriftEntry> drift = driftTo(
            QString(
                "CREATE TABLE item (id int PRIMARY KEY, name varchar(5), amount int, note date);")
            + Other);
        QCOMPARE(listed(drift), "removed item qty item, removed item memo item, added item amount "
                                "item, added item note item");
        QCOMPARE(drift.at(2).renameOf, "qty");
        QCOMPARE(drift.at(3).renameOf, "");
        drift[2].takeRename = true;
        drift[1].erase = true;
        VERIFY_OK(accept(drift.first(3)));
        QCOMPARE(stageTerms(), "id int32=id, name string(5)=name, qty int32=amount");
        QCOMPARE(listed(findDrift(m_project, m_system, m_discovery)), "added item note item");
    }

    void followsCaseAndOrder()
    {
        const QString script =
            QString("CREATE TABLE Item (id int PRIMARY KEY, QTY int, name varchar(5), memo text);")
            + Other;
        const QList<DriftEntry> drift = driftTo(script);
        QCOMPARE(listed(drift), "changed Item item hub, changed Item QTY item");
        VERIFY_OK(accept(drift));
        QCOMPARE(stageTerms(), "id int32=id, name string(5)=name, qty int32=QTY, memo string=memo");
        QCOMPARE(listed(driftTo(script)), "");
    }

    void leavesOutWhatIsNotSelected()
    {
        QCOMPARE(driftTo(QString(Item) + "CREATE TABLE a (n int); CREATE TABLE b (n int);").size(),
                 3);
        m_discovery.origin.exclude = QStringList{"oth*"};
        m_discovery.origin.unselected = QStringList{"a"};
        QCOMPARE(listed(findDrift(m_project, m_system, m_discovery)), "added b");
    }

    void acceptingOnlySomeCannotPassTheLimitOfColumns()
    {
        QString script = "CREATE TABLE a (n int";
        for (int column = 1; column < MaxSourceColumns; ++column)
            script += QString(", c%1 int").arg(column);
        m_discovery = *readScriptText(script + ')');
        m_discovery.sources.first().systemId = m_system;
        VERIFY_OK(putSource(m_project, m_discovery.sources.first()));
        QList<DriftEntry> drift = driftTo(script.replace("(n int", "(m date") + ')');
        drift.removeIf([](const DriftEntry &entry) { return entry.kind != DriftKind::Added; });
        QVERIFY(accept(drift).error().message.contains("4,096"));
    }

    void aRefusalChangesNothing()
    {
        const Project before = m_project;
        QList<DriftEntry> drift = driftTo(QString(Item) + "CREATE TABLE a (n int);");
        drift.last().erase = true;
        QVERIFY(accept(drift).error().message.contains("while the Stage 'other' reads it"));
        QVERIFY(m_project == before);
    }
};

STAGEWRIGHT_TEST(DriftTest)
#include "drift_test.moc"
