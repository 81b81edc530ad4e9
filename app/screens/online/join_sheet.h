#pragma once

#include "app/widgets/label.h"
#include "app/widgets/sheet.h"
#include "app/widgets/text_field.h"
#include "sync/client/client.h"

namespace orime {

/// Says what a server is sent, and takes its address. Closing it gives up a join that is under way.
class JoinSheet : public Sheet {
    Q_OBJECT

public:
    JoinSheet(client::Client& client, const QString& address, QWidget* over);

    void showTrouble(const QString& trouble);

signals:
    void joined();

private:
    void join();

    client::Client& client_;
    TextField* address_;
    Label* note_;
    bool isJoining_ = false;
};

} // namespace orime
