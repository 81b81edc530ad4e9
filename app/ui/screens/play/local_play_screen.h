#pragma once

#include "app/player/session/course.h"
#include "app/player/session/saved_session.h"
#include "app/ui/common/actions.h"
#include "app/ui/screens/play/play_screen.h"
#include "sync/client/client.h"

namespace orime {

/// The play screen for all that needs no server: it names what is played, and offers what comes next.
class LocalPlayScreen : public PlayScreen {
    Q_OBJECT

public:
    LocalPlayScreen(const PlayRequest& request, Profile& profile, ParProver& prover, Course& course,
                    client::Client& client, const Clock& clock);

    void play(const PlayRequest& request);

signals:
    void playRequested(const orime::PlayRequest& request);
    void shareRequested(const orime::Puzzle& puzzle);
    void groupRequested(const orime::DailyOrigin& daily);

protected:
    void celebrate() override;
    void showEvent(QShowEvent* event) override;

private:
    const SavedSession& saved() const { return static_cast<const SavedSession&>(*session()); }
    QAction* addStep(Command command, const QString& face,
                     std::optional<PlayRequest> PlaceInCourse::* neighbour);

    void prepareFinish();
    void prepareScene(const LevelOrigin& level);
    void prepareDailyNews(const DailyOrigin& daily);
    void introduce();
    void showTitle();
    std::vector<WinAction> winActions();
    WinAction onwardAction();
    QString onwardText() const;
    void skip();
    void playNext();
    void copyResult();

    Profile& profile_;
    ParProver& prover_;
    Course& course_;
    client::Client& client_;
    const Clock& clock_;
    QWidget* steps_;
    QAction* previous_;
    QAction* next_;
};

} // namespace orime
