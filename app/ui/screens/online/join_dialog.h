#pragma once

#include "app/ui/common/dialog.h"
#include "app/ui/common/label.h"
#include "app/ui/common/text_field.h"
#include "sync/client/client.h"

namespace orime {

/// Says what a server is sent, and takes its address. Closing it gives up a join that is under way.
class JoinDialog : public Dialog {
    Q_OBJECT

public:
    JoinDialog(client::Client& client, const QString& address, QWidget* over);

    void showTrouble(const QString& trouble);

signals:
    void joined();

private:
    void showChoices();
    void join(client::JoinAs as);

    client::Client& client_;
    TextField* address_;
    Label* offer_;
    Label* note_;
    Button* joinAnew_;
    Button* join_;
    bool isJoining_ = false;
};

} // namespace orime
