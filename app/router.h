#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "app/launch.h"
#include "app/player/player.h"
#include "app/player/profile/authorship.h"
#include "app/player/records/review_request.h"
#include "app/player/roster.h"
#include "app/player/session/draft_session.h"
#include "app/player/session/lessons.h"
#include "app/screen_stack.h"
#include "app/ui/common/preferences.h"
#include "app/ui/screens/rankings/ranking_kind.h"

class QMimeData;

namespace orime {

class PackScreen;
class PlayScreen;
class SetScreen;
class WorkbenchScreen;

/// Owns the player, and opens the screens that other screens ask for. It is the only one to know them all,
/// and it closes each before what it shows has gone.
class Router : public QObject {
    Q_OBJECT

public:
    Router(ScreenStack& screens, Preferences& preferences, Roster roster, const RosterEntry& playing,
           const Clock& clock);
    ~Router() override;

    Player& player() { return *player_; }
    const RosterEntry& playing() const { return playing_; }

    /// Shows what was asked for. With no screen yet and no puzzle, that is level 1 for a new player, and home
    /// for any other. It waits for whatever is still being opened.
    void launch(const Launch& launch);
    /// Closes every screen first, so none of them may be what asked. `then` follows unless the player stays.
    void switchTo(const RosterEntry& player, const std::function<void()>& then = [] {});

    /// Leaves at once if all progress is on the disk, and else only if the player agrees to lose it.
    void leaveOnceSaved(const QString& verb, const std::function<void()>& leave);

    void play(const PlayRequest& request);
    void showTutorial(const Tutorial& tutorial);
    /// Of anyone's moves. If they cannot be made, it says why.
    void showReview(const ReviewRequest& request);
    void showSettings();
    void showHelp();
    void showPlayers();

    // In router_studio.cpp.

    void showOpenDialog();
    void showPack(const QString& id);
    void showDrawing();
    /// With that paper to keep, or else as it was left.
    void showPattern(const std::optional<Lattice>& keep = {});
    void showEditor(Mode mode);
    /// With a pack's id, the puzzle is edited in that pack.
    void showEditor(const Puzzle& puzzle, const QString& packId = {});
    /// See openSources(). It waits for whatever is still being opened.
    void open(const QStringList& sources);
    /// Opens what was pasted or dropped. Over a drawing, a picture is traced instead.
    void take(const QMimeData& data);

    // In router_online.cpp. The first three ask a player who has not joined to do so.
    void showRankings();
    void showRanked();
    void showGroups();
    /// Null if the player has no such set.
    SetScreen* showSet(const std::string& id);
    /// Joins without asking. If that fails, the join dialog opens and says why. An invitation is opened
    /// instead.
    void join(const QString& address);

private:
    void launchNow(const Launch& launch);
    void openPlayer(const RosterEntry& player);
    void takeUpName(int number);
    void openWhatIsAsked(const Launch& launch);
    void removePlayer(const RosterEntry& player);
    void showHome();
    Screen* makePlayPage();
    Screen* makeProgressPage();
    void connectPlay(PlayScreen* screen) const;

    void showNotice(const QString& notice);
    /// Opens a screen that shows something of the profile which reloading it would replace.
    void pushUntilReloaded(Screen* screen);

    /// The importer reads one thing at a time, and drops it for the next. So requests from outside take
    /// turns.
    void afterOpening(std::function<void()> request);
    void takeTurns();
    void present(const Opened& opened);
    Authorship authorship() { return Authorship(player_->profile()); }
    Screen* makeStudio();
    void connectPack(PackScreen* screen);
    void pushWorkbench(WorkbenchScreen* screen);
    void pushEditor(std::unique_ptr<DraftSession> session);

    Screen* makeOnlinePage();
    void whenJoined(const std::function<void()>& then);
    void askToJoin(const QString& address, const QString& trouble, const std::function<void()>& then);
    void askToAccept(const client::Invitation& invitation);
    void openRankings(Mode mode, RankingKind kind);
    void openGroups(const DailyOrigin& daily);
    void offerToGive(const KeptPackPtr& puzzles);
    void askHowToGive(const KeptPack& puzzles);
    void tellOfRemoval(const QString& group);
    void playRanked(const protocol::RankedPuzzle& dealt);
    void pushWhileJoined(Screen* screen);

    ScreenStack& screens_;
    Preferences& preferences_;
    const Clock& clock_;
    Roster roster_;
    RosterEntry playing_;
    std::deque<std::function<void()>> waiting_;
    std::unique_ptr<Player> player_;
};

} // namespace orime
