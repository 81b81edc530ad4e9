#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "app/player/records/play_request.h"

namespace orime {

/// Words that several screens share, translated.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// In the order of kModes.
    static QStringList modeTitles();

    /// "Shape", or with another sheet than the square "Shape · Ribbon".
    static QString kindOf(const Goal& goal);

    /// "2 · Overhangs".
    static QString chapterTitle(Mode mode, int chapter);

    /// "The shore".
    static QString sceneName(Mode mode, int chapter);

    /// Empty for a level with no name.
    static QString levelName(const LevelOrigin& level);

    /// "Level 2-3".
    static QString levelNumber(const LevelOrigin& level);

    /// "2 stars", or "not won yet".
    static QString stars(int count);

    /// "5 tries", or "no fold undone" where they were no more than the folds that stayed.
    static QString effort(int tries, int folds);
    static QString par(int folds);
    static QString outOf(int part, int whole);

    /// "rating 1,662".
    static QString rating(int value);

    /// "Rating 1,662 (+162)".
    static QString ratingChange(int before, int after);

    /// The price of giving up, as a sentence.
    static QString ratingFall(int before, int after);

    /// Its own name, or else a level's number. Empty for any other puzzle with no name.
    static QString nameOf(const PlayRequest& request);

    /// What is being played, in a line.
    static QString describe(const PlayRequest& request);

    /// The parts that are not empty, with a dot between them.
    static QString listed(QStringList parts);
};

} // namespace orime
