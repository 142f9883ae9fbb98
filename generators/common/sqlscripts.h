#pragma once

#include "generators/generator.h"

// What the platforms share that are deployed by SQL scripts with helper objects.
namespace generators {

// Each named as its template and role. Before the objects deploy schema, log and `helperScripts`,
// and after them `lastScripts`, release-windows and grants. The user runs deploy, adopt, run-all
// and clean-up. A View has no release-windows or clean-up.
QList<SharedFile> sqlScripts(const ProjectPlan &plan, const QStringList &helperScripts,
                             const QStringList &lastScripts = {});

// Each helper object's qualified name under its own, which must be a string literal.
Variables helperVariables(const model::Target &target, std::initializer_list<const char *> names);

// A generator whose SQL files are rewritten where the platform's clients would misread them.
template<typename Sql>
class ScriptGenerator : public Sql
{
public:
    using Sql::Sql;

    Files ownedFiles(const Plan &plan, const Templates &templates) const final
    {
        return readyForClients(Sql::ownedFiles(plan, templates));
    }

    Files projectFiles(const ProjectPlan &plan, const QList<GeneratedFile> &ownedFiles,
                       const Templates &templates) const override
    {
        return readyForClients(Sql::projectFiles(plan, ownedFiles, templates));
    }

protected:
    virtual QString textForClients(const GeneratedFile &script) const = 0;

private:
    Files readyForClients(Files files) const
    {
        if (!files)
            return files;
        for (GeneratedFile &file : *files) {
            if (file.language == Language::Sql)
                file.text = textForClients(file);
        }
        return files;
    }
};

} // namespace generators
