#pragma once

#include <QStringList>

namespace model {

// The first `length` hexadecimal digits of the text's SHA-256.
QString stableHash(const QString &text, int length);

// `*` and `?` are wildcards; case is ignored.
bool matchesPattern(QStringView name, QStringView pattern);
bool matchesAnyPattern(QStringView name, const QStringList &patterns);

// The first `{word}` of a pattern that is none of `known`, with its braces; empty if there is none.
QString unknownPlaceholder(const QString &pattern, const QStringList &known);

// Windows takes a file of such a name, with any extension, for a device.
bool isWindowsDeviceName(const QString &name);

// A file or folder name that is safe on every system and different for different names.
// Plain names stay as they are; others get `_` for odd characters, and a hash.
QString safeFileName(const QString &name);

} // namespace model
