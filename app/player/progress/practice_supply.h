#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include "app/player/progress/practice_choice.h"
#include "app/player/records/play_request.h"

namespace orime {

/// Deals practice puzzles for the profile's PracticeChoice on a worker thread, ahead of need. It does nothing
/// until it is first called, so that it costs the first frame nothing.
class PracticeSupply : public QObject {
    Q_OBJECT

public:
    using Receiver = std::function<void(const PlayRequest&)>;

    explicit PracticeSupply(Profile& profile);
    ~PracticeSupply() override;

    /// Gets the next puzzle ready, at each par that the present one could lead to.
    void prepare();

    /// The puzzle that waits at the chosen level. take() deals no other until it is won or skipped.
    std::optional<PlayRequest> waiting() const;

    /// Whether take() would answer at once.
    bool isReady() const;

    /// Hands over the next puzzle, at once or when it has been dealt, unless `context` is gone by then. It
    /// replaces an earlier call that is still waiting.
    void take(QObject* context, Receiver receiver);

    /// Forgets a take() that is still waiting.
    void cancel() { receiver_ = nullptr; }

private:
    struct Kind {
        Mode mode{};
        int par = 0;
        Date day; ///< what may be dealt depends on it
        Sheet sheet;

        auto operator<=>(const Kind&) const = default;
    };

    Kind wanted() const;
    void order(Kind kind, int urgency);
    bool isStocked() const;
    void deliver();

    Profile& profile_;
    std::map<Kind, std::optional<Puzzle>> stock_;    ///< empty while it is being dealt
    std::map<Mode, std::vector<std::string>> dealt_; ///< likenesses, the newest first; for the worker alone
    int urgency_ = 0;                                ///< rises, so that the latest choice is dealt first
    QPointer<QObject> context_;
    Receiver receiver_;
    std::stop_source stop_;
    QThreadPool worker_;
};

} // namespace orime
