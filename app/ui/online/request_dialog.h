#pragma once

#include <functional>
#include <vector>

#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/text_field.h"
#include "app/ui/common/dialog.h"
#include "sync/client/answer.h"

namespace orime {

/// A dialog that asks something of a server. It closes if that works, and else stays and says why.
class RequestDialog : public Dialog {
    Q_OBJECT

public:
    using Request = std::function<void(const client::Done&)>;

    RequestDialog(const QString& title, QWidget* owner);

    /// Adds it above the line that tells of trouble.
    void addRow(QWidget* row);
    /// Screen readers speak it with the dialog.
    void addText(const QString& text, TextStyle style = TextStyle::Body);
    /// Enter in it goes on to a field that is still empty, or else presses the latest request's button.
    TextField* addField(const QString& name, const QString& text = {});
    /// `doing` shows until the answer comes. Only one request is under way at a time.
    Button* addRequest(const QString& verb, const QString& doing, const Request& request,
                       Button::Kind kind = Button::Kind::Primary);

    void showTrouble(const QString& trouble);

signals:
    void succeeded();
    void failed();

private:
    void goOnFrom(const TextField* field);
    void finish(const QString& trouble);

    Label* note_;
    std::vector<TextField*> fields_;
    Button* main_ = nullptr;
    bool isAsking_ = false;
};

} // namespace orime
