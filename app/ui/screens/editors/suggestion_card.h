#pragma once

#include <vector>

#include "app/player/session/drawing_session.h"
#include "app/ui/common/controls/card.h"
#include "app/ui/common/controls/label.h"

namespace orime {

class SuggestionTile;

/// The shapes that are nearest to the drawing, each with its likeness and par, of which one is chosen.
class SuggestionCard : public Card {
    Q_OBJECT

public:
    explicit SuggestionCard(DrawingSession& session);

private:
    void refresh();

    DrawingSession& session_;
    std::vector<SuggestionTile*> tiles_;
    Label* status_;
    bool wasSearching_ = false;
};

} // namespace orime
