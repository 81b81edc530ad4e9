#include "app/ui/common/screen.h"

#include <QKeyEvent>
#include <QPainter>

#include "app/ui/common/actions.h"
#include "app/ui/common/button.h"

namespace orime {
namespace {

class BackButton : public Pressable {
public:
    BackButton() { setFixedSize(kTouchSize, kTouchSize); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintTile(painter, *this, Qt::transparent, Qt::transparent);
        painter.setPen(QPen(theme().muted, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF({{25, 14}, {18, 22}, {25, 30}}));
    }
};

} // namespace

Screen::Screen(const QString& title, QWidget* parent)
    : QWidget(parent),
      top_(new QWidget),
      header_(new QHBoxLayout(top_)),
      body_(new QVBoxLayout),
      title_(new Label({}, TextStyle::Title)),
      subtitle_(new Label({}, TextStyle::Small)) {
    auto* back = new BackButton;
    back_ = back;
    back->setText(tr("Back"));
    connect(back, &QAbstractButton::clicked, this, &Screen::backRequested);

    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    for (Label* label : {title_, subtitle_}) {
        // A long name is cut off, rather than widening the window.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        titles->addWidget(label);
    }
    header_->setContentsMargins({});
    header_->setSpacing(4);
    header_->addWidget(back);
    header_->addLayout(titles, 1);

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(kMargin, kGap, kMargin, kMargin);
    page->setSpacing(kGap);
    page->addWidget(top_);
    page->addLayout(body_, 1);
    body_->setSpacing(kGap);
    setTitle(title);
}

void Screen::setTitle(const QString& title, const QString& subtitle) {
    title_->setText(title);
    subtitle_->setText(subtitle);
    subtitle_->setHidden(subtitle.isEmpty());
    top_->setHidden(title.isEmpty());
    setAccessibleName(title);
}

void Screen::embed() {
    back_->hide();
    layout()->setContentsMargins({});
}

void Screen::takeFocus() {
    for (QWidget* wanted : {focusBefore_.data(), firstFocus_.data()}) {
        if (wanted != nullptr && wanted->isVisibleTo(this) && wanted->isEnabled()) {
            wanted->setFocus();
            return;
        }
    }
    setFocus();
}

void Screen::focusInEvent(QFocusEvent* /*event*/) {
    if (firstFocus_) {
        firstFocus_->setFocus();
    }
}

void Screen::keyPressEvent(QKeyEvent* event) {
    if (Actions::isKeyOf(Command::Back, event->key()) || event->matches(QKeySequence::Back)) {
        emit backRequested();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace orime
