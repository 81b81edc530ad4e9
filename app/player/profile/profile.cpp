#include "app/player/profile/profile.h"

#include <QStandardPaths>

#include "app/player/storage/store.h"
#include "app/player/storage/writing.h"

namespace orime {
namespace {

class StoredAccount final : public client::AccountStore {
public:
    explicit StoredAccount(Store& store) : store_(store) {}

    const client::Account& account() const override { return store_.memory().account; }

    void save(client::Account account) override {
        store_.write([account](Database& database) { writeAccount(database, account); });
        store_.memory().account = std::move(account);
    }

    bool flush() override { return store_.flush(); }

private:
    Store& store_;
};

} // namespace

QString Profile::standardFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

Profile::Profile(const QString& folder, const Clock& clock)
    : clock_(clock),
      store_(std::make_unique<Store>(folder)),
      account_(std::make_unique<StoredAccount>(*store_)) {
    connect(store_.get(), &Store::progressChanged, this, &Profile::progressChanged);
    connect(store_.get(), &Store::reloaded, this, &Profile::reloaded);
    connect(store_.get(), &Store::noticed, this, &Profile::noticed);
}

Profile::~Profile() = default;

bool Profile::isNew() const {
    return store_->isRead() && !store_->memory().hasBeenPlayed();
}

bool Profile::isSaving() const {
    return store_->isSaving();
}

bool Profile::flush() {
    return store_->flush();
}

} // namespace orime
