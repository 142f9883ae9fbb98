#include "model/names.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace model {
namespace {

// Leaves room for a hash and an extension within the usual 255 bytes.
constexpr qsizetype MaxFileNameBytes = 160;
constexpr int FileNameHashLength = 8;

} // namespace

bool isWindowsDeviceName(const QString &name)
{
    if (name.size() > 4)
        return false;
    const QString upper = name.toUpper();
    const bool isPort = upper.startsWith("COM") || upper.startsWith("LPT");
    return (isPort && upper.back().isDigit()) || upper == "CON" || upper == "PRN" || upper == "AUX"
           || upper == "NUL";
}

QString stableHash(const QString &text, int length)
{
    const QByteArray hash = QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.toHex().left(length));
}

bool matchesPattern(QStringView name, QStringView pattern)
{
    // Qt's wildcard conversion gives `[` and `/` a meaning, and names may hold both.
    qsizetype inName = 0;
    qsizetype inPattern = 0;
    qsizetype afterStar = -1;
    qsizetype starEnd = 0;
    while (inName < name.size()) {
        const QChar wanted = inPattern < pattern.size() ? pattern.at(inPattern) : QChar();
        if (wanted == '*') {
            afterStar = ++inPattern;
            starEnd = inName;
        } else if (inPattern < pattern.size()
                   && (wanted == '?' || wanted.toCaseFolded() == name.at(inName).toCaseFolded())) {
            ++inPattern;
            ++inName;
        } else if (afterStar >= 0) {
            inPattern = afterStar;
            inName = ++starEnd;
        } else {
            return false;
        }
    }
    return pattern.sliced(inPattern).count('*') == pattern.size() - inPattern;
}

bool matchesAnyPattern(QStringView name, const QStringList &patterns)
{
    return std::any_of(patterns.begin(), patterns.end(),
                       [&](const QString &pattern) { return matchesPattern(name, pattern); });
}

QString unknownPlaceholder(const QString &pattern, const QStringList &known)
{
    static const QRegularExpression placeholder(R"(\{[\w.-]+\})");
    for (auto matches = placeholder.globalMatch(pattern); matches.hasNext();) {
        if (QString found = matches.next().captured(); !known.contains(found))
            return found;
    }
    return {};
}

QString safeFileName(const QString &name)
{
    QString safe = name.left(MaxFileNameBytes);
    // A leading hyphen would pass for an option, and two for a comment in a script that names the
    // file.
    QChar previous = u'-';
    for (QChar &character : safe) {
        if (!character.isLetterOrNumber() && (character != u'-' || previous == u'-'))
            character = u'_';
        previous = character;
    }
    while (safe.toUtf8().size() > MaxFileNameBytes)
        safe.chop(1);
    if (safe == name && !safe.isEmpty() && !isWindowsDeviceName(safe))
        return safe;
    return safe + '_' + stableHash(name, FileNameHashLength);
}

} // namespace model
