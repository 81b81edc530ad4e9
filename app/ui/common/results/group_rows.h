#pragma once

#include <cstdint>
#include <functional>

#include <QCoreApplication>

#include "app/ui/common/results/score_table.h"
#include "sync/client/client.h"

namespace orime {

/// A group's tables, as rows to show.
class GroupRows {
    Q_DECLARE_TR_FUNCTIONS(GroupRows)

public:
    enum class Detail : std::uint8_t {
        Brief, ///< only what decided the rank
        Full,
    };

    /// `isWonHere` says that the player has won that daily, whether or not the server has heard of it.
    static std::vector<ScoreTable::Row> of(const protocol::GroupDay& day, Detail detail, bool isWonHere);
    static std::vector<ScoreTable::Row> of(const protocol::GroupWeek& week);

private:
    static QString nameOf(const std::string& nickname, bool isOwn);
    static QString resultOf(const protocol::GroupDay::Win& win, Detail detail);
};

/// Calls `fetch` while the widget shows and the membership lasts: as it appears, when the server has taken a
/// result or is back in reach, and every little while for the results of others.
void keepFresh(QWidget& widget, const client::Joined& joined, const std::function<void()>& fetch);

} // namespace orime
