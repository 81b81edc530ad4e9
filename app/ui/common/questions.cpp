#include "app/ui/common/questions.h"

#include "app/ui/common/dialog.h"
#include "app/ui/common/label.h"
#include "geometry/input_error.h"

namespace orime {

TextField* Questions::nameField() {
    constexpr int kLongestName = 100;
    auto* field = new TextField(tr("Name"));
    field->setPlaceholderText(tr("Name"));
    field->setMaxLength(kLongestName);
    return field;
}

void Questions::askName(QWidget* over, const QString& title, const QString& present,
                        const std::function<void(const QString&)>& take) {
    auto* dialog = new Dialog(title, over);
    TextField* field = nameField();
    field->setText(present);
    dialog->content()->addWidget(field);
    dialog->addButton(tr("Cancel"));
    Button* save = dialog->addButton(tr("Save"), Button::Kind::Primary, [=] {
        dialog->close();
        take(field->text());
    });
    QObject::connect(field, &QLineEdit::returnPressed, save, &Button::click);
    dialog->open();
}

void Questions::confirmRemoval(QWidget* over, const QString& name, const std::function<void()>& remove) {
    auto* dialog = new Dialog(tr("Remove “%1”?").arg(name), over);
    dialog->content()->addWidget(
        Label::paragraph(tr("This cannot be undone. Stars that you have won are kept.")));
    dialog->addButton(tr("Cancel"));
    dialog->addButton(tr("Remove"), Button::Kind::Primary, [=] {
        dialog->close();
        tryChange(over, remove);
    });
    dialog->open();
}

bool Questions::tryChange(QWidget* over, const std::function<void()>& change) {
    try {
        change();
        return true;
    } catch (const InputError& error) {
        Dialog::tell(over, tr("That could not be saved"), QString::fromUtf8(error.what()));
        return false;
    }
}

} // namespace orime
