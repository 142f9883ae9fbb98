#include "generators/generatedfile.h"

namespace generators {

QList<GeneratedFile> inDeploymentOrder(const QList<GeneratedFile> &sharedFiles,
                                       const QList<GeneratedFile> &objectFiles)
{
    enum Place : std::uint8_t { Shared, Check, Object, Last, NotDeployed, Count };
    std::array<QList<const GeneratedFile *>, Count> places;
    for (const GeneratedFile &file : sharedFiles) {
        const Place deployed = file.deploysLast ? Last : Shared;
        places.at(file.deploys ? deployed : NotDeployed) << &file;
    }
    for (const GeneratedFile &file : objectFiles)
        places.at(file.role == CheckRole ? Check : Object) << &file;
    QList<GeneratedFile> ordered;
    ordered.reserve(sharedFiles.size() + objectFiles.size());
    for (const QList<const GeneratedFile *> &files : places) {
        for (const GeneratedFile *file : files)
            ordered << *file;
    }
    return ordered;
}

QStringView withoutByteOrderMark(const QString &text)
{
    return QStringView(text).sliced(text.startsWith(QChar::ByteOrderMark) ? 1 : 0);
}

} // namespace generators
