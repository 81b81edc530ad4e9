#pragma once

#include "app/player/records/clock.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/screen.h"
#include "app/ui/online/mode_tabs.h"
#include "app/ui/online/score_table.h"
#include "app/ui/screens/rankings/ranking_summary.h"
#include "sync/client/client.h"

namespace orime {

/// The dailies' rankings, the points and the ratings. The last copy shows at once, and the server's answer
/// replaces it.
class RankingsScreen : public Screen {
    Q_OBJECT

public:
    /// A daily's opens on today.
    RankingsScreen(client::Joined& joined, const Clock& clock, Mode mode, RankingKind first);

signals:
    /// For another server, or the same one anew.
    void joinRequested();
    void leaveRequested();

private:
    QWidget* makeTableCard();
    QLayout* makeNoticeRow();
    void showTitle();
    RankingKind kind() const { return static_cast<RankingKind>(kinds_->current()); }
    std::string path() const;
    void turnTo(int offset);
    void fetch();
    void showCopy(const std::optional<client::RankingCopy>& copy, const QString& trouble);
    /// The players are not known until there is a copy.
    void showPages(std::optional<int> players);
    QString howToAppear() const;
    std::vector<ScoreTable::Row> rowsOf(const std::vector<protocol::Entry>& entries,
                                        std::optional<int> par) const;
    void showNotice();

    client::Joined& joined_;
    const Clock& clock_;
    Date date_;
    int offset_ = 0;  ///< of the page
    QString trouble_; ///< why what shows is not fresh
    ModeTabs* modes_;
    RadioGroup* kinds_;
    QHBoxLayout* cards_;
    RankingSummary* summary_;
    ScoreTable* table_;
    Stepper* pages_;
    ScoreTable* ownRow_;
    Label* noOwnRow_;
    Label* notice_;
    Button* dismiss_;
    Button* retry_;
};

} // namespace orime
