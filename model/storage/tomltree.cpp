#include "model/storage/tomltree.h"

#include "model/tr.h"

#include <QStringDecoder>
#include <QThreadStorage>

// What the parser asserts or assumes is false for some malformed files, which it goes on to refuse.
#include <toml++/impl/preprocessor.h>
#undef TOML_ASSERT_ASSUME
#define TOML_ASSERT_ASSUME(condition)
#include <toml++/toml.h>

namespace model::storage {
namespace {

// The parser limits nested values, but not dotted keys, which it also follows by recursion.
constexpr int MaxKeyDepth = 32;

// The position of the last character of the string or comment that begins at `start`.
qsizetype endOfQuoted(const QByteArray &content, qsizetype start)
{
    const char opener = content.at(start);
    if (opener == '#') {
        const qsizetype lineEnd = content.indexOf('\n', start);
        return (lineEnd < 0 ? content.size() : lineEnd) - 1;
    }
    const auto runAt = [&](qsizetype position) {
        qsizetype end = position;
        while (end < content.size() && content.at(end) == opener)
            ++end;
        return end - position;
    };
    const bool isLong = runAt(start) >= 3;
    for (qsizetype index = start + (isLong ? 3 : 1); index < content.size(); ++index) {
        const char character = content.at(index);
        if (character == '\\' && opener == '"')
            ++index;
        else if (!isLong && (character == opener || character == '\n'))
            return index;
        else if (character == opener && runAt(index) >= 3)
            return index + runAt(index) - 1;
    }
    return content.size();
}

std::optional<Error> findDeepKey(const QByteArray &content)
{
    int dots = 0;
    for (qsizetype index = 0; index < content.size(); ++index) {
        const char character = content.at(index);
        if (character == '"' || character == '\'' || character == '#') {
            index = endOfQuoted(content, index);
        } else if (character == '\n' || character == ',') {
            dots = 0;
        } else if (character == '.' && ++dots > MaxKeyDepth) {
            return Error{Tr::tr("Keys are nested more than %1 deep.").arg(MaxKeyDepth),
                         {},
                         int(content.first(index).count('\n')) + 1};
        }
    }
    return std::nullopt;
}

QString fromView(std::string_view text)
{
    // Qt drops a byte-order mark at the start, which is part of the value here.
    const QString rest = QString::fromUtf8(text.data(), qsizetype(text.size()));
    return text.starts_with("\xef\xbb\xbf") ? QChar(QChar::ByteOrderMark) + rest : rest;
}

using RecentTexts = std::array<std::pair<std::string, QString>, 1024>;

// Names and types come again and again, and one copy of each saves a sixth of a project's memory.
QString sharedText(const std::string &text, RecentTexts &recent)
{
    constexpr std::size_t Longest = 64;

    if (text.empty() || text.size() > Longest)
        return fromView(text);
    auto &known = recent.at(std::hash<std::string>()(text) % recent.size());
    if (known.first != text)
        known = {text, fromView(text)};
    return known.second;
}

TomlNode converted(const toml::node &node, RecentTexts &recent)
{
    TomlNode result{TomlNode::Kind::Other, int(node.source().begin.line)};
    if (const auto *text = node.as_string()) {
        result.kind = TomlNode::Kind::Text;
        result.text = sharedText(text->get(), recent);
    } else if (const auto *table = node.as_table()) {
        result.kind = TomlNode::Kind::Table;
        result.children.reserve(table->size());
        for (const auto &[key, value] : *table)
            result.children.emplace_back(converted(value, recent)).key = key.str();
    } else if (const auto *list = node.as_array()) {
        result.kind = TomlNode::Kind::List;
        result.children.reserve(list->size());
        for (const toml::node &item : *list)
            result.children.push_back(converted(item, recent));
    } else if (const auto *integer = node.as_integer()) {
        result.kind = TomlNode::Kind::Integer;
        result.text = QString::number(integer->get());
    } else if (const auto *flag = node.as_boolean()) {
        result.kind = TomlNode::Kind::Flag;
        result.text = flag->get() ? QStringLiteral("true") : QStringLiteral("false");
    }
    return result;
}

} // namespace

QString TomlNode::keyText() const
{
    return fromView(key);
}

QByteArray asPlainUtf8(const QByteArray &content)
{
    const auto encoding = QStringConverter::encodingForData(content);
    if (!encoding)
        return content;
    if (*encoding == QStringConverter::Utf8)
        return content.sliced(3);
    return QString(QStringDecoder(*encoding).decode(content)).toUtf8();
}

std::optional<Error> findMergeMarker(const QByteArray &content)
{
    const qsizetype position = ('\n' + content).indexOf("\n<<<<<<<");
    if (position < 0)
        return std::nullopt;
    return Error{Tr::tr("The file holds an unresolved merge conflict. Keep one side and remove the "
                        "marker lines."),
                 {},
                 int(content.first(position).count('\n')) + 1};
}

Result<TomlNode> parseToml(const QByteArray &content)
{
    const QByteArray text = asPlainUtf8(content);
    if (const auto deepKey = findDeepKey(text))
        return *deepKey;
    // Not thread_local: MinGW may free its memory before it runs the destructor.
    static QThreadStorage<RecentTexts> recent;
    try {
        return converted(toml::parse(std::string_view(text.constData(), std::size_t(text.size()))),
                         recent.localData());
    } catch (const toml::parse_error &error) {
        return findMergeMarker(text).value_or(
            Error{Tr::tr("This is not valid TOML. %1").arg(fromView(error.description())),
                  {},
                  int(error.source().begin.line)});
    }
}

} // namespace model::storage
