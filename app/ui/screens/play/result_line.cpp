#include "app/ui/screens/play/result_line.h"

#include <array>

#include "app/ui/common/controls/flow_row.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/play/status_line.h"

namespace orime {

ResultLine::ResultLine()
    : verdict_(new Label({}, TextStyle::Title)), details_(Label::paragraph({}, TextStyle::Small)) {
    auto* row = new FlowRow(this);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(kGap);
    row->addWidget(verdict_);
    row->addWidget(details_, 1);
}

void ResultLine::showResult(const PlaySession& session) {
    const Score score = session.score();
    if (!session.isScored()) {
        verdict_->setText(tr("Folded"));
        verdict_->setAccessibleName(verdict_->text());
        effort_ = Wording::listed(
            {tr("%n fold(s)", nullptr, score.folds), StatusLine::parText(session), tr("not scored")});
        showDetails();
        return;
    }
    const int stars = score.stars(session.par());
    const int tries = session.tries();
    verdict_->setText(std::array{tr("Folded"), tr("Well folded"), tr("Perfect!")}.at(stars - 1));
    verdict_->setAccessibleName(verdict_->text() + u'\n' + tr("%n star(s)", nullptr, stars));
    effort_ = Wording::listed({tr("%n fold(s)", nullptr, score.folds), StatusLine::parText(session),
                               isClean(score, tries, session.par()) ? tr("Clean: every try was right")
                                                                    : Wording::effort(tries, score.folds),
                               tries > score.folds ? tr("%1 taken back").arg(tries - score.folds) : QString(),
                               score.hints > 0 ? tr("%n hint(s)", nullptr, score.hints) : QString()});
    showDetails();
}

void ResultLine::setRemark(const QString& remark) {
    remark_ = remark;
    showDetails();
}

void ResultLine::say(const QString& note) {
    details_->setText(note);
}

void ResultLine::setNews(QWidget* news) {
    delete news_;
    news_ = news;
    if (news != nullptr) {
        layout()->addWidget(news);
    }
}

QString ResultLine::speech() const {
    return QStringList{verdict_->accessibleName(), details_->text(),
                       news_ ? news_->accessibleName() : QString()}
        .join(u'\n')
        .trimmed();
}

void ResultLine::showDetails() {
    details_->setText(Wording::listed({effort_, remark_}));
}

} // namespace orime
