#include "model/storage/systemfiles.h"

#include <QFileInfo>

#ifdef Q_OS_WIN
#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

#include <io.h>
#include <qt_windows.h>
#else
#include <filesystem>
#include <unistd.h>
#endif

namespace model::storage {

bool isLink(const QString &path)
{
    const QFileInfo entry(path);
    return entry.isSymbolicLink() || entry.isJunction();
}

#ifdef Q_OS_WIN

namespace {

// MAX_PATH, less the room that Windows keeps for a file in a folder.
constexpr qsizetype LongestPlainPath = 247;
constexpr std::chrono::seconds HeldFileTimeout(2);
constexpr int HeldFileRetryMs = 20;

std::wstring widePath(const QString &path)
{
    return systemPath(path).toStdWString();
}

std::error_code errorUnless(bool hasSucceeded)
{
    return {hasSucceeded ? 0 : int(GetLastError()), std::system_category()};
}

// Virus scanners and indexers hold a file open for a moment after it was written.
template<typename Change>
std::error_code onceReleased(const Change &change)
{
    const QDeadlineTimer deadline(HeldFileTimeout);
    while (true) {
        const std::error_code error = errorUnless(change());
        const bool isHeld =
            error.value() == ERROR_SHARING_VIOLATION || error.value() == ERROR_ACCESS_DENIED;
        if (!isHeld || deadline.hasExpired())
            return error;
        QThread::msleep(HeldFileRetryMs);
    }
}

} // namespace

QString systemPath(const QString &path)
{
    QString whole = QDir::toNativeSeparators(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (whole.size() <= LongestPlainPath)
        return whole;
    return whole.startsWith(uR"(\\)") ? R"(\\?\UNC)" + whole.mid(1) : R"(\\?\)" + whole;
}

std::error_code replaceFile(const QString &from, const QString &to)
{
    return onceReleased([&] {
        return MoveFileExW(widePath(from).c_str(), widePath(to).c_str(), MOVEFILE_REPLACE_EXISTING);
    });
}

std::error_code removeDiskFile(const QString &path)
{
    return QFileInfo::exists(path)
               ? onceReleased([&] { return DeleteFileW(widePath(path).c_str()); })
               : std::error_code();
}

std::error_code makeFolders(const QString &path)
{
    return errorUnless(QDir().mkpath(path));
}

void removeFolderTree(const QString &path)
{
    if (isLink(path))
        QDir().rmdir(path);
    else
        QDir(path).removeRecursively();
}

bool isSameFile(const QString &path, const QString &otherPath)
{
    return QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(otherPath);
}

bool flushToDisk(QFileDevice &file)
{
    return _commit(file.handle()) == 0;
}

FileStamp stampOf(const QString &path)
{
    WIN32_FILE_ATTRIBUTE_DATA data{};
    if (!GetFileAttributesExW(widePath(path).c_str(), GetFileExInfoStandard, &data))
        return {};
    const auto joined = [](DWORD high, DWORD low) { return qint64(quint64(high) << 32 | low); };
    return {joined(data.nFileSizeHigh, data.nFileSizeLow),
            joined(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime)};
}

#else

namespace {

std::filesystem::path standardPath(const QString &path)
{
    return path.toStdU16String();
}

} // namespace

QString systemPath(const QString &path)
{
    return path;
}

std::error_code replaceFile(const QString &from, const QString &to)
{
    std::error_code error;
    std::filesystem::rename(standardPath(from), standardPath(to), error);
    return error;
}

std::error_code removeDiskFile(const QString &path)
{
    std::error_code error;
    std::filesystem::remove(standardPath(path), error);
    return error;
}

std::error_code makeFolders(const QString &path)
{
    std::error_code error;
    // Mostly only the last is missing, and then nothing needs to be looked up.
    if (!std::filesystem::create_directory(standardPath(path), error))
        std::filesystem::create_directories(standardPath(path), error);
    return error;
}

void removeFolderTree(const QString &path)
{
    std::error_code ignored;
    std::filesystem::remove_all(standardPath(path), ignored);
}

bool isSameFile(const QString &path, const QString &otherPath)
{
    std::error_code missing;
    return std::filesystem::equivalent(standardPath(path), standardPath(otherPath), missing);
}

bool flushToDisk(QFileDevice &file)
{
    return ::fsync(file.handle()) == 0;
}

// Unlike QFileInfo, this does not look up the time zone for each file.
FileStamp stampOf(const QString &path)
{
    const std::filesystem::path file = standardPath(path);
    std::error_code ignored;
    return {qint64(std::filesystem::file_size(file, ignored)),
            qint64(std::filesystem::last_write_time(file, ignored).time_since_epoch().count())};
}

#endif

} // namespace model::storage
