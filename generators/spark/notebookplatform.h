#pragma once

#include "generators/spark/python.h"
#include "generators/spark/sparksql.h"

namespace generators {

// A platform on which notebooks deploy and load: Databricks and Fabric Lakehouse.
class NotebookPlatform : public SparkSql
{
public:
    // Adds the accesses `files` and `jdbc` to the descriptor. `folder` holds its own templates.
    NotebookPlatform(model::Descriptor descriptor, const QString &folder,
                     const QString &secretStem);

    model::ObjectKinds objectsFor(const model::ObjectShape &shape) const override;
    void refine(Plan &plan) const override;
    Steps sourceCheck(const Plan &plan) const override;
    void adjustLoad(const Plan &plan, Steps &steps) const override;
    Host host(const model::Target &target) const override;
    // That of a Python function.
    QString routineName(const model::Target &target, RoutineKind kind) const override;
    QList<model::Finding> check(const Plan &plan) const override;
    Files ownedFiles(const Plan &plan, const Templates &templates) const override;
    Files projectFiles(const ProjectPlan &plan, const QList<GeneratedFile> &ownedFiles,
                       const Templates &templates) const override;

    Files withSelfTest(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                       Variables variables, const Templates &templates) const override;

    QString quoted(const QString &name) const override;
    QString sourceValue(const Plan &plan, const PlannedSource &source,
                        const model::SourceTerm &term, const Column &column) const override;
    QString variableName(const QString &name, const Plan *loader) const override;
    QString heldName(const QString &variable) const override;
    sql::Query readInto(sql::Query query) const override;

    // Python that gives the secret whose name a source system's variable holds.
    virtual QString secretCall(const model::Target &target, const model::SourceSystem &system,
                               const QString &variable) const = 0;

protected:
    // The notebook in the product's own form, then the files that go with it. `file.path` has no
    // extension yet, and `identity` stays the same when the notebook is renamed.
    virtual QList<GeneratedFile> notebookFiles(GeneratedFile file, const QString &identity,
                                               const QList<NotebookCell> &cells) const = 0;
    // How a notebook in `folder` refers to another, whose path has no extension.
    virtual QString notebookReference(const QString &folder, const QString &path,
                                      const QString &name) const = 0;
    virtual void addPlatformVariables(const model::Target &target, Variables &variables) const = 0;
    // Whether a project of so many objects has its loaders as plain Python, which runs inside
    // STG_RunAll.
    virtual bool carriesLoaders(qsizetype projectSize) const;
    // Where a notebook cannot read the objects' files: those that bring them to it.
    virtual Files carriers(const ProjectPlan &plan, const QList<GeneratedFile> &ownedFiles,
                           const Templates &templates, Variables &variables) const;

    QList<SharedFile> sharedFiles(const ProjectPlan &plan) const override;

    // A rendered template as a plain file, or as a notebook with the files that go with it.
    Files filesFrom(GeneratedFile file, const QString &identity,
                    const model::Result<QString> &rendered) const;

private:
    void addNotebookVariables(const model::Target &target, const QString &folder,
                              Variables &variables) const;
    void addFileLists(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                      Variables &variables) const;
};

const Generator &databricks();
const Generator &fabricLakehouse();

} // namespace generators
