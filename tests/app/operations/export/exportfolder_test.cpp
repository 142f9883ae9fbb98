#include "app/operations/export.h"
#include "tests/support/anytype.h"
#include "tests/support/itemproject.h"
#include "tests/support/paths.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

using namespace model;
using namespace operations;
using namespace testing;

class ExportFolderTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_root;
    Project m_project;

    QString path(const QString &file = {}) const { return m_root->filePath("out/" + file); }

    Status exportNow(const Progress &progress = {}) const
    {
        const auto plan = planExport(m_project, {path()});
        return plan ? writeExport(*plan, progress) : Status(plan.error());
    }

    QMap<QString, QByteArray> contents() const
    {
        QMap<QString, QByteArray> files;
        QDirIterator entries(m_root->path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                             QDirIterator::Subdirectories);
        while (entries.hasNext()) {
            const QFileInfo entry = entries.nextFileInfo();
            files.insert(entry.filePath(), entry.isFile() ? readFile(entry.filePath()) : "folder");
        }
        return files;
    }

    void renameStage(const QString &name)
    {
        modify(m_project.objects, ItemStage, [&](ModelObject &stage) { stage.name = name; });
    }

private slots:
    void init()
    {
        m_root.emplace();
        m_project = itemProject();
    }

    void anEditRewritesOnlyItsOwnFiles()
    {
        VERIFY_OK(exportNow());
        QVERIFY(planExport(m_project, {path()})->changes.isEmpty());
        modify(m_project.objects, ItemStage,
               [](ModelObject &stage) { stage.terms[2].hidden = true; });
        const auto plan = planExport(m_project, {path()});
        QCOMPARE(plan->changes.size(), 7);
        QCOMPARE(plan->changes.at(4).path, "deploy.sql");
        QCOMPARE(plan->changes.at(5).path, "run-all.sql");
        QCOMPARE(plan->changes.last().path, "manifest.json");
        const QList<FileChange> changes = plan->changes.first(4);
        for (const FileChange &change : changes)
            QVERIFY(change.kind == FileChange::Kind::Changed
                    && change.path.startsWith("stages/item/"));
    }

    void theManifestIsOneDocumentWhateverTheNames()
    {
        m_project.settings.name = R"("objects": [)";
        VERIFY_OK(exportNow());
        const QByteArray text = readFile(path("manifest.json"));
        const QJsonDocument manifest = QJsonDocument::fromJson(text);
        QCOMPARE(manifest.toJson(), text);
        QCOMPARE(manifest["project"].toString(), m_project.settings.name);
        QVERIFY(manifest["objects"].toArray().size() > 1);
    }

    // Code is written as validation goes, so also for an object whose parent turns out broken.
    void anErrorInAnyObjectExportsNothing()
    {
        for (const ObjectType &type : objectTypes().sliced(1)) {
            Project whole = m_project;
            whole.settings.architecture = type.architectures.constFirst();
            addObjectOf(whole, type, ItemStage);
            QVERIFY2(!planExport(whole, {path()})->changes.isEmpty(), qPrintable(type.key));
            const QList<Ref<ModelObject>> objects = whole.objects.all();
            for (const Ref<ModelObject> &object : objects) {
                Project broken = whole;
                modify(broken.objects, object->id, [](ModelObject &own) { own.dataflows.clear(); });
                const auto plan = planExport(broken, {path()});
                QVERIFY2(hasErrors(plan->findings) && plan->changes.isEmpty(),
                         qPrintable(type.key + " with a broken " + object->type));
            }
        }
    }

    void removesItsOwnFilesAndNoOthers()
    {
        VERIFY_OK(exportNow());
        writeFile(path("stages/item/notes.txt"), "mine");
        renameStage("article");
        VERIFY_OK(exportNow());
        QCOMPARE(QDir(path("stages/item")).entryList(QDir::Files), QStringList{"notes.txt"});
        renameStage("part");
        VERIFY_OK(exportNow());
        QVERIFY(!QDir(path("stages/article")).exists());
    }

    void followsANameThatChangesOnlyInCase()
    {
        VERIFY_OK(exportNow());
        const QStringList earlier = QDir(path("stages/item")).entryList(QDir::Files);
        renameStage("ITEM");
        // Where case counts, hard links give each file both paths, as Windows does.
        if (QDir().mkdir(path("stages/ITEM"))) {
            for (const QString &file : earlier) {
                const QFileInfo existing(path("stages/item/" + file));
                const QFileInfo link(path("stages/ITEM/" + QString(file).replace("item", "ITEM")));
                std::filesystem::create_hard_link(existing.filesystemFilePath(),
                                                  link.filesystemFilePath());
            }
        }
        VERIFY_OK(exportNow());
        QCOMPARE(QDir(path("stages/ITEM")).entryList(QDir::Files).size(), earlier.size());
        QVERIFY(planExport(m_project, {path()})->changes.isEmpty());
    }

    void refusesAndChangesNothing_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("message");
        QTest::newRow("the user's file")
            << "stages/item/STG_ST_item.sql" << QByteArray("mine") << "did not write";
        QTest::newRow("a file for a folder") << "stages" << QByteArray("mine") << "Cannot write";
        QTest::newRow("another manifest")
            << "manifest.json" << QByteArray("{}") << "not the manifest";
        QTest::newRow("a merge marker")
            << "manifest.json" << QByteArray("{\n<<<<<<< HEAD") << "manifest.json:2";
        QTest::newRow("a path outside")
            << "manifest.json"
            << QByteArray(R"({"platform": "x", "objects": [{"file": "../mine"}]})") << "leads out";
    }

    void refusesAndChangesNothing()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QString, message);
        writeFile(path(file), content);
        writeFile(path("../mine"), "mine");
        const auto before = contents();
        const Status status = exportNow();
        QVERIFY2(!status && status.error().toString().contains(message),
                 qPrintable(status.error().toString()));
        QCOMPARE(contents(), before);
    }

    void knowsItsProjectByIdOrName()
    {
        VERIFY_OK(exportNow());
        m_project.settings.name = "renamed";
        VERIFY_OK(exportNow());
        m_project.settings.id = "built again";
        VERIFY_OK(exportNow());
        const auto before = contents();
        m_project.settings.id = "other";
        m_project.settings.name = "other";
        QVERIFY(exportNow().error().message.contains("'renamed'"));
        QCOMPARE(contents(), before);
        VERIFY_OK(writeExport(*planExport(m_project, {.folder = path(), .isForced = true})));
        VERIFY_OK(exportNow());
    }

    void neitherReplacesNorRemovesAnEditByHand()
    {
        VERIFY_OK(exportNow());
        const QString file = path("stages/item/STG_ST_item.sql");
        writeFile(file, readFile(file).replace("\n", "\r\n"));
        VERIFY_OK(exportNow());
        writeFile(file, readFile(file) + "-- mine");
        const auto before = contents();
        QCOMPARE(exportNow().error().file, file);
        renameStage("article");
        QCOMPARE(exportNow().error().file, file);
        QCOMPARE(contents(), before);
        VERIFY_OK(writeExport(*planExport(m_project, {.folder = path(), .isForced = true})));
        QVERIFY(!QFile::exists(file));
    }

    void cancelLeavesTheFolderAsItWas()
    {
        VERIFY_OK(exportNow());
        const auto before = contents();
        renameStage("article");
        std::stop_source stop;
        QVERIFY(!exportNow({stop.get_token(), [&](qint64 done, qint64, const QString &) {
                                if (done == 5)
                                    stop.request_stop();
                            }}));
        QCOMPARE(contents(), before);
    }

    void errorsStopItUnlessTheyLieOutsideTheView()
    {
        m_project.objects.put({"broken", "broken"});
        m_project.views.put({"view", "Items", false, {ItemStage}});
        QVERIFY(!exportNow());
        QVERIFY(contents().isEmpty());
        const auto plan = planExport(m_project, {.folder = path(), .view = "items"});
        VERIFY_OK(writeExport(*plan));
        QCOMPARE(plan->objectCount, 4);
        QVERIFY(!QFile::exists(path("clean-up.sql")));
    }
};

STAGEWRIGHT_TEST(ExportFolderTest)
#include "exportfolder_test.moc"

#include <filesystem>
