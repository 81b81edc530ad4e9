#include "app/ui/screens/home/chapter_panel.h"

#include <algorithm>
#include <utility>

#include <QBuffer>
#include <QDir>
#include <QStandardPaths>

#include "app/player/progress/campaign.h"
#include "app/render/theme.h"
#include "app/ui/common/dialog.h"
#include "app/ui/common/questions.h"
#include "app/ui/common/speech.h"
#include "app/ui/screens/home/scene_words.h"
#include "sync/files/whole_file.h"

namespace orime {

ChapterPanel::ChapterPanel(Profile& profile)
    : SceneView(profile),
      player_(profile),
      bar_(new QHBoxLayout),
      earlier_(new Button(QStringLiteral("‹"))),
      map_(new Button(tr("All chapters"))),
      later_(new Button(QStringLiteral("›"))),
      lesson_(new Button(tr("Lesson"))),
      save_(new Button({})),
      continue_(new ContinueButton) {
    earlier_->setAccessibleName(tr("Previous chapter"));
    later_->setAccessibleName(tr("Next chapter"));
    save_->setAccessibleName(tr("Save picture"));
    for (Button* arrow : {earlier_, later_}) {
        arrow->setFixedWidth(kTouchSize);
    }
    for (Button* button : {earlier_, map_, later_, lesson_, save_}) {
        bar_->addWidget(button);
    }
    bar_->addStretch();
    bar_->addWidget(continue_);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addStretch();
    column->addLayout(bar_);
    setMinimumSize(360, 240); // fitButtons() makes do with that

    connect(this, &SceneView::levelChosen, this,
            [this](const LevelOrigin& level) { emit playRequested(requestFor(level)); });
    connect(continue_, &ContinueButton::playRequested, this, &ChapterPanel::playRequested);
    connect(earlier_, &Button::clicked, this, [this] { turnBy(-1); });
    connect(later_, &Button::clicked, this, [this] { turnBy(1); });
    connect(map_, &Button::clicked, this, &ChapterPanel::mapRequested);
    connect(save_, &Button::clicked, this, &ChapterPanel::savePicture);
    connect(lesson_, &Button::clicked, this,
            [this] { emit tutorialRequested(Lessons::tutorialToOffer(shown_.mode, shown_.index).value()); });
}

QWidgetList ChapterPanel::otherButtons() const {
    QWidgetList buttons{earlier_, map_, later_, lesson_, save_};
    std::ranges::copy(levelButtons(), std::back_inserter(buttons));
    return buttons;
}

void ChapterPanel::refresh() {
    const LevelOrigin present = Journey(player_).present();
    turnTo(std::exchange(present_, present) != present ? ChapterId::of(present) : shown_);
}

void ChapterPanel::turnBy(int chapters) {
    const auto count = static_cast<int>(Journey::chapters().size());
    turnTo(Journey::chapters()[(Journey::placeOf(shown_) + chapters + count) % count]);
    announce(this, accessibleName());
}

void ChapterPanel::turnTo(ChapterId chapter) {
    shown_ = chapter;
    const Journey journey(player_);
    const bool isPresent = chapter == ChapterId::of(journey.present());
    std::optional<LevelOrigin> next =
        isPresent ? journey.next() : journey.unwonFrom({chapter.mode, chapter.index, 0});
    if (std::optional<PlayRequest> open = isPresent ? player_.attempts().newestOpen() : std::nullopt) {
        if (const auto* level = std::get_if<LevelOrigin>(&open->origin)) {
            next = *level;
        }
        continue_->offer(tr("Continue"), std::move(open));
    } else {
        continue_->offer(tr("Next level"), next ? std::optional(requestFor(*next)) : std::nullopt);
    }
    showChapter(chapter, next);

    const std::optional<Tutorial> tutorial = Lessons::tutorialToOffer(chapter.mode, chapter.index);
    lesson_->setVisible(tutorial.has_value());
    lesson_->setAccessibleName(tutorial ? tr("Lesson: %1").arg(tutorial->title) : QString());
    lesson_->setToolTip(lesson_->accessibleName());
    save_->setVisible(Campaign(chapter.mode, player_).isFinished(chapter.index));
    fitButtons();
}

void ChapterPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitButtons();
}

void ChapterPanel::fitButtons() {
    const bool isNarrow = width() < 720;
    const int margin = isNarrow ? 6 : 16;
    bar_->setSpacing(isNarrow ? 3 : 6);
    layout()->setContentsMargins(margin, margin, margin, margin);
    setFootHeight(kTouchSize + margin + kGap);
    save_->setText(isNarrow ? QStringLiteral("↓") : save_->accessibleName());
    save_->setToolTip(isNarrow ? save_->accessibleName() : QString());

    // The arrows go first, since the map and the Page keys do what they do.
    int needed = 2 * margin;
    for (const QWidget* button : QWidgetList{earlier_, map_, later_, lesson_, save_, continue_}) {
        const bool isArrow = button == earlier_ || button == later_;
        needed += isArrow || !button->isHidden() ? button->minimumSizeHint().width() + bar_->spacing() : 0;
    }
    earlier_->setVisible(needed <= width());
    later_->setVisible(needed <= width());
}

void ChapterPanel::savePicture() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
    const QString proposed =
        (folder.exists() ? folder : QDir::home()).filePath(SceneWords::name(shown_) + ".png");
    Questions::chooseFileToSave(
        this, tr("Save picture"), proposed, [this, chapter = shown_](const QString& path) {
            const Diorama diorama(chapter.mode, chapter.index,
                                  wonFoldsOf(chapter.mode, chapter.index, player_), Lighting::Day);
            QBuffer png;
            diorama.picture({1200, 900}, 2).save(&png, "PNG");
            if (const std::optional<QString> reason = writeWholeFile(path, png.data(), Readers::Anyone)) {
                Dialog::tell(this, tr("That could not be saved"),
                             QDir::toNativeSeparators(path) + ": " + *reason);
            } else {
                announce(this, tr("Saved"));
            }
        });
}

} // namespace orime
