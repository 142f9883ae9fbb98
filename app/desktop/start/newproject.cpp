#include "app/desktop/start/newproject.h"

#include "app/desktop/help/helppage.h"
#include "app/desktop/settings/preferences.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/widgets/cardbutton.h"
#include "app/desktop/widgets/formdialog.h"
#include "app/desktop/widgets/labels.h"
#include "app/desktop/widgets/modelboxes.h"
#include "app/desktop/widgets/pathfield.h"
#include "app/operations/samples.h"
#include "model/editing/change.h"
#include "model/names.h"
#include "model/storage/projectfolder.h"

#include <QButtonGroup>
#include <QDir>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

namespace desktop {

namespace {

// The ids in the group are the architectures.
QLayout *createArchitectureCards(QButtonGroup *group)
{
    using model::Architecture;
    const QList<std::tuple<Architecture, const char *, QString>> cards{
        {Architecture::Stage, "layers", Tr::tr("Only lands the sources' rows.")},
        {Architecture::DataStore, "clock-history", Tr::tr("Keeps each table's history.")},
        {Architecture::DataVault, "diagram-3", Tr::tr("Hubs, Links and Satellites.")},
        {Architecture::Dimensional, "star", Tr::tr("Facts amid their dimensions.")}};
    auto *grid = new QGridLayout;
    for (const auto &[architecture, iconName, detail] : cards) {
        auto *card =
            new CardButton(icon(iconName, Color::Accent), model::titleOf(architecture), detail);
        card->setCheckable(true);
        card->setChecked(architecture == Architecture::Stage);
        card->setMinimumWidth(250);
        grid->addWidget(card, grid->count() / 2, grid->count() % 2);
        group->addButton(card, int(architecture));
    }
    return grid;
}

QString folderNameOf(const QString &projectName)
{
    // What Windows does not allow in a name, and the dot that would hide the folder.
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\x00-\x1f]|^\.|\.$)");
    const QString name = projectName.trimmed().replace(unsafe, "_");
    return model::isWindowsDeviceName(name.section('.', 0, 0)) ? '_' + name : name;
}

} // namespace

QString askForNewProject(QWidget *parent)
{
    FormDialog dialog(parent, Tr::tr("New Project"), Tr::tr("Create"),
                      Tr::tr("A project is a folder of small text files, made to be kept in Git. "
                             "Platform and architecture can be changed at any time."));
    setHelpPage(&dialog, "desktop.md");
    dialog.setMinimumWidth(680);
    auto *name = new QLineEdit(model::freeName("Warehouse", [](const QString &candidate) {
        return QDir(projectsFolder()).exists(candidate);
    }));
    name->setObjectName("name");
    name->selectAll();
    auto *location = new PathField("location", Tr::tr("Location"));
    location->setPath(projectsFolder());
    QLabel *preview = hintLabel();
    preview->setWordWrap(false);
    preview->setMinimumWidth(80);
    ChoiceBox *platform = platformBox("platform");
    auto *architecture = new QButtonGroup(&dialog);
    dialog.form()->addRow(Tr::tr("Name"), name);
    dialog.form()->addRow(Tr::tr("Platform"), platform);
    dialog.form()->addRow(Tr::tr("Architecture"), createArchitectureCards(architecture));
    dialog.form()->addRow(Tr::tr("Location"), location);
    dialog.form()->addRow(QString(), preview);

    const auto folder = [&] { return QDir(location->path()).filePath(folderNameOf(name->text())); };
    const auto showFolder = [&] { preview->setText(QDir::toNativeSeparators(folder())); };
    showFolder();
    QObject::connect(name, &QLineEdit::textChanged, &dialog, showFolder);
    QObject::connect(location, &PathField::changed, &dialog, showFolder);

    const bool isCreated = dialog.run([&]() -> model::Status {
        if (model::Status status = model::checkName(name->text()); !status)
            return status;
        if (location->path().isEmpty())
            return model::Error{Tr::tr("Choose a location for the project.")};
        const auto created = model::ProjectFolder::create(
            folder(), model::Project::create(name->text().trimmed(), platform->value(),
                                             model::Architecture(architecture->checkedId())));
        if (!created)
            return created.error();
        setProjectsFolder(location->path());
        return {};
    });
    return isCreated ? folder() : QString();
}

model::Result<QString> placeSample(const QString &key)
{
    const QString folder = QDir(projectsFolder()).filePath("Samples/" + key);
    if (!model::ProjectFolder::isProject(folder)) {
        if (const model::Status status = operations::copySample(key, folder); !status)
            return status.error();
    }
    return folder;
}

} // namespace desktop
