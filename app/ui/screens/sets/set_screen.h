#pragma once

#include <memory>

#include "app/player/progress/set_progress.h"
#include "app/player/records/review_request.h"
#include "app/player/session/set_puzzles.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/tabs.h"
#include "app/ui/common/screen.h"
#include "app/ui/puzzles/puzzle_tiles.h"
#include "sync/client/client.h"

namespace orime {

class SetGrid;

/// One set: its puzzles to play, and its table. It closes when the set is erased.
class SetScreen : public Screen {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Puzzles, Table };

    /// It opens on the table for one who has finished the set, or who gave it and has not begun it.
    SetScreen(client::Joined& joined, const Profile& profile, client::GroupSet set);

    void showPage(Page page) { tabs_->setCurrentIndex(static_cast<int>(page)); }

    /// Writes the table as it shows, and says how that went.
    void saveAs(const QString& path);

signals:
    void playRequested(const orime::PlayRequest& request);
    void reviewRequested(const orime::ReviewRequest& request);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makePuzzlesPage();
    void fetch();
    void follow();
    void arrange();
    void showPuzzles();
    void showCopy(const std::optional<client::Copy<protocol::SetTable>>& copy, const QString& trouble);
    void say(const QString& text, Emphasis emphasis);
    void play(std::optional<PlayRequest> request);
    void watch(const std::string& nickname, int place);
    void chooseFile();
    void askToErase();
    std::string path() const { return protocol::setTablePath(set_.group, set_.contents.id); }

    client::Joined& joined_;
    const Profile& profile_;
    client::GroupSet set_;
    SetPuzzles* puzzles_;
    Tabs* tabs_;
    Button* erase_;
    Button* invite_;
    Button* save_;
    Button* play_;
    PuzzleTiles* tiles_;
    QWidget* puzzlesPage_;
    SetGrid* grid_;
    Label* notice_;
    std::unique_ptr<QObject> watching_; ///< the context of the latest request for moves
};

} // namespace orime
