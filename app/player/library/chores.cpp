#include "app/player/library/chores.h"

#include <algorithm>
#include <utility>

namespace orime {

void Chores::Chore::workUpTo(int end) {
    while (done < std::min(end, pack->size())) {
        step(pack->puzzles[done++]);
    }
}

Chores::Chores() {
    nextSlice_.setSingleShot(true);
    nextSlice_.callOnTimeout([this] { doSlice(); });
}

Chores::~Chores() {
    for (Chore& chore : queue_) {
        if (!chore.answer) {
            chore.workUpTo(chore.pack->size());
        }
    }
}

void Chores::change(KeptPackPtr pack, Step step) {
    add({.pack = std::move(pack), .step = std::move(step)});
}

void Chores::ask(KeptPackPtr pack, Step step, QObject* asker, std::function<void()> answer) {
    add({std::move(pack), std::move(step), asker, std::move(answer)});
}

void Chores::add(Chore chore) {
    queue_.push_back(std::move(chore));
    if (queue_.size() == 1) {
        doSlice();
    }
}

void Chores::doSlice() {
    constexpr int kPuzzlesInASlice = 50;
    Chore& chore = queue_.front();
    const bool isDropped = chore.answer && !chore.asker;
    std::function<void()> answer;
    if (!isDropped) {
        chore.workUpTo(chore.done + kPuzzlesInASlice);
    }
    if (isDropped || chore.done == chore.pack->size()) {
        answer = std::move(chore.answer);
        queue_.pop_front();
    }
    if (!queue_.empty()) {
        nextSlice_.start();
    }
    if (answer && !isDropped) {
        answer(); // last, since it may add a chore
    }
}

} // namespace orime
