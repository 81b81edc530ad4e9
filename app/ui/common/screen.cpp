#include "app/ui/common/screen.h"

#include <QAccessible>
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

#include "app/ui/common/actions.h"
#include "app/ui/common/controls/button.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/controls/scroller.h"

namespace orime {
namespace {

constexpr int kLowWindow = 500;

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
      back_(new BackButton),
      header_(new FlowRow(top_)),
      body_(new QVBoxLayout),
      title_(new Label({}, TextStyle::Title)),
      subtitle_(new Label({}, TextStyle::Small)) {
    back_->setText(tr("Back"));
    connect(back_, &QAbstractButton::clicked, this, &Screen::backRequested);

    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    for (Label* label : {title_, subtitle_}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1); // a name that is one long word must not widen the screen
        titles->addWidget(label);
    }
    header_->setContentsMargins({});
    header_->setSpacing(4);
    header_->addWidget(back_);
    header_->addLayout(titles, 1);

    auto* page = new QVBoxLayout(this);
    page->addWidget(top_);
    page->addWidget(new Scroller(body_), 1);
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

bool Screen::event(QEvent* event) {
    if (event->type() == QEvent::Resize) {
        // A low window, as with large text, has little room to give to margins.
        const bool isLow = window()->height() < kLowWindow;
        const QMargins margins =
            isLow ? QMargins(kGap, kGap / 2, kGap, kGap / 2) : QMargins(kMargin, kGap, kMargin, kMargin);
        layout()->setContentsMargins(back_->isHidden() ? QMargins() : margins);
        layout()->setSpacing(isLow ? kGap / 2 : kGap);
    } else if (event->type() == QEvent::FocusIn) {
        // A screen hands the focus on, but Qt then tells screen readers that it has kept it.
        QTimer::singleShot(0, this, [] {
            if (QWidget* focused = QApplication::focusWidget()) {
                QAccessibleEvent truth(focused, QAccessible::Focus);
                QAccessible::updateAccessibility(&truth);
            }
        });
    }
    return QWidget::event(event);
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
