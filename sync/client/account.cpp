#include "sync/client/account.h"

#include <algorithm>

namespace orime::client {
namespace {

bool isSameKey(const ServerKey& one, const ServerKey& other) {
    return one.origin == other.origin && one.key == other.key;
}

bool isSamePlayer(const std::optional<Membership>& one, const std::optional<Membership>& other) {
    return one && other && one->session.player == other->session.player;
}

} // namespace

const ServerKey* Account::keyFor(const Address& address) const {
    const auto found = std::ranges::find(keys, address.origin(), &ServerKey::origin);
    return found == keys.end() ? nullptr : &*found;
}

const ServerKey* Account::formerKey(const Address& address) const {
    const ServerKey* own = keyFor(address);
    if (address.fingerprint().isEmpty() || (own != nullptr && own->fingerprint == address.fingerprint())) {
        return nullptr;
    }
    const auto found = std::ranges::find(keys, address.fingerprint(), &ServerKey::fingerprint);
    return found == keys.end() ? nullptr : &*found;
}

void Account::useKey(const ServerKey& key) {
    std::erase_if(keys, [&](const ServerKey& other) { return isSameKey(key, other); });
    keys.insert(keys.begin(), key);
}

void Account::removeKey(const protocol::SigningKey& key) {
    std::erase_if(keys, [&](const ServerKey& other) { return other.key == key; });
}

void Account::setMembership(std::optional<Membership> next) {
    if (!isSamePlayer(membership, next)) {
        unsent.clear();
        refusals.clear();
    }
    membership = std::move(next);
    if (membership) {
        useKey({membership->address.origin(), membership->key, membership->address.fingerprint()});
    }
}

bool Account::lacksIdentityOf(const Account& other) const {
    return backedBy(other).keys.size() > keys.size() ||
           (other.membership && !isSamePlayer(membership, other.membership));
}

Account Account::backedBy(const Account& other) const {
    const bool isOthersMember = !membership && other.membership;
    Account both = isOthersMember ? other : *this;
    for (const ServerKey& key : isOthersMember ? keys : other.keys) {
        if (std::ranges::none_of(both.keys, [&](const ServerKey& known) { return isSameKey(key, known); })) {
            both.keys.push_back(key);
        }
    }
    return both;
}

} // namespace orime::client
