#include "app/ui/screens/home/home_screen.h"

#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/centred.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/dialog.h"

namespace orime {
namespace {

QStringList titlesOf(const std::vector<HomeScreen::Place>& places) {
    QStringList titles;
    for (const HomeScreen::Place& place : places) {
        titles << place.title;
    }
    return titles;
}

} // namespace

HomeScreen::HomeScreen(std::vector<Place> places, const QString& playerName)
    : places_(std::move(places)),
      name_(new Label("Orime", TextStyle::Display)),
      tabs_(new Tabs(tr("Places"), titlesOf(places_), 0)),
      column_(new QVBoxLayout(new QWidget)) {
    constexpr int kWidestName = 120;
    constexpr int kWidestPage = 1600;
    setAccessibleName(tr("Home"));

    auto* settings = new Button(tr("Settings"), Button::Kind::Link);
    auto* player = new Button(
        QFontMetrics(fontOf(TextStyle::Strong)).elidedText(playerName, Qt::ElideRight, kWidestName));
    player->setAccessibleName(tr("Players: %1 is playing").arg(playerName));
    name_->setContentsMargins(0, 0, kGap, 0);
    auto* top = new FlowRow;
    top->addWidget(name_);
    top->addWidget(tabs_);
    top->addStretch();
    top->addWidget(settings);
    top->addWidget(player);

    column_->setContentsMargins({});
    column_->setSpacing(kGap);
    column_->addLayout(top);
    body()->addWidget(centred(column_->parentWidget(), kWidestPage));

    connect(settings, &Button::clicked, this, &HomeScreen::settingsRequested);
    connect(player, &Button::clicked, this, &HomeScreen::playersRequested);
    connect(tabs_, &Tabs::currentChanged, this, &HomeScreen::openPlace);
    openPlace(0);
}

void HomeScreen::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kLeastWidthForName = 760; // in less, it would push the buttons to a second line
    name_->setVisible(width() >= kLeastWidthForName);
}

void HomeScreen::openPlace(int place) {
    const bool isByKeys = tabs_->hasFocus(); // then the arrows must be able to go on to the next tab
    if (page_ != nullptr) {
        Dialog::closeAllOf(*page_);
        page_->hide();
        page_->deleteLater(); // it may be what asked
    }
    page_ = places_.at(place).make();
    page_->embed();
    column_->addWidget(page_, 1);
    connect(page_, &Screen::backRequested, this, [this] { showPlace(0); });
    setFirstFocus(page_);
    tabs_->setBelow(page_);
    if (isVisible()) {
        page_->show();
        (isByKeys ? tabs_ : static_cast<QWidget*>(page_))->setFocus();
    }
}

} // namespace orime
