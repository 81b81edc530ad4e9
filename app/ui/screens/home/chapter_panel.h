#pragma once

#include <QHBoxLayout>

#include "app/player/session/lessons.h"
#include "app/ui/screens/home/continue_button.h"
#include "app/ui/screens/home/scene_view.h"

namespace orime {

/// A scene with its buttons: to turn to others, to its lesson, to save it, and to play on.
class ChapterPanel : public SceneView {
    Q_OBJECT

public:
    explicit ChapterPanel(Profile& profile);

    /// Turns to the journey's present scene if the player has moved on since, and else stays where it is.
    void refresh();
    void turnTo(ChapterId chapter);
    /// Along the journey, and round its ends.
    void turnBy(int chapters);

    ChapterId chapter() const { return shown_; }
    /// Hidden once every level is won, unless an attempt is open.
    QWidget* continueButton() const { return continue_; }
    /// The others, in the order for Tab.
    QWidgetList otherButtons() const;

signals:
    void playRequested(const orime::PlayRequest& request);
    void tutorialRequested(const orime::Tutorial& tutorial);
    void mapRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitButtons();
    void savePicture();

    Profile& player_;
    ChapterId shown_;
    std::optional<LevelOrigin> present_;
    QHBoxLayout* bar_;
    Button* earlier_;
    Button* map_;
    Button* later_;
    Button* lesson_;
    Button* save_;
    ContinueButton* continue_;
};

} // namespace orime
