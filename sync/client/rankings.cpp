#include "sync/client/rankings.h"

namespace orime::client {

std::optional<RankingCopy> Rankings::lastCopy(const std::string& path) const {
    return copies_.last<protocol::Ranking>(path);
}

void Rankings::fetch(const std::string& path, QObject* context, const OnRanking& done) {
    ask(path, true, context, done);
}

void Rankings::ask(const std::string& path, bool mayRenew, QObject* context, const OnRanking& done) {
    link_.send(path, {}, context, [=, this](const Answer& answer) {
        const auto ranking = answer.read<protocol::Ranking>();
        if (!ranking) {
            done(lastCopy(path), answer.reason());
        } else if (!ranking->signedIn && mayRenew) {
            // Rankings are public, so a lost credential shows only as a missing row of one's own. So does a
            // cache.
            link_.checkCredential(context, [=, this](bool /*isGood*/, const Answer& /*check*/) {
                ask(path, false, context, done);
            });
        } else {
            copies_.keep(path, answer.body);
            done(RankingCopy{*ranking, QDateTime::currentDateTime()}, {});
        }
    });
}

} // namespace orime::client
