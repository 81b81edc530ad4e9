#include "app/ui/common/questions.h"

#include <QFileDialog>

#include "app/input/causes.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/dialog.h"
#include "app/ui/common/speech.h"

namespace orime {
namespace {

void openFileDialog(QFileDialog* dialog, const Questions::Take& take) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Queued, so that this dialog is gone before the answer opens another.
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), take, Qt::QueuedConnection);
    dialog->open();
}

} // namespace

TextField* Questions::nameField() {
    constexpr int kLongestName = 100;
    auto* field = new TextField(tr("Name"));
    field->setPlaceholderText(tr("Name"));
    field->setMaxLength(kLongestName);
    return field;
}

void Questions::askName(QWidget* owner, const QString& title, const QString& present, const Take& take) {
    auto* dialog = new Dialog(title, owner);
    TextField* field = nameField();
    field->setText(present);
    Label* fault = Label::paragraph({}, TextStyle::Small);
    fault->setEmphasis(Emphasis::Warning);
    dialog->content()->addWidget(field);
    dialog->content()->addWidget(fault);
    fault->hide();
    dialog->addButton(tr("Cancel"));
    Button* save = dialog->addButton(tr("Save"), Button::Kind::Primary, [=] {
        try {
            take(field->text());
            dialog->close();
        } catch (const std::runtime_error& error) {
            fault->setText(causeOf(error));
            fault->show();
            announce(dialog, fault->text());
        }
    });
    QObject::connect(field, &QLineEdit::returnPressed, save, &Button::click);
    dialog->open();
}

void Questions::confirm(QWidget* owner, const QString& title, const QString& text, const QString& verb,
                        const std::function<void()>& action) {
    auto* dialog = new Dialog(title, owner);
    dialog->content()->addWidget(dialog->explanation(text));
    dialog->addButton(tr("Cancel"));
    dialog->addButton(verb, Button::Kind::Primary, [=] {
        dialog->close();
        tryChange(owner, action);
    });
    dialog->open();
}

void Questions::chooseFileToOpen(QWidget* owner, const QString& title, const QString& filter,
                                 const Take& take) {
    auto* dialog = new QFileDialog(owner, title, QDir::homePath(), filter);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog, take);
}

void Questions::chooseFileToSave(QWidget* owner, const QString& title, const QString& proposed,
                                 const Take& take) {
    const QFileInfo file(proposed);
    auto* dialog =
        new QFileDialog(owner, title, file.path(), QStringLiteral("%1 (*.%2)").arg(title, file.suffix()));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(file.suffix());
    dialog->selectFile(file.fileName());
    // The dialog adds the ending only to a name with no dot in it, and a desktop's own may never add it.
    openFileDialog(dialog, [owner, take, ending = u'.' + file.suffix()](const QString& chosen) {
        const QString path = chosen.endsWith(ending, Qt::CaseInsensitive) ? chosen : chosen + ending;
        if (path != chosen && QFileInfo::exists(path)) {
            confirm(owner, tr("Replace “%1”?").arg(QFileInfo(path).fileName()),
                    tr("A file of this name is there already."), tr("Replace"), [take, path] { take(path); });
        } else {
            take(path);
        }
    });
}

bool Questions::tryChange(QWidget* owner, const std::function<void()>& change) {
    try {
        change();
        return true;
    } catch (const std::runtime_error& error) {
        Dialog::tell(owner, tr("That could not be saved"), causeOf(error));
        return false;
    }
}

} // namespace orime
