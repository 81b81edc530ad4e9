#include "app/player/library/draft.h"

#include <algorithm>
#include <stdexcept>

#include <QStringList>

#include "generator/modes/colour/colour_goal.h"
#include "generator/modes/cut/cut_goal.h"
#include "generator/modes/registry.h"
#include "generator/modes/shape/shape_goal.h"
#include "generator/modes/tone/tone_goal.h"
#include "generator/puzzle/guide_goal.h"
#include "geometry/figure/cover.h"
#include "geometry/input_error.h"
#include "geometry/lattice_outline.h"
#include "geometry/notation.h"

namespace orime {
namespace {

// A stored draft is four lines: this version, the name, the folds, and any rows with spaces between them,
// or a cut, or the name of a sheet other than the square.
const QString kDraftVersion = QStringLiteral("1");

std::optional<ColourSheet> firstSheetOf(Mode mode) {
    switch (traitsOf(mode).surface) {
        case Surface::Grid:
            return ColourSheet({"AABBCC", "AABBCC", "DDCCAA", "DDCCAA"});
        case Surface::Guide:
            break;
    }
    return std::nullopt;
}

std::optional<ColourSheet> paintedSheetOf(const Goal& goal) {
    const auto* painted = dynamic_cast<const ColourGoal*>(&goal);
    return painted != nullptr ? std::optional(painted->sheet()) : std::nullopt;
}

} // namespace

Draft::Draft(Mode mode) : mode_(mode), sheet_(firstSheetOf(mode)), attempt_(goalAfter({})) {}

Draft::Draft(const Puzzle& puzzle)
    : mode_(puzzle.goal->mode()),
      sheet_(paintedSheetOf(*puzzle.goal)),
      flatSheet_(sheetOf(*puzzle.goal)),
      attempt_(goalAfter({})),
      cut_(cutOf(puzzle)),
      name_(puzzle.name) {
    refold(puzzle.solution.value());
}

Draft Draft::decode(Mode mode, const QString& text) {
    Draft draft(mode);
    const QStringList lines = text.split(u'\n');
    if (lines.size() != 4 || lines[0] != kDraftVersion) {
        return draft;
    }
    try {
        if (draft.sheet_) {
            ColourRows rows;
            for (const QString& row : lines[3].split(u' ')) {
                rows.push_back(row.toStdString());
            }
            draft.setSheet(ColourSheet(rows));
        } else if (traitsOf(mode).endsInCut) {
            for (const Fold cut : parseFolds(lines[3].toStdString())) {
                draft.setCut(cut);
            }
        } else if (!lines[3].isEmpty()) {
            draft.setFlatSheet(parseSheet(lines[3].toStdString()));
        }
        draft.refold(parseFolds(lines[2].toStdString()));
    } catch (const InputError&) {
        return Draft(mode);
    }
    draft.setName(lines[1]);
    return draft;
}

QString Draft::encode() const {
    QStringList rows;
    for (const std::string& row : sheet_ ? sheet_->rows() : ColourRows()) {
        rows.append(QString::fromStdString(row));
    }
    if (!flatSheet_.isSquare()) {
        rows.append(QString::fromStdString(std::string(flatSheet_.name())));
    }
    if (cut_) {
        rows.append(QString::fromStdString(toString(*cut_)));
    }
    return QStringList{kDraftVersion, QString::fromStdString(name_),
                       QString::fromStdString(toString(attempt_.folds())), rows.join(u' ')}
        .join(u'\n');
}

void Draft::refold(Folds folds) {
    attempt_ = Attempt(goalAfter({}));
    for (const Fold fold : folds) {
        if (isFull() || attempt_.play(Move::folding(fold))) {
            break;
        }
    }
}

void Draft::setSheet(const ColourSheet& sheet) {
    sheet_ = sheet;
    refold(attempt_.folds());
}

void Draft::setFlatSheet(Sheet sheet) {
    checkSheet(mode_, sheet);
    flatSheet_ = sheet;
    refold(attempt_.folds());
}

std::optional<Fold> Draft::cut() const {
    return cut_ && attempt_.position().refusal(*cut_) != Refusal::MissesPaper ? cut_ : std::nullopt;
}

bool Draft::fallsApart() const {
    return cut() && !isOnePiece(patternOf(attempt_.folds(), *cut_));
}

bool Draft::allows(Symmetry symmetry) const {
    return std::ranges::count(flatSheet_.symmetries(), symmetry) > 0;
}

void Draft::move(Symmetry symmetry) {
    const Folds folds = sheet_ ? symmetry.apply(attempt_.folds(), sheet_->width(), sheet_->height())
                               : symmetry.apply(attempt_.folds());
    if (sheet_) {
        sheet_ = sheet_->moved(symmetry);
    }
    if (cut_) {
        cut_ = symmetry.apply(*cut_);
    }
    refold(folds);
}

std::optional<Puzzle> Draft::puzzle() const {
    if (attempt_.folds().empty()) {
        return std::nullopt;
    }
    if (mode_ != Mode::Cut) {
        return Puzzle{goalAfter(attempt_.folds()), attempt_.folds(), std::nullopt, name_};
    }
    if (!cut()) {
        return std::nullopt;
    }
    try {
        Puzzle made = cutPuzzleOf(attempt_.folds(), *cut_);
        made.name = name_;
        return made;
    } catch (const InputError&) {
        return std::nullopt; // it falls apart, or needs no fold
    }
}

Figure Draft::target() const {
    if (cut()) {
        return silhouettesOf(patternOf(attempt_.folds(), *cut_));
    }
    const std::optional<Puzzle> made = puzzle();
    return made ? made->goal->figure() : Figure();
}

GoalPtr Draft::goalAfter(const Folds& folds) const {
    switch (mode_) {
        case Mode::Shape:
        case Mode::Cut: // its paper is plain until the cut is made
            return shapeGoalOf(folds, flatSheet_);
        case Mode::Colour:
            return std::make_shared<ColourGoal>(*sheet_, sheet_->folded(folds));
        case Mode::Tone:
            return toneGoalOf(folds);
    }
    throw std::logic_error("no such mode");
}

} // namespace orime
