#include "app/ui/screens/sharing/open_dialog.h"

#include "app/ui/common/controls/label.h"
#include "app/ui/common/questions.h"

namespace orime {

OpenDialog::OpenDialog(Importer& importer, QWidget* owner) : Dialog(tr("Open a puzzle"), owner) {
    auto* field = new TextField(tr("Code, link or message"));
    field->setPlaceholderText(QStringLiteral("ORM1-…"));
    setCardWidth(560);
    content()->addWidget(
        Label::paragraph(tr("Paste a code, a link, or a whole message with a code in it. You can also paste "
                            "into the window, or drop a file on it, at any time.")));
    content()->addWidget(field);

    const auto take = [this, &importer](const QString& source) {
        close();
        importer.open({source});
    };
    addButton(tr("Choose a file…"), Button::Kind::Plain, [this, take] {
        Questions::chooseFileToOpen(
            this, tr("Open a puzzle"),
            tr("Puzzles and cards (*.orime *.png *.jpg *.jpeg *.webp);;All files (*)"), take);
    });
    addButton(tr("Cancel"));
    Button* go = addButton(tr("Open"), Button::Kind::Primary, [field, take] { take(field->text()); });
    go->setEnabled(false);
    connect(field, &QLineEdit::textChanged, go,
            [go](const QString& text) { go->setEnabled(!text.isEmpty()); });
    connect(field, &QLineEdit::returnPressed, go, &Button::click);
}

Dialog* OpenDialog::showWait(Importer& importer, QWidget* owner) {
    auto* wait = new Dialog(tr("Opening…"), owner);
    wait->addButton(tr("Cancel"));
    connect(wait, &QDialog::rejected, &importer, &Importer::cancel);
    // Another slow() means that another source has taken this one's place, and has a dialog of its own.
    connect(&importer, &Importer::slow, wait, &QDialog::accept);
    connect(&importer, &Importer::opened, wait, &QDialog::accept);
    wait->open();
    return wait;
}

void OpenDialog::offerToReplace(const Correction& correction, PuzzleLibrary& library, QWidget* owner) {
    auto* dialog = new Dialog(tr("Replace “%1”?").arg(correction.older->title()), owner);
    const QString text = tr("You have a pack of this name already. This copy has %L1 of its %L2 puzzles, and "
                            "those keep their stars.")
                             .arg(correction.inCommon)
                             .arg(correction.older->size());
    dialog->content()->addWidget(dialog->explanation(text));
    dialog->addButton(tr("Keep both"));
    dialog->addButton(tr("Replace"), Button::Kind::Primary, [dialog, correction, &library, owner] {
        dialog->close();
        Questions::tryChange(owner, [&] { replaceOlder(correction, library); });
    });
    dialog->open();
}

void OpenDialog::tellFaults(const Opened& opened, QWidget* owner) {
    if (!opened.fault.isEmpty()) {
        tell(owner,
             opened.pack ? tr("The pack is open, but could not be kept") : tr("That could not be opened"),
             opened.fault);
        return;
    }
    QStringList notes;
    if (opened.pack && !opened.pack->carried.empty()) {
        notes << tr("%n puzzle(s) of this pack will open in a newer version of Orime.", nullptr,
                    static_cast<int>(opened.pack->carried.size()));
    }
    if (opened.unreadCodes > 0) {
        notes << tr("%n more code(s) could not be read, for a typo or for want of a newer version.", nullptr,
                    opened.unreadCodes);
    }
    if (!notes.isEmpty()) {
        tell(owner, tr("The rest is open"), notes.join(u'\n'));
    }
}

} // namespace orime
