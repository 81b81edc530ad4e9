#pragma once

#include <utility>

#include <QFutureWatcher>

namespace orime {

/// Gives `done` the result, on the owner's thread, unless the owner has gone.
template <typename Value, typename Done>
void whenFinished(const QFuture<Value>& future, QObject* owner, Done done) {
    auto* watcher = new QFutureWatcher<Value>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, [watcher, done = std::move(done)] {
        watcher->deleteLater();
        done(watcher->result());
    });
    watcher->setFuture(future);
}

} // namespace orime
