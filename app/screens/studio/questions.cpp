#include "app/screens/studio/questions.h"

#include "app/widgets/label.h"
#include "app/widgets/sheet.h"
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
    auto* sheet = new Sheet(title, over);
    TextField* field = nameField();
    field->setText(present);
    sheet->content()->addWidget(field);
    sheet->addButton(tr("Cancel"));
    Button* save = sheet->addButton(tr("Save"), Button::Kind::Primary, [=] {
        sheet->close();
        take(field->text());
    });
    QObject::connect(field, &QLineEdit::returnPressed, save, &Button::click);
    sheet->open();
}

void Questions::confirmRemoval(QWidget* over, const QString& name, const std::function<void()>& remove) {
    auto* sheet = new Sheet(tr("Remove “%1”?").arg(name), over);
    sheet->content()->addWidget(
        Label::paragraph(tr("This cannot be undone. Stars that you have won are kept.")));
    sheet->addButton(tr("Cancel"));
    sheet->addButton(tr("Remove"), Button::Kind::Primary, [=] {
        sheet->close();
        tryChange(over, remove);
    });
    sheet->open();
}

bool Questions::tryChange(QWidget* over, const std::function<void()>& change) {
    try {
        change();
        return true;
    } catch (const InputError& error) {
        Sheet::tell(over, tr("That could not be saved"), QString::fromUtf8(error.what()));
        return false;
    }
}

} // namespace orime
