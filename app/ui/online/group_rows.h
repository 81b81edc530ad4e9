#pragma once

#include <cstdint>

#include <QCoreApplication>

#include "app/player/records/play_request.h"
#include "app/player/records/review_request.h"
#include "app/ui/online/score_table.h"
#include "sync/protocol/group_answers.h"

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

    /// For a row of that daily's table that has moves.
    static ReviewRequest reviewOf(const ScoreTable::Row& row, const DailyOrigin& daily);

private:
    static QString nameOf(const std::string& nickname, bool isOwn);
    static QString resultOf(const protocol::GroupDay::Win& win, Detail detail);
};

} // namespace orime
