#include "app/ui/screens/settings/backup_card.h"

#include <QDir>
#include <QTimer>

#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/dialog.h"
#include "app/ui/common/questions.h"

namespace orime {
namespace {

/// Says that the work goes on, and gives the call that says how it ended. Both dialogs are the window's,
/// since the player may leave Settings meanwhile.
Backups::Done showTransfer(QWidget* window, const QString& path, const QString& going,
                           const std::function<QString(bool isDone)>& ending) {
    const QString shownPath = QDir::toNativeSeparators(path);
    const QPointer<Dialog> waiting = new Dialog(going, window);
    waiting->content()->addWidget(Label::paragraph(shownPath));
    waiting->open();
    return [=](const Transfer& transfer) {
        if (waiting) {
            waiting->close();
        }
        // Later, since a restored language is about to close every dialog and make the screens anew.
        QTimer::singleShot(0, window, [=] {
            const bool isDone = transfer.fault.isEmpty();
            Dialog::tell(window, ending(isDone),
                         isDone ? (QStringList{shownPath} + transfer.notes).join("\n\n") : transfer.fault);
        });
    };
}

} // namespace

BackupCard::BackupCard(Backups& backups) : Card(tr("Your progress")), backups_(backups) {
    auto* backUp = new Button(tr("Back up…"));
    auto* choose = new Button(tr("Restore…"));
    connect(backUp, &Button::clicked, this, [this] {
        const QString name = "orime-" + QDate::currentDate().toString(Qt::ISODate) + ".orime-backup";
        Questions::chooseFileToSave(this, tr("Back up your progress"), QDir::home().filePath(name),
                                    [this](const QString& path) { backUpTo(path); });
    });
    connect(choose, &Button::clicked, this, [this] {
        Questions::chooseFileToOpen(this, tr("Restore a backup"), {},
                                    [this](const QString& path) { restoreFrom(path); });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(
        Label::paragraph(tr("A backup is one file. It holds your private key too, so keep it to yourself.")),
        1);
    row->addWidget(backUp);
    row->addWidget(choose);
    content()->addLayout(row);
}

void BackupCard::backUpTo(const QString& path) {
    backups_.backUp(path, window(), showTransfer(window(), path, tr("Backing up…"), [](bool isDone) {
                        return isDone ? tr("Backed up") : tr("Not backed up");
                    }));
}

void BackupCard::restoreFrom(const QString& path) {
    backups_.inspect(path, this, [this, path](const BackupOwner& owner) {
        if (owner.fault.isEmpty()) {
            askHow(path, owner);
        } else {
            Dialog::tell(this, tr("Not restored"), owner.fault);
        }
    });
}

void BackupCard::askHow(const QString& path, const BackupOwner& owner) {
    // In the order of Restoring.
    const QStringList ways{tr("Merge"), tr("Replace")};
    const QStringList meanings{
        tr("Its stars, wins, dailies and packs are added to yours."),
        tr("It takes the place of your present progress, which is kept aside in the profile's folder.")};
    auto* dialog = new Dialog(owner.name.isEmpty() ? tr("Restore this backup?")
                                                   : tr("Restore this backup of “%1”?").arg(owner.name),
                              this);
    auto* way = new RadioGroup(tr("How to restore"), ways, static_cast<int>(Restoring::Merge));
    const QString text = QString("%1: %2\n\n%3: %4").arg(ways[0], meanings[0], ways[1], meanings[1]);
    dialog->content()->addWidget(dialog->explanation(text));
    dialog->content()->addWidget(way);
    dialog->addButton(tr("Cancel"));
    dialog->addButton(tr("Restore"), Button::Kind::Primary, [this, dialog, way, path, owner] {
        dialog->close();
        const auto how = static_cast<Restoring>(way->current());
        owner.hasOtherIdentity ? askWho(path, owner, how) : restore(path, how, Identity::Keep);
    });
    dialog->open();
}

void BackupCard::askWho(const QString& path, const BackupOwner& owner, Restoring how) {
    auto* dialog = new Dialog(tr("Is this your own backup?"), this);
    const QString who = owner.alias.isEmpty()
                            ? tr("It holds a player’s key for %1.").arg(owner.server)
                            : tr("It holds the key of “%1” on %2.").arg(owner.alias, owner.server);
    dialog->content()->addWidget(dialog->explanation(
        who + ' ' + tr("If you take it, your dailies are sent as theirs, and you are in their groups.")));
    dialog->addButton(tr("Cancel"));
    for (const auto& [text, kind, identity] :
         {std::tuple(tr("Take the key"), Button::Kind::Plain, Identity::Take),
          {tr("Leave the key out"), Button::Kind::Primary, Identity::Keep}}) {
        dialog->addButton(text, kind, [this, dialog, path, how, chosen = identity] {
            dialog->close();
            restore(path, how, chosen);
        });
    }
    dialog->open();
}

void BackupCard::restore(const QString& path, Restoring how, Identity identity) {
    backups_.restore(path, how, identity, window(),
                     showTransfer(window(), path, tr("Restoring…"),
                                  [](bool isDone) { return isDone ? tr("Restored") : tr("Not restored"); }));
}

} // namespace orime
