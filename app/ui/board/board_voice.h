#pragma once

#include "app/ui/board/board.h"

namespace orime {

/// Speaks a board's keyboard gestures, and has the keys that read out its paper and target.
class BoardVoice : public QObject {
    Q_OBJECT

public:
    explicit BoardVoice(Board* board);

    static QString targetOf(const Board& board);
    static QString paperOf(const Board& board);

private:
    void speakCue();
    QString wordsFor(Fold crease) const;

    Board* board_;
    Cue::Stage stage_ = Cue::Stage::Idle;
    bool hasToldOfKeys_ = false;
};

} // namespace orime
