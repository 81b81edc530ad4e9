#pragma once

#include <deque>
#include <functional>

#include <QPointer>
#include <QTimer>

#include "app/player/library/kept_pack.h"

namespace orime {

/// Work on each puzzle of a pack that needs the profile, and so the window's thread. It is done in order, a
/// slice at each turn of the event loop. With nothing before it, the first slice is done at once.
class Chores {
public:
    using Step = std::function<void(const KeptPuzzlePtr&)>;

    Chores();
    Chores(const Chores&) = delete;
    Chores& operator=(const Chores&) = delete;
    /// Finishes every change.
    ~Chores();

    void change(KeptPackPtr pack, Step step);
    /// The question is dropped if the one who asked goes.
    void ask(KeptPackPtr pack, Step step, QObject* asker, std::function<void()> answer);

    bool isIdle() const { return queue_.empty(); }

private:
    struct Chore {
        KeptPackPtr pack;
        Step step;
        QPointer<QObject> asker;
        std::function<void()> answer; ///< empty for a change
        int done = 0;

        void workUpTo(int end);
    };

    void add(Chore chore);
    void doSlice();

    std::deque<Chore> queue_;
    QTimer nextSlice_;
};

} // namespace orime
