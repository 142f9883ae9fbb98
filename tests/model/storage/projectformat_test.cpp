#include "model/editing/change.h"
#include "model/storage/projectfolder.h"
#include "model/storage/sampleloads.h"
#include "tests/support/folders.h"
#include "tests/support/paths.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace model;
using namespace testing;

// format1/ and format2/ use every key of their formats. Projects like them exist, so they must
// never be changed.
class ProjectFormatTest : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_directory;
    QString m_folder;
    FolderContent m_original;

    QString path(const QString &file) const { return m_folder + '/' + file; }

    // From the message about an unknown key, which is put into each table in turn.
    QSet<QString> keysThatTheReaderKnows() const
    {
        static const QRegularExpression tableStart(R"(\A|^\[.*\n|\{ )",
                                                   QRegularExpression::MultilineOption);
        static const QRegularExpression listed(R"(The keys here are: (.*)\.)");
        QSet<QString> keys;
        for (auto file = m_original.cbegin(); file != m_original.cend(); ++file) {
            for (auto tables = tableStart.globalMatch(QString(*file)); tables.hasNext();) {
                const QRegularExpressionMatch table = tables.next();
                const char *entry = table.captured() == "{ " ? "unknown = 1, " : "unknown = 1\n";
                writeFile(path(file.key()),
                          QString(*file).insert(table.capturedEnd(), entry).toUtf8());
                const Status status = file.key() == SampleLoadsFileName
                                          ? statusOf(readSampleLoads(m_folder))
                                          : statusOf(ProjectFolder::open(m_folder));
                const QStringList names = listed.match(status.error().message)
                                              .captured(1)
                                              .split(", ", Qt::SkipEmptyParts);
                keys += QSet<QString>(names.begin(), names.end());
            }
            writeFile(path(file.key()), *file);
        }
        return keys;
    }

    void useFormat(const QString &name)
    {
        m_folder = QDir(m_directory.emplace().path()).canonicalPath() + "/project";
        m_original = contentOf(testPath("model/storage/" + name));
        writeContent(m_folder, m_original);
    }

private slots:
    void init() { useFormat("format1"); }

    void readsEveryKey()
    {
        const auto folder = ProjectFolder::open(m_folder);
        VERIFY_OK(folder);
        Project expected{
            {"Every key",
             "sqlserver",
             Architecture::DataVault,
             {{Role::Increment, "ST_{name}_Increment"},
              {Role::IncrementSource, "ST_{name}_IncrementSource"},
              {Role::FormatFile, "ST_{name}_FormatFile"},
              {Role::RawData, "ST_{name}_RawData"},
              {Role::RawDataLoader, "ST_{name}_RawDataLoader"},
              {Role::Stream, "ST_{name}_Stream"},
              {Role::Source, "ST_{name}_Source"},
              {Role::Deduplication, "ST_{name}_Deduplication"},
              {Role::Storage, "ST_{name}"},
              {Role::Loader, "ST_{name}_Loader"},
              {Role::Result, "ST_{name}_Out"},
              {Role::Task, "ST_{name}_Task"}},
             {{"dev"}, {"prod", {{"platform", "snowflake"}, {"stage.schema", "landing"}}}},
             {{"money", {TypeKind::Decimal, 20, 4}}, {"oracle:number", {TypeKind::Int64}}},
             {{"sqlserver/result", "-- Ours\n"}},
             "Every key"}};
        const Origin origin{OriginKind::Ddl,
                            {QDir::cleanPath(path("../scripts/erp.sql")), path("more.sql")},
                            "DSN=erp",
                            {"dbo.*"},
                            {"tmp*"},
                            {"dbo.Log"},
                            {{"delimiter", ";"}}};
        expected.systems.put(
            {"erp", "erp", Dialect::SqlServer, Access::OpenQuery, "Erp", origin, {"rowguid"}});
        expected.systems.put({"drop", "drop", Dialect::Generic, Access::Files});
        expected.sources.put({"item",
                              "erp",
                              "dbo",
                              "Item",
                              SourceKind::View,
                              "Two\nlines, \"quoted\"",
                              {{"Id", {TypeKind::Int32}, "int", false, 1, "Größe"},
                               {.name = "Version",
                                .type = {TypeKind::Binary, 8},
                                .isRowVersion = true,
                                .vanished = true}},
                              {},
                              QList<SampleRow>{{{"Id", "0040"}, {"Version", ""}}, {}},
                              true});
        const FileLayout layout{FileFormat::Delimited,
                                path("data/sales"),
                                "sales",
                                "*.csv",
                                "\t",
                                "'",
                                RowEnd::CrLf,
                                Encoding::Windows1252,
                                true,
                                false,
                                3,
                                true,
                                ",",
                                ".",
                                "dd.MM.yyyy"};
        expected.sources.put(
            {"sales",
             "drop",
             {},
             "sales",
             SourceKind::File,
             {},
             {{.name = "day", .type = {TypeKind::Date}, .fromFolder = true, .format = "yyyyMMdd"}},
             layout,
             QList<SampleRow>()});
        const DataflowSet set{
            "Set1",
            {{"item", "s1", JoinKind::Inner, {}, {"Version"}},
             {"sales", "s2", JoinKind::Left, {"1 = 1", "sqlserver", {{"oracle", "2 = 2"}}}}},
            {"s1.Id > 0", "sqlserver", {{"snowflake", "s1.ID > 0"}}},
            {{"BG_IncrementalFilter",
              {.expression = {"s1.Id + 1", "sqlserver", {{"oracle", "s1.ID + 1"}}}}},
             {"Id", {"s1", "Id", {}, ""}}}};
        expected.objects.put({"stage",
                              "Item",
                              "Items",
                              {{"deduplication", "partition"}, {"sort-order", "Id desc"}},
                              {{"Id", {TypeKind::Int32}, false, true, false, false, "The key"},
                               {"day", {TypeKind::Date}, true, false, true, true}},
                              DataType{TypeKind::Int64},
                              {{"Flow", {set, {"Set2"}}}},
                              {{{}, "Other"}}});
        expected.readers.put({"hub", "HubItem", ReaderType::Hub, "All items", {{"stage", {"Id"}}}});
        expected.views.put({"default", "Default", true, {"sales"}, {{"hub", {5, 6}}}});
        expected.views.put({"items", "Items", false, {"stage"}, {{"stage", {-20, 40}}}});
        QVERIFY(folder->project() == expected);

        const auto loads = readSampleLoads(m_folder);
        VERIFY_OK(loads);
        QCOMPARE(loads->size(), 1);
        QCOMPARE(loads->first().at, "2026-10-28T08:00:00Z");
        QCOMPARE(loads->first().description, "First");
        QCOMPARE(loads->first().rows.value("item"), (QList<SampleRow>{{{"Id", "1"}}}));
    }

    void readsEveryKeyOfFormat2()
    {
        useFormat("format2");
        const auto folder = ProjectFolder::open(m_folder);
        VERIFY_OK(folder);
        const Project &project = folder->project();
        QCOMPARE(project.settings.id, "Every key");
        QCOMPARE(project.settings.hashAlgorithm, HashAlgorithm::Md5);
        QCOMPARE(project.settings.hashRules, HashRules::AutomateDv);
        QCOMPARE(project.settings.harmlessKeys, QStringList{"Compression"});
        QVERIFY(project.settings.schedules
                == (QList<Schedule>{{{}, "30 4 * * *"}, {"fast", "@hourly", "Asia/Tokyo"}}));
        const Ref<Source> item = project.sources.find("item");
        QCOMPARE(item->partitionOf, "dbo.Items");
        QVERIFY(item->foreignKeys == (QList<ForeignKey>{{{"Id"}, "dbo", "Good", {"No"}, true}}));
        QVERIFY(item->uniqueKeys == QList<UniqueKey>{UniqueKey{{"Version"}}});
        QVERIFY(item->rejectedKeys == (QList<ForeignKey>{{{"Id"}, {}, "Other", {"Id"}}}));
        const DataflowSet set{.sources = {{"stage"}},
                              .mappings = {{"BG_SourceSystem", {"s1", "BG_SourceSystem"}},
                                           {"FK_Own_Id", {"s1", "Id"}},
                                           {"Id", {"s1", "Id"}}},
                              .id = "697f1862d9c3"};
        const ModelObject satellite{.id = "657434040a16",
                                    .name = "Item",
                                    .terms = {{.name = "Id",
                                               .type = {TypeKind::Int32},
                                               .description = "The key",
                                               .id = "03ac4b60e6d7",
                                               .historization = Historization::Scd1,
                                               .aggregate = true}},
                                    .dataflows = {{.sets = {set}}},
                                    .relationships = {{"ddd8112f5635", "Own", "4be07c1a92d3"}},
                                    .type = "satellite"};
        QVERIFY(*project.objects.find(satellite.id) == satellite);
        QCOMPARE(project.objects.find("ddd8112f5635")->properties.value("key-case"), "upper");
    }

    // A new key needs a new format, with a project of its own here.
    void theProjectAndTheManualHaveEveryKey()
    {
        QByteArrayList files = m_original.values();
        useFormat("format2");
        files << m_original.values();
        const QString project = files.join();
        const QString manual = readFile(testPath("../docs/project-format.md"));
        const QSet<QString> keys = keysThatTheReaderKnows();
        QVERIFY(keys.contains("on-variants") && keys.contains("rows") && keys.contains("task"));
        for (const QString &key : keys) {
            const QRegularExpression use(R"((^|[ .[]))" + key + R"(( =|\]))",
                                         QRegularExpression::MultilineOption);
            QVERIFY2(project.contains(use), qPrintable(key));
            QVERIFY2(manual.contains(QRegularExpression("[`.[]" + key + "[`\\]]")),
                     qPrintable(key));
        }
    }

    void writesTheSameBytes()
    {
        useFormat("format2");
        const auto folder = ProjectFolder::open(m_folder);
        VERIFY_OK(folder);
        QVERIFY(QDir(m_folder).removeRecursively());
        VERIFY_OK(ProjectFolder::create(m_folder, folder->project()));
        QCOMPARE(differingFiles(m_original, contentOf(m_folder)),
                 (QStringList{".gitignore", SampleLoadsFileName}));
    }

    void readsFilesAsEditorsSaveThem_data()
    {
        QTest::addColumn<QString>("encoding");
        for (const char *encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"})
            QTest::newRow(encoding) << encoding;
    }

    void readsFilesAsEditorsSaveThem()
    {
        QFETCH(QString, encoding);
        const auto clean = ProjectFolder::open(m_folder);
        for (auto file = m_original.cbegin(); file != m_original.cend(); ++file) {
            QStringEncoder encoder(qPrintable(encoding), QStringEncoder::Flag::WriteBom);
            writeFile(path(file.key()),
                      encoder.encode(QString::fromUtf8(*file).replace("\n", "\r\n")));
        }
        writeFile(path("stages/Item.toml.orig"), "left by a merge");
        writeFile(path("stages/.#Item.toml"), "an editor's lock");
        const auto folder = ProjectFolder::open(path("stagewright.toml"));
        VERIFY_OK(folder);
        QVERIFY(folder->project() == clean->project());
    }

    void namesFileLineAndCause_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const char *stage = "stages/Item.toml";
        QTest::newRow("newer") << "stagewright.toml"
                               << "format = 1"
                               << "future = 1\nformat = 3" << 2 << "newer version";
        QTest::newRow("no format") << "stagewright.toml"
                                   << "format = 1"
                                   << "" << 1 << "'format'";
        QTest::newRow("merge") << stage << "[properties]"
                               << "<<<<<<< HEAD\n[properties]\n=======\n>>>>>>> b" << 11
                               << "merge conflict";
        QTest::newRow("merge in template") << "templates/sqlserver/result.mustache"
                                           << "Ours"
                                           << "a\n<<<<<<< HEAD" << 2 << "merge conflict";
        QTest::newRow("misspelt key") << stage << "name = \"day\""
                                      << "nmae = \"day\"" << 8 << "'nmae' is unknown";
        QTest::newRow("unknown section") << stage << "[properties]"
                                         << "[extras]" << 11 << "'extras' is unknown";
        QTest::newRow("missing key") << stage << ", type = \"date\""
                                     << "" << 8 << "'type' is missing";
        QTest::newRow("misspelt value") << stage << "\"left\""
                                        << "\"lfet\"" << 22 << "inner, left";
        QTest::newRow("misspelt property value")
            << stage << "\"partition\""
            << "\"partiton\"" << 12 << "none, distinct, partition";
        QTest::newRow("unknown type") << stage << "description = \"Items\""
                                      << "type = \"hbu\"" << 3 << "stage, store-entity";
        QTest::newRow("wrong kind") << stage << "hidden = true"
                                    << "hidden = \"yes\"" << 8 << "true or false";
        QTest::newRow("fraction") << stage << "\"Id desc\""
                                  << "0.1" << 13 << "in quotes";
        QTest::newRow("open quote") << stage << "\"Items\""
                                    << "\"Items" << 3 << "not valid TOML";
        QTest::newRow("key twice") << stage << "description = \"Items\""
                                   << "name = \"x\"" << 3 << "not valid TOML";
        for (const char *line : {"[!]", "a = [}", "a = 1979-05-27T:", "a = 1é"})
            QTest::newRow(line) << stage << "description = \"Items\"" << line << 3
                                << "not valid TOML";
        QTest::newRow("mapped twice") << stage << "BG_IncrementalFilter"
                                      << "Id" << 29 << "mapped twice";
        QTest::newRow("id twice") << stage << "id = \"stage\""
                                  << "id = \"hub\"" << 1 << "readers/HubItem.toml";
        QTest::newRow("large number") << "views/Items.toml"
                                      << "-20"
                                      << "9999999999" << 7 << "too large";
        QTest::newRow("deep key") << stage << "[properties]"
                                  << '[' + QString("a.").repeated(200000) + "a]" << 11 << "nested";
        QTest::newRow("deep list")
            << stage << "[\"Other\"]" << QString(200000, '[') << 5 << "nested";
        QTest::newRow("large file") << stage << "Items" << QString(17 << 20, 'x') << 0 << "16 MB";
    }

    void namesFileLineAndCause()
    {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, cause);
        replaceInFile(path(file), from.toUtf8(), to.toUtf8());
        const auto folder = ProjectFolder::open(m_folder);
        QVERIFY(!folder);
        QVERIFY2(folder.error().message.contains(cause), qPrintable(folder.error().message));
        QCOMPARE(folder.error().file, path(file));
        QTEST(folder.error().line, "line");
    }

    void takesNoLetterForABlank()
    {
        replaceInFile(path("stages/Item.toml"), R"("Items")", "\"\"\"\\\n  Étagères\"\"\"");
        const auto folder = ProjectFolder::open(m_folder);
        VERIFY_OK(folder);
        QCOMPARE(folder->project().objects.find("stage")->description, "Étagères");
    }

    void damagedFilesOpenOrSayWhere()
    {
        useFormat("format2");
        QRandomGenerator random(1);
        const QByteArray characters = "[]{}=.,\"'#\\\n\r\t -+_0eT:\xc3\xa4\xff";
        const QStringList files = m_original.keys();
        for (int round = 0; round < 600; ++round) {
            const QString &file = files.at(random.bounded(files.size()));
            QByteArray content = m_original.value(file);
            for (int change = 0; change < 3; ++change)
                content.replace(random.bounded(content.size()), random.bounded(3),
                                characters.mid(random.bounded(characters.size()), 1));
            writeFile(path(file), content);
            const auto folder = ProjectFolder::open(m_folder);
            QVERIFY2(folder || (folder.error().line > 0 && folder.error().file == path(file)),
                     content.constData());
            writeFile(path(file), m_original.value(file));
        }
    }
};

STAGEWRIGHT_TEST(ProjectFormatTest)
#include "projectformat_test.moc"
