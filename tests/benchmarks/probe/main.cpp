// Times what no command does by itself, for the scripts in the folder above, and prints JSON.

#include "app/desktop/graph/drawing/dependencydiagram.h"
#include "app/desktop/settings/preferences.h"
#include "generators/registry.h"
#include "model/storage/projectfolder.h"
#include "tests/benchmarks/probe/timing.h"
#include "tests/benchmarks/probe/windowprobe.h"
#include "tests/support/anytype.h"

#include <QApplication>
#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextStream>

#include <sys/resource.h>

namespace probe {
namespace {

double peakMegabytes()
{
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return double(usage.ru_maxrss) / 1000;
}

void print(const QJsonObject &figures)
{
    QTextStream(stdout) << QJsonDocument(figures).toJson();
}

// With cards, it includes collecting them from the project.
std::function<void()> layoutOf(const QString &path, bool withCards)
{
    const model::Result<model::ProjectFolder> folder = model::ProjectFolder::open(path);
    require(folder);
    const model::Project &project = folder->project();
    const auto target = generators::targetFor(project.settings, {}, {});
    require(target);
    const model::Id view = project.defaultView()->id;
    const generators::Layout graph = desktop::DependencyDiagram(project, *target, view).layout();
    if (withCards)
        return [=] { const desktop::DependencyDiagram diagram(project, *target, view); };
    return [=] { const generators::Layout layout(graph.nodes(), graph.edges()); };
}

// A layout is over before the machine's speed changes, so the two projects take turns.
void probeLayouts(const QStringList &arguments)
{
    constexpr int Turns = 50;
    constexpr int SmallRunsInATurn = 10;
    const bool withCards = arguments.value(4) == "cards";
    const std::function<void()> small = layoutOf(arguments.at(2), withCards);
    const double smallMegabytes = peakMegabytes();
    const std::function<void()> large = layoutOf(arguments.value(3), withCards);
    double smallSeconds = 0;
    double largeSeconds = 0;
    for (int turn = 0; turn < Turns; ++turn) {
        for (int run = 0; run < SmallRunsInATurn; ++run)
            smallSeconds += secondsOf(small) / (Turns * SmallRunsInATurn);
        largeSeconds += secondsOf(large) / Turns;
    }
    print({{"small", QJsonArray{smallSeconds, smallMegabytes}},
           {"large", QJsonArray{largeSeconds, peakMegabytes()}}});
}

// Each Stage gets an object of the next type, with its parents.
model::Project withVault(model::Project project)
{
    project.settings.architecture = model::Architecture::DataVault;
    QList<model::ObjectType> types = model::objectTypes().sliced(1);
    types.removeIf([](const model::ObjectType &type) {
        return !type.isOfferedIn(model::Architecture::DataVault);
    });
    const QList<model::Ref<model::ModelObject>> stages = project.objects.all();
    for (qsizetype index = 0; index < stages.size(); ++index)
        testing::addObjectOf(project, types.at(index % types.size()), stages.at(index)->id);
    return project;
}

void probeProject(const QStringList &arguments)
{
    model::Result<model::ProjectFolder> folder = model::ProjectFolder();
    double seconds = secondsOf([&] { folder = model::ProjectFolder::open(arguments.at(2)); });
    require(folder);
    const model::Project &project = folder->project();
    if (arguments.at(1) == "save") {
        seconds =
            secondsOf([&] { require(model::ProjectFolder::create(arguments.value(3), project)); });
    } else if (arguments.at(1) == "grow") {
        require(model::ProjectFolder::create(arguments.value(3), withVault(project)));
    }
    print({{"seconds", seconds}, {"megabytes", peakMegabytes()}});
}

void probeWindow(const QStringList &arguments)
{
    const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    QApplication::setOrganizationName("Stagewright");
    desktop::Preferences{desktop::ThemeMode::Light, "en"}.apply();
    WindowProbe window(arguments.at(2));
    if (arguments.at(1) == "edits") {
        print(window.edits());
    } else if (arguments.at(1) == "frames") {
        print(window.frames(arguments.value(3) == "model"));
    } else {
        print({{"readyAt", double(QDateTime::currentMSecsSinceEpoch()) / 1000},
               {"megabytes", peakMegabytes()}});
    }
}

} // namespace
} // namespace probe

int main(int argc, char **argv)
{
    const QString work = argc > 2 ? argv[1] : "";
    if (QStringList{"open", "save", "grow"}.contains(work)) {
        const QCoreApplication application(argc, argv);
        probe::probeProject(QCoreApplication::arguments());
    } else if (work == "layouts") {
        const QCoreApplication application(argc, argv);
        probe::probeLayouts(QCoreApplication::arguments());
    } else if (QStringList{"ready", "edits", "frames"}.contains(work)) {
        const QApplication application(argc, argv);
        probe::probeWindow(QCoreApplication::arguments());
    } else {
        QTextStream(stderr)
            << "Usage: benchmark_probe WORK PROJECT [COPY | LARGE [cards] | model]\n";
        return 2;
    }
    return 0;
}
