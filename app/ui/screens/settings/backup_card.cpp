#include "app/ui/screens/settings/backup_card.h"

#include <QDir>

#include "app/ui/common/dialog.h"
#include "app/ui/common/label.h"
#include "app/ui/common/questions.h"
#include "geometry/input_error.h"

namespace orime {

BackupCard::BackupCard(Profile& profile) : Card(tr("Your progress")), profile_(profile) {
    auto* backUp = new Button(tr("Back up…"));
    auto* restore = new Button(tr("Restore…"));
    connect(backUp, &Button::clicked, this, [this] {
        const QString name = "orime-" + QDate::currentDate().toString(Qt::ISODate) + ".orime-backup";
        Questions::chooseFileToSave(this, tr("Back up your progress"), QDir::home().filePath(name),
                                    [this](const QString& path) { backUpTo(path); });
    });
    connect(restore, &Button::clicked, this, [this] {
        Questions::chooseFileToOpen(this, tr("Restore a backup"), {},
                                    [this](const QString& path) { restoreFrom(path); });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(
        Label::paragraph(tr("A backup is one file. It holds your private key too, so keep it to yourself.")),
        1);
    row->addWidget(backUp);
    row->addWidget(restore);
    content()->addLayout(row);
}

void BackupCard::backUpTo(const QString& path) {
    try {
        profile_.backUpTo(path);
        Dialog::tell(this, tr("Backed up"), QDir::toNativeSeparators(path));
    } catch (const InputError& error) {
        Dialog::tell(this, tr("Not backed up"), error.what());
    }
}

void BackupCard::restoreFrom(const QString& path) {
    Questions::confirm(
        this, tr("Restore this backup?"),
        tr("It takes the place of your present progress, which is kept aside in the profile's folder."),
        tr("Restore"), [this, path] {
            try {
                profile_.restoreFrom(path);
                Dialog::tell(this, tr("Restored"), QDir::toNativeSeparators(path));
            } catch (const InputError& error) {
                Dialog::tell(this, tr("Not restored"), error.what());
            }
        });
}

} // namespace orime
