#pragma once

#include <optional>

#include <QMimeData>
#include <QPointer>

#include "app/player/library/puzzle_library.h"
#include "app/player/progress/profile.h"
#include "app/ui/screens/navigator.h"

namespace orime {

struct Opened;

/// The way in to making, keeping, sharing and opening puzzles. It must outlive the screens that it shows.
class Workshop : public QObject {
    Q_OBJECT

public:
    Workshop(Profile& profile, Navigator& navigator);

    void showStudio();

    /// Asks for a code, a link or a file.
    void showOpenMenu();

    /// Reads in the background. Then it asks for a puzzle to be played, shows a pack, or tells what is wrong.
    void open(const QString& codeLinkPathOrMessage);

    /// What was pasted or dropped.
    void open(const QMimeData& data);
    static bool canOpen(const QMimeData& data);

    /// The second half of open(), for what was read before there was a window to keep alive.
    void present(const Opened& opened);

    /// Something is still being read.
    bool isOpening() const { return opening_.isRunning(); }

    /// The puzzle needs a solution; the folds of a win will do.
    void showShare(const Puzzle& puzzle);
    void showShare(const Pack& pack);

    /// The imported packs with their stars, for level select. It takes no room while there are none.
    QWidget* makeShelf();

    /// The puzzle that follows this one, if it was started from a pack.
    std::optional<PlayRequest> nextAfter(const Puzzle& puzzle) const;

    // For the studio's own screens.
    Profile& profile() const { return profile_; }
    PuzzleLibrary& library() { return library_; }
    void showPack(const QString& id);
    void showEditor(Mode mode);
    void showEditor(const Puzzle& puzzle);
    void play(const KeptPackPtr& kept, int index);
    void play(const Puzzle& puzzle);

signals:
    /// The puzzle has no par, so that it is proven again.
    void playRequested(const orime::PlayRequest& request);

private:
    void openAll(const QStringList& sources);
    void showWait();

    Profile& profile_;
    Navigator& navigator_;
    PuzzleLibrary library_;
    KeptPackPtr playing_;
    Background opening_;
    QPointer<QWidget> wait_;
};

} // namespace orime
