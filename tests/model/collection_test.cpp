#include "model/project.h"
#include "tests/support/testing.h"

using namespace model;

class CollectionTest : public QObject
{
    Q_OBJECT

private slots:
    void findsByNameAndReference()
    {
        Collection<Source> sources;
        sources.put({"a", "erp", "dbo", "Item"});
        sources.put({"b", "crm", "dbo", "ITEM"});
        QCOMPARE(sources.named("item").size(), 2);
        sources.put({"b", "erp", "dbo", "Order"});
        QCOMPARE(sources.named("item").size(), 1);
        QCOMPARE(sources.referring("erp").size(), 2);
        QVERIFY(sources.referring("crm").isEmpty());
        sources.remove("a");
        QCOMPARE(sources.size(), 1);
        QVERIFY(sources.named("item").isEmpty());
    }

    void listsInTheOrderOfEveryOtherList()
    {
        const QStringList names{"b", "A", "a", "_x", "Ä", "ä", "ß", "SS",  "İ",
                                "i", "ς", "Σ", "ｚ", "𐐀", "𐐨", "😀", "a b", ""};
        Collection<ModelObject> stages;
        for (const QString &name : names)
            stages.put({.id = QString::number(names.size() - stages.size()), .name = name});
        const QList<Ref<ModelObject>> all = stages.all();
        QCOMPARE(all.size(), names.size());
        QVERIFY(std::is_sorted(all.begin(), all.end(), [](const auto &left, const auto &right) {
            return comesBefore(left->name, left->id, right->name, right->id);
        }));
    }

    void revisionsAreIndependentAndTellTheirChanges()
    {
        Project before = Project::create("p", "sqlserver");
        before.sources.put({"source", "erp", "dbo", "Item"});
        before.objects.put({.id = "kept", .name = "kept"});
        before.objects.put({.id = "gone", .name = "gone"});
        before.objects.put(
            {.id = "reads", .name = "reads", .dataflows = {{.sets = {{.sources = {{"source"}}}}}}});
        Project after = before;
        QVERIFY(Changes::between(before, after).isEmpty());

        after.objects.remove("gone");
        after.sources.put({"source", "erp", "dbo", "Article"});
        const Changes changes = Changes::between(before, after);
        QCOMPARE(changes.objects, QSet<Id>{"gone"});
        QCOMPARE(changes.affectedObjects(after), (QSet<Id>{"gone", "reads"}));
        QCOMPARE(before.sources.find("source")->name, "Item");
    }
};

STAGEWRIGHT_TEST(CollectionTest)
#include "collection_test.moc"
