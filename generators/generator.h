#pragma once

#include "generators/generatedfile.h"
#include "generators/routines/host.h"
#include "generators/spelling.h"
#include "generators/templates/templates.h"
#include "model/finding.h"

namespace model {
struct Timetable;
}

namespace generators {

using Files = model::Result<QList<GeneratedFile>>;

// A file of no single model object, and the template that lays it out.
struct SharedFile
{
    QString templateName;
    GeneratedFile file;
};

// A platform that writes code. Instances are immutable and shared between threads.
class Generator : public model::Platform, public Spelling
{
public:
    // `templateFolders` lie below generators/: the platform's, then its family's. Each holds
    // templates/<name>.mustache. generators/common comes last by itself.
    Generator(model::Descriptor descriptor, QStringList templateFolders);

    Templates templates(const model::ProjectSettings &settings) const;

    // Which variant of the user's expressions applies.
    virtual QString expressionKey(const model::Target &target) const;
    // The platform's last word on a plan.
    virtual void refine(Plan &plan) const;
    // And on the steps of its load.
    virtual void adjustLoad(const Plan &plan, Steps &steps) const;
    // Those that fail it if the table's type changes a copied value. By default they read the
    // source view again, after the fill, so that a value that came meanwhile is seen too.
    virtual Steps sourceCheck(const Plan &plan) const;
    // Whether deployment makes the object in the database.
    virtual bool deploys(const PlannedObject &object) const;

    // Where its shared routines run, and what they are called there: by default like STG_BeginRun.
    virtual Host host(const model::Target &target) const;
    virtual QString routineName(const model::Target &target, RoutineKind kind) const;
    virtual QString routinePath(const model::Target &target, RoutineKind kind) const;
    // The type with which a routine declares a variable.
    virtual QString slotType(const Slot &slot) const;

    // What only this platform objects to. Validation fills in each finding's object.
    virtual QList<model::Finding> check(const Plan &plan) const;

    // When a job of the platform starts, in its words; or why it cannot start just then. By
    // default it has no jobs.
    virtual model::Result<Variables> jobTimes(const model::Target &target,
                                              const model::Timetable &timetable) const;

    // By default one file per object, from the template named as its role's key. Where there are
    // such templates, `begin-deployment` goes into the first that deploys and `finish-deployment`
    // into the last, and an object with history gets a file from `check` before them.
    virtual Files ownedFiles(const Plan &plan, const Templates &templates) const;
    // By default those of sharedFiles(). `ownedFiles` are in the order of deployment.
    virtual Files projectFiles(const ProjectPlan &plan, const QList<GeneratedFile> &ownedFiles,
                               const Templates &templates) const;

    // Only where the target has a layout: the export in it, from the files of the two functions
    // above in the order of deployment.
    virtual Files inLayout(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                           const Templates &templates) const;

    // The files of a self-test's model, and what plays them: by default a SQL script.
    virtual Files withSelfTest(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                               Variables variables, const Templates &templates) const;

    // For a live connection: the statements of a file that deploys, each to be sent by itself.
    // Empty where the platform is not deployed that way.
    virtual QStringList statementsOf(const QString &script) const;
    // The statement that loads an object and gives the row count as its last result's first value.
    // Both arguments are SQL, and may be NULL.
    virtual QString loaderCall(const Plan &plan, const QString &loadTimestamp,
                               const QString &runId) const;

protected:
    // The default is <folderOf()>/<object>.sql.
    virtual void place(const Plan &plan, const PlannedObject &object, GeneratedFile &file) const;
    virtual void addPlanVariables(const Plan &plan, Variables &variables) const;
    virtual QList<SharedFile> sharedFiles(const ProjectPlan &plan) const;
    virtual void addProjectVariables(const ProjectPlan &plan, Variables &variables) const;

    // A whole script, as the self-test's script can hold it and go on after it.
    virtual QString asPartOfScript(const QString &script) const;

    // Fails the load if the query, from outgrownValueIn(), finds a value.
    static Steps failureOn(sql::Query query);

    // A file for each, from the template named as its role's key.
    Files objectFiles(const Plan &plan, const QList<PlannedObject> &objects, Variables &variables,
                      const Templates &templates) const;
    // The object's file, placed and described for the manifest, without its text.
    GeneratedFile fileOf(const Plan &plan, const PlannedObject &object) const;

private:
    QStringList m_templateFolders;
};

// The folder of a model object's files, such as `stages/x` or `rawvault/hub/x`.
QString folderOf(const model::ModelObject &object);

// Every target's platform is a Generator.
const Generator &generatorOf(const model::Target &target);

} // namespace generators
