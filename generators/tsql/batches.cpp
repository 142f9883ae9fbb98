#include "generators/tsql/batches.h"

#include <QHash>
#include <QRegularExpression>

namespace generators {
namespace {

// Follows literals, quoted names and nested comments from line to line.
class BatchScanner
{
public:
    // Call it for each line in turn.
    bool endsBatch(QStringView line)
    {
        if (m_closing == 0 && m_commentDepth == 0
            && line.trimmed().compare(u"GO", Qt::CaseInsensitive) == 0)
            return true;
        const char16_t *text = line.utf16();
        for (qsizetype at = 0; at < line.size(); ++at) {
            const char16_t next = at + 1 < line.size() ? text[at + 1] : u'\0';
            if (m_closing == 0 && m_commentDepth == 0 && text[at] == u'-' && next == u'-')
                break;
            at += takesBoth(text[at], next) ? 1 : 0;
        }
        return false;
    }

private:
    bool takesBoth(char16_t character, char16_t next)
    {
        if (m_closing != 0) {
            const bool isDoubled = character == m_closing && next == m_closing;
            if (character == m_closing && !isDoubled)
                m_closing = 0;
            return isDoubled;
        }
        const bool opens = character == u'/' && next == u'*';
        if (opens || (m_commentDepth > 0 && character == u'*' && next == u'/')) {
            m_commentDepth += opens ? 1 : -1;
            return true;
        }
        if (m_commentDepth == 0 && (character == u'\'' || character == u'"' || character == u'['))
            m_closing = character == u'[' ? u']' : character;
        return false;
    }

    char16_t m_closing = 0;
    int m_commentDepth = 0;
};

// Matches where a text must be cut: inside `$(`, and in front of what could pass for a command.
const QRegularExpression &clientMarks()
{
    static const QRegularExpression marks(
        R"((?<=\$)(?=\()|(?<=[\r\n])(?=[^\S\r\n]*(?::|!!|(?:go|exit|quit|reset|ed)\b)))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return marks;
}

// Nearly no script does, and this finds that out in one pass without a copy.
bool mayMisleadClients(QStringView script)
{
    if (script.contains(u"$(") || script.contains(u'\r'))
        return true;
    static constexpr std::array<QStringView, 7> commands{u":",    u"!!",    u"go", u"exit",
                                                         u"quit", u"reset", u"ed"};
    BatchScanner scanner;
    for (const QStringView line : script.tokenize(u'\n')) {
        const auto startsLine = [start = line.trimmed()](QStringView command) {
            return !start.isEmpty() && start.front().toLower() == command.front()
                   && start.startsWith(command, Qt::CaseInsensitive);
        };
        if (!scanner.endsBatch(line) && std::any_of(commands.begin(), commands.end(), startsLine))
            return true;
    }
    return false;
}

} // namespace

QString unicodeLiteral(const QString &text)
{
    QString escaped = QString(text).replace('\'', "''");
    // The server takes a backslash and a line break for a continuation, and drops one such pair.
    if (escaped.contains('\\')) {
        static const QRegularExpression continuation(R"(\\(\r?\n))");
        escaped.replace(continuation, R"(\\\1\1)");
    }
    return "N'" + escaped + '\'';
}

bool isAscii(const QString &text)
{
    return text.toUtf8().size() == text.size();
}

QString withByteOrderMark(const QString &text)
{
    return isAscii(text) ? text : QChar(QChar::ByteOrderMark) + text;
}

QString narrowestLiteral(const QString &text)
{
    return unicodeLiteral(text).sliced(isAscii(text) ? 1 : 0);
}

QStringList batchesOf(const QString &script)
{
    QStringList batches{QString()};
    BatchScanner scanner;
    const QStringView text = withoutByteOrderMark(script);
    for (const QStringView line : text.tokenize(u'\n')) {
        if (scanner.endsBatch(line))
            batches << QString();
        else
            batches.last().append(line).append('\n');
    }
    for (QString &batch : batches)
        batch = batch.trimmed();
    batches.removeAll(QString());
    return batches;
}

QString shieldedFromClients(const QString &script)
{
    if (!mayMisleadClients(script))
        return script;
    QStringList batches = batchesOf(script);
    bool isChanged = false;
    for (QString &batch : batches) {
        QStringList pieces = batch.split(clientMarks());
        if (pieces.size() == 1)
            continue;
        for (QString &piece : pieces)
            piece = unicodeLiteral(piece);
        batch = "-- Sent as a string, because sqlcmd would take a part of this text for its own.\n"
                "EXEC ("
                + pieces.join(" + ") + ");";
        isChanged = true;
    }
    return isChanged ? batches.join("\nGO\n\n") + "\nGO\n" : script;
}

QString withFilesIncluded(const QString &script, const QList<GeneratedFile> &files)
{
    constexpr QStringView IncludeCommand = u":r ";
    QHash<QStringView, QStringView> texts;
    qsizetype size = script.size() + 1;
    for (const GeneratedFile &file : files) {
        texts.insert(file.path, withoutByteOrderMark(file.text));
        size += file.text.size();
    }
    // It is as large as the rest of the export, so it is neither grown nor copied.
    QString whole;
    whole.reserve(size);
    for (const QStringView line : withoutByteOrderMark(script).tokenize(u'\n')) {
        whole += line.startsWith(IncludeCommand)
                     ? texts.value(line.sliced(IncludeCommand.size()), line)
                     : line;
        whole += '\n';
    }
    whole = std::move(whole).trimmed();
    whole += '\n';
    return withByteOrderMark(whole);
}

} // namespace generators
