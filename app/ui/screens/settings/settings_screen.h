#pragma once

#include "app/player/profile/backups.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/preferences.h"
#include "app/ui/common/screen.h"

namespace orime {

class SettingsScreen : public Screen {
    Q_OBJECT

public:
    SettingsScreen(Preferences& preferences, Backups& backups);

private:
    struct Row {
        QString name;
        const Preferences::Setting& setting;
        QStringList options;
    };

    Card* makeCard(const QString& caption, const std::vector<Row>& rows);

    Preferences& preferences_;
};

} // namespace orime
