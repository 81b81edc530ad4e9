#include "app/ui/screens/studio/deal_dialog.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <numeric>
#include <span>

#include <QLocale>
#include <QRandomGenerator>

#include "app/ui/common/speech.h"
#include "app/ui/puzzles/wording.h"

namespace orime {
namespace {

constexpr std::array kDealCounts{1, 3, 6, 12, 24};

QStringList numerals(std::span<const int> numbers) {
    QStringList texts;
    for (const int number : numbers) {
        texts << QLocale().toString(number);
    }
    return texts;
}

QStringList dealtPars() {
    std::array<int, kMaxDealtPar - kMinDealtPar + 1> pars{};
    std::iota(pars.begin(), pars.end(), kMinDealtPar);
    return numerals(pars);
}

} // namespace

DealDialog::DealDialog(KeptPackPtr present, Date today, QWidget* over)
    : Dialog(tr("Deal new puzzles"), over),
      present_(std::move(present)),
      today_(today),
      mode_(new RadioGroup(tr("Mode"), Wording::modeTitles(), 0)),
      sheet_(new SheetChoice),
      lowest_(new RadioGroup(tr("From par"), dealtPars(), 1)),
      highest_(new RadioGroup(tr("To par"), dealtPars(), 3)),
      count_(new RadioGroup(tr("How many"), numerals(kDealCounts), 2)),
      status_(
          Label::paragraph(tr("They go at the end of the pack, the lowest par first."), TextStyle::Small)) {
    setCardWidth(580);
    for (RadioGroup* choice : choices()) {
        auto* row = new QHBoxLayout;
        row->addWidget(new Label(choice->accessibleName()), 1);
        row->addWidget(choice, 4);
        content()->addLayout(row);
    }
    content()->addWidget(status_);
    addButton(tr("Cancel"));
    deal_ = addButton(tr("Deal"), Button::Kind::Primary, [this] { start(); });
    connect(mode_, &RadioGroup::changed, this, [this](int mode) { sheet_->offerFor(kModes.at(mode)); });
    // Either end of the range pushes the other along.
    connect(lowest_, &RadioGroup::changed, this,
            [this](int par) { highest_->setCurrent(std::max(par, highest_->current())); });
    connect(highest_, &RadioGroup::changed, this,
            [this](int par) { lowest_->setCurrent(std::min(par, lowest_->current())); });
    connect(this, &QDialog::finished, this, [this] { dealing_.cancel(); });
}

void DealDialog::start() {
    const PackDeal wish{.mode = kModes.at(mode_->current()),
                        .lowestPar = kMinDealtPar + lowest_->current(),
                        .highestPar = kMinDealtPar + highest_->current(),
                        .count = kDealCounts.at(count_->current()),
                        .today = today_,
                        .sheet = sheet_->sheet()};
    for (RadioGroup* choice : choices()) {
        choice->setEnabled(false);
    }
    deal_->setEnabled(false);
    const auto done = std::make_shared<std::atomic<int>>(0);
    const auto showProgress = [this, done, wish] {
        status_->setText(tr("Dealing… %1").arg(Wording::outOf(*done, wish.count)));
    };
    showProgress();
    announce(this, status_->text());
    connect(&watch_, &QTimer::timeout, this, showProgress);
    watch_.start(std::chrono::milliseconds(100));
    dealing_.run(
        [wish, done, present = present_](const std::stop_token& stop) {
            Random random(QRandomGenerator::global()->generate64());
            return dealForPack(wish, present->contents().puzzles, random, stop,
                               [&](int count) { *done = count; });
        },
        [this, wish](const std::vector<Puzzle>& puzzles) {
            close();
            emit dealt(puzzles, wish.count);
        });
}

} // namespace orime
