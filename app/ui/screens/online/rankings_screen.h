#pragma once

#include "app/player/clock.h"
#include "app/ui/common/radio_group.h"
#include "app/ui/common/screen.h"
#include "app/ui/common/tabs.h"
#include "app/ui/screens/online/ranking_summary.h"
#include "app/ui/screens/online/ranking_table.h"
#include "sync/client/client.h"

namespace orime {

/// The dailies' rankings and the points. The last copy shows at once, and the server's answer replaces it.
class RankingsScreen : public Screen {
    Q_OBJECT

public:
    /// With no period it opens on today's daily.
    RankingsScreen(client::Joined& joined, const Clock& clock, Mode mode,
                   std::optional<protocol::Period> period);

signals:
    /// For another server, or the same one anew.
    void joinRequested();
    void leaveRequested();

private:
    QWidget* makeTableCard();
    QLayout* makeNoticeRow();
    void showOfferedModes();
    std::optional<protocol::Period> period() const;
    std::string path() const;
    void choose();
    void fetch();
    void showCopy(const std::optional<client::RankingCopy>& copy, const QString& trouble);
    void showNotice();

    client::Joined& joined_;
    const Clock& clock_;
    Date date_;
    QString trouble_; ///< why what shows is not fresh
    Tabs* modes_;
    RadioGroup* boards_;
    QHBoxLayout* cards_;
    RankingSummary* summary_;
    RankingTable* table_;
    RankingTable* ownRow_;
    Label* noOwnRow_;
    Label* notice_;
    Button* dismiss_;
    Button* retry_;
};

} // namespace orime
