#pragma once

#include "model/id.h"
#include "model/role.h"

#include <cstdint>
#include <vector>

namespace generators {

enum class Language : std::uint8_t { Sql, Python, Jinja, Yaml, Json, Xml, Markdown, Text };

// The role of the file that refuses a change which would cost an object's history.
inline constexpr auto CheckRole = "check";
// Of the script that lets the next deployment take over another project's objects.
inline constexpr auto AdoptRole = "adopt";
// Of the scripts that deploy everything and load everything, and of the export's README.
inline constexpr auto DeployRole = "deploy";
inline constexpr auto RunAllRole = "run-all";
inline constexpr auto ReadmeRole = "readme";
// Of the shared file that forgets the inputs of objects which the project no longer has.
inline constexpr auto ReleaseWindowsRole = "release-windows";
// Of the one that gives the environment's roles their rights.
inline constexpr auto GrantsRole = "grants";

struct GeneratedFile
{
    // Relative, with forward slashes.
    QString path;
    Language language = Language::Sql;
    QString text = {};

    // The key of a Role, or for a file of no single model object a word such as "schema" or
    // "run-all". A file without a role is no object of the manifest; it only accompanies one.
    QString role = {};
    QString name = {};
    model::ObjectKind kind = model::ObjectKind::File;
    QStringList inputs = {};
    // Whether deployment runs it.
    bool deploys = false;
    // Of a shared file: after all objects, so that a refused deployment leaves it as it was.
    bool deploysLast = false;
    // The model object, its type and its schema; empty for a file of no single one.
    model::Id ownerId = {};
    QString ownerName = {};
    QString type = {};
    QString schema = {};
    // On one file of each model object: changes with any of the object's code.
    QString codeDigest = {};
    // Where a layout has joined several objects' files in this one: those, for the manifest.
    std::vector<GeneratedFile> parts = {};
};

// Shared files, all checks, the objects, the shared files that deploy last, and those that do not
// deploy.
QList<GeneratedFile> inDeploymentOrder(const QList<GeneratedFile> &sharedFiles,
                                       const QList<GeneratedFile> &objectFiles);

QStringView withoutByteOrderMark(const QString &text);

} // namespace generators
