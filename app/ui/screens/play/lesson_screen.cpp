#include "app/ui/screens/play/lesson_screen.h"

namespace orime {

LessonScreen::LessonScreen(const Tutorial& tutorial)
    : PlayScreen(std::make_unique<PlaySession>(tutorial.puzzle, Attempt(tutorial.puzzle.goal))) {
    setTitle(tutorial.title, tr("A short lesson"));
    auto* skip = new Button(tr("Skip the lesson"), Button::Kind::Link);
    connect(skip, &Button::clicked, this, &Screen::backRequested);
    header()->insertWidget(1, skip); // far from every button that leads on to a level, and so to its lesson

    connect(session(), &PlaySession::moved, skip,
            [this, skip] { skip->setHidden(session()->attempt().solved()); });
    setWinActions({{tr("Continue"), [this] { emit backRequested(); }}});
    setLesson(tutorial.lesson);
}

} // namespace orime
