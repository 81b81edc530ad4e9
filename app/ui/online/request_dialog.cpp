#include "app/ui/online/request_dialog.h"

#include <utility>

#include <QTimer>

#include "app/ui/common/controls/scroller.h"
#include "app/ui/common/speech.h"

namespace orime {

RequestDialog::RequestDialog(const QString& title, QWidget* owner)
    : Dialog(title, owner), note_(Label::paragraph({}, TextStyle::Small)) {
    setCardWidth(600);
    content()->addWidget(note_);
}

void RequestDialog::addRow(QWidget* row) {
    content()->insertWidget(content()->indexOf(note_), row);
}

void RequestDialog::addText(const QString& text, TextStyle style) {
    addRow(explanation(text, style));
}

TextField* RequestDialog::addField(const QString& name, const QString& text) {
    auto* field = new TextField(name);
    field->setPlaceholderText(name);
    field->setText(text);
    field->setCursorPosition(0);
    addRow(field);
    fields_.push_back(field);
    connect(field, &QLineEdit::returnPressed, this, [this, field] { goOnFrom(field); });
    return field;
}

Button* RequestDialog::addRequest(const QString& verb, const QString& doing, const Request& request,
                                  Button::Kind kind) {
    main_ = addButton(verb, kind, [this, doing, request] {
        if (std::exchange(isAsking_, true)) {
            return;
        }
        note_->setEmphasis(Emphasis::Muted);
        note_->setText(doing);
        request([this](const QString& trouble) { finish(trouble); });
    });
    return main_;
}

void RequestDialog::showTrouble(const QString& trouble) {
    note_->setEmphasis(Emphasis::Warning);
    note_->setText(trouble);
    if (!trouble.isEmpty()) {
        announce(this, trouble);
        QTimer::singleShot(0, note_, [this] { Scroller::reveal(*note_); }); // once it is laid out
    }
}

void RequestDialog::goOnFrom(const TextField* field) {
    for (TextField* other : fields_) {
        if (other->isVisible() && other->text().isEmpty() && !field->text().isEmpty()) {
            other->setFocus();
            return;
        }
    }
    main_->click();
}

void RequestDialog::finish(const QString& trouble) {
    isAsking_ = false;
    if (trouble.isEmpty()) {
        close();
        emit succeeded();
    } else {
        emit failed();
        showTrouble(trouble);
    }
}

} // namespace orime
