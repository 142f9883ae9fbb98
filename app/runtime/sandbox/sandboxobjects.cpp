#include "app/runtime/sandbox/sandboxobjects.h"

#include "app/runtime/loading/interpreter.h"
#include "app/runtime/sandbox/readterms.h"
#include "generators/routines/load.h"
#include "generators/sqlite/sqlite.h"
#include "model/objecttype.h"

#include <QSet>

namespace runtime {
namespace {

model::Error errorOf(const Deployable &object, const model::Error &error)
{
    return {error.toString(), {}, 0, model::shortestName(*object.plan.owner)};
}

model::Status beyondSqlite(const model::Status &status)
{
    if (status)
        return status;
    return model::Error{Tr::tr("An expression, filter or join is beyond SQLite, which the sandbox "
                               "runs on: %1. Give it a variant for 'sqlite'.")
                            .arg(status.error().message)};
}

// First the copies of its Sources, except for those in `copied`, and then its own objects.
QList<Definition> definitionsOf(const model::Project &project, const Deployable &object,
                                QSet<model::Id> &copied)
{
    QList<Definition> definitions;
    for (const generators::PlannedSet &set : object.plan.sets) {
        for (const generators::PlannedSource &source : set.sources) {
            if (source.object || copied.contains(source.source->id))
                continue;
            copied << source.source->id;
            const ReadTerms terms = readTermsOf(project, *source.source);
            const generators::SourceCopy copy = generators::sourceCopyOf(source, &terms);
            definitions << Definition{copy.name, copy.definition};
        }
    }
    // An increment table keeps the columns of the user's ranges while its object is on Auto.
    for (const generators::GeneratedFile &file : object.files) {
        definitions << Definition{file.name, file.text,
                                  object.plan.history
                                      || file.role == keyOf(model::Role::Increment)};
    }
    return definitions;
}

QString sourceViewOf(const Deployable &object)
{
    const generators::PlannedObject *view = object.plan.object(model::Role::Source);
    return view ? view->name : QString();
}

model::Status complete(Connection &connection, const Deployable &object)
{
    // SQLite looks at a view's names only when it is read.
    if (const QString view = sourceViewOf(object); !view.isEmpty()) {
        if (const model::Status read =
                connection.execute("SELECT * FROM " + connection.quoted(view) + " LIMIT 0");
            !read)
            return beyondSqlite(read);
    }
    const generators::Plan &plan = object.plan;
    if (!plan.history || !plan.history->hasGhost())
        return {};
    Frame frame;
    return Interpreter(connection, {plan.target})
        .run({generators::step::run(generators::addGhostOf(plan))}, frame);
}

} // namespace

model::Status putObjects(Connection &connection, SandboxSchema &schema,
                         const model::Project &project, const QList<Deployable> &objects,
                         const model::Progress &progress)
{
    QList<Definition> definitions;
    QList<const Deployable *> owners;
    QSet<model::Id> copied;
    for (const Deployable &object : objects) {
        definitions << definitionsOf(project, object, copied);
        owners.resize(definitions.size(), &object);
    }
    qsizetype current = 0;
    qint64 done = 0;
    const model::Status put = schema.putAll(definitions, [&](qsizetype index) {
        current = index;
        if (index == 0 || owners.at(index) != owners.at(index - 1))
            progress.report(done++, objects.size(),
                            model::shortestName(*owners.at(index)->plan.owner));
        return progress.isCancelled() ? model::Progress::cancellation() : model::Status();
    });
    if (!put && !progress.isCancelled()) {
        const Deployable &owner = *owners.at(current);
        const bool isSourceView = definitions.at(current).name == sourceViewOf(owner);
        return errorOf(owner, (isSourceView ? beyondSqlite(put) : put).error());
    }
    for (const Deployable &object : objects) {
        if (progress.isCancelled())
            return model::Progress::cancellation();
        if (const model::Status completed = complete(connection, object); !completed)
            return errorOf(object, completed.error());
    }
    return {};
}

} // namespace runtime
