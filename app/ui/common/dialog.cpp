#include "app/ui/common/dialog.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

#include "app/ui/common/actions.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/controls/scroller.h"

namespace orime {
namespace {

constexpr double kShade = 0.45;

class Shade : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter(this).fillRect(rect(), withAlpha(Qt::black, kShade));
    }
};

} // namespace

Dialog::Dialog(const QString& title, QWidget* owner)
    : QDialog(owner, Qt::Dialog | Qt::FramelessWindowHint),
      card_(new Card),
      content_(new QVBoxLayout),
      scroller_(new Scroller(content_)),
      buttons_(new FlowRow) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_KeyboardFocusChange, covered()->testAttribute(Qt::WA_KeyboardFocusChange));
    setWindowTitle(title);
    setAccessibleName(title);
    covered()->installEventFilter(this);
    for (QAction* action : covered()->actions()) {
        if (Actions::worksInDialogs(*action)) {
            addAction(action);
        }
    }

    QSizePolicy asTallAsItsContent(QSizePolicy::Preferred, QSizePolicy::Preferred);
    asTallAsItsContent.setHeightForWidth(true);
    scroller_->setSizePolicy(asTallAsItsContent);
    content_->setSpacing(kGap);
    card_->content()->setContentsMargins(26, 22, 26, 22);
    card_->content()->setSpacing(kGap);
    card_->content()->addWidget(Label::paragraph(title, TextStyle::Title));
    card_->content()->addWidget(scroller_);
    card_->content()->addLayout(buttons_);
    buttons_->addStretch();

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSizeConstraint(QLayout::SetFixedSize);
    whole->addWidget(card_);
}

Dialog::~Dialog() {
    delete shade_;
}

void Dialog::tell(QWidget* owner, const QString& title, const QString& text) {
    auto* dialog = new Dialog(title, owner);
    dialog->content()->addWidget(dialog->explanation(text));
    dialog->addButton(tr("Close"), Button::Kind::Primary);
    dialog->open();
}

void Dialog::closeAllOf(const QWidget& owner) {
    const QList<QDialog*> dialogs = owner.findChildren<QDialog*>();
    std::for_each(dialogs.rbegin(), dialogs.rend(), [](QDialog* dialog) { dialog->reject(); });
}

Label* Dialog::explanation(const QString& text, TextStyle style) {
    // Orca reads a dialog's labels by itself, and would say these again as its description. But it passes
    // over those with too few words, which to Orca is any sentence in Japanese.
    constexpr int kFewestWordsRead = 3;
    if (text.simplified().split(u' ').size() < kFewestWordsRead) {
        setAccessibleDescription((accessibleDescription() + u' ' + text).trimmed());
    }
    return Label::paragraph(text, style);
}

Button* Dialog::addButton(const QString& text, Button::Kind kind, const std::function<void()>& action) {
    auto* button = new Button(text, kind);
    connect(button, &Button::clicked, this, action ? action : [this] { close(); });
    buttons_->addWidget(button);
    return button;
}

void Dialog::setCardWidth(int width) {
    cardWidth_ = width;
    follow();
}

void Dialog::putAway() {
    hide();
    destroy();
}

void Dialog::setVisible(bool visible) {
    if (visible && !shade_) {
        shade_ = new Shade(covered());
        shade_->show();
        follow();
        layout()->activate();
        follow();
    }
    QDialog::setVisible(visible);
    if (!visible && !shade_) {
        return;
    }
    if (!visible) {
        delete shade_;
    }
    // A window manager would see to this, but there may be none.
    QWidget* const modal = QApplication::activeModalWidget();
    (modal != nullptr ? modal : covered())->activateWindow();
}

bool Dialog::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move) {
        follow();
    }
    return QDialog::eventFilter(watched, event);
}

void Dialog::resizeEvent(QResizeEvent* /*event*/) {
    // A mask, since a window can be translucent only where the desktop composites.
    QPainterPath shape;
    shape.addRoundedRect(rect(), kCardRadius - 1, kCardRadius - 1);
    setMask(shape.toFillPolygon().toPolygon());
    follow();
}

void Dialog::keyPressEvent(QKeyEvent* event) {
    // The focus may be on a button, below the text that scrolls.
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        scroller_->verticalScrollBar()->triggerAction(
            event->key() == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub : QScrollBar::SliderPageStepAdd);
    } else {
        QDialog::keyPressEvent(event);
    }
}

void Dialog::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::BackButton) {
        close();
    }
}

void Dialog::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), mixed(theme().ground, Qt::black, kShade)); // shows at the card's corners
}

void Dialog::follow() {
    if (shade_) {
        const QSize room = covered()->size() - QSize(kGap, kGap);
        card_->setFixedWidth(std::min(cardWidth_, room.width()));
        card_->setMaximumHeight(room.height());
        shade_->setGeometry(covered()->rect());
        move(covered()->geometry().center() - rect().center());
    }
}

} // namespace orime
