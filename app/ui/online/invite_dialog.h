#pragma once

#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/text_field.h"
#include "app/ui/common/dialog.h"
#include "sync/client/client.h"

namespace orime {

/// Gives a group's invitation, to copy or to save as a file.
class InviteDialog : public Dialog {
    Q_OBJECT

public:
    InviteDialog(const client::Joined& joined, const protocol::Group& group, QWidget* owner);

private:
    void askForJoinCode();
    void copy();
    void save(const QString& path);
    void showNote(const QString& text, Emphasis emphasis);

    client::Invitation invitation_;
    TextField* link_;
    Label* note_;
};

} // namespace orime
