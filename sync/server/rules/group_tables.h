#pragma once

#include <string>

#include "sync/protocol/group_answers.h"
#include "sync/protocol/set_answers.h"
#include "sync/server/store/store.h"

// What a group's members see of each other. To anyone else each throws Problem. Equal members share a rank,
// and are listed by nickname.
namespace orime::server {

protocol::GroupDay groupDay(Store& store, const Player& viewer, const std::string& group, Date date,
                            Mode mode);

/// Of the ISO week that holds the date.
protocol::GroupWeek groupWeek(Store& store, const Player& viewer, const std::string& group, Date date);

protocol::SetList setListOf(Store& store, const Player& viewer, const std::string& group);
protocol::SetTable setTable(Store& store, const Player& viewer, const std::string& group,
                            const std::string& id);
/// Only for the set's giver, and for a member who has won that puzzle.
protocol::SetMoves setMoves(Store& store, const Player& viewer, const std::string& group,
                            const std::string& id, int puzzle);

} // namespace orime::server
