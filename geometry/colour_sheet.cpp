#include "geometry/colour_sheet.h"

#include "geometry/input_error.h"
#include "geometry/notation.h"

namespace orime {
namespace {

std::string largestGrid() {
    return std::to_string(kMaxColourSide) + " × " + std::to_string(kMaxColourSide);
}

std::string cleanRow(const std::string& typed, std::size_t number) {
    std::string row;
    for (const char letter : typed) {
        if (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n') {
            continue;
        }
        const char colour = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
        if (colour < 'A' || colour >= 'A' + kColourCount) {
            const bool isPrintable = letter > ' ' && letter <= '~';
            throw InputError(
                ErrorText::tr("row %1, cell %2").arg(number).arg(row.size() + 1),
                isPrintable
                    ? ErrorText::tr("unknown colour '%1': the colours are A to H").arg(std::string(1, letter))
                    : ErrorText::tr("unknown colour: the colours are A to H"));
        }
        row += colour;
    }
    if (row.empty()) {
        throw InputError(ErrorText::tr("row %1 has no cells").arg(number));
    }
    if (row.size() > kMaxColourSide) {
        throw InputError(ErrorText::tr("too large: row %1 has %2 cells, and the limit is %3")
                             .arg(number)
                             .arg(row.size())
                             .arg(largestGrid()));
    }
    return row;
}

bool isSideways(Fold fold) {
    return stepOf(fold.direction).x != 0;
}

} // namespace

ColourSheet::ColourSheet(const ColourRows& rows) {
    if (rows.empty()) {
        throw InputError(ErrorText::tr("there are no rows"));
    }
    if (rows.size() > kMaxColourSide) {
        throw InputError(ErrorText::tr("too large: there are %1 rows, and the limit is %2")
                             .arg(rows.size())
                             .arg(largestGrid()));
    }
    for (const std::string& row : rows) {
        rows_.push_back(cleanRow(row, rows_.size() + 1));
        if (rows_.back().size() != rows_.front().size()) {
            throw InputError(ErrorText::tr("ragged rows: row %1 is %2 wide, but row 1 is %3")
                                 .arg(rows_.size())
                                 .arg(rows_.back().size())
                                 .arg(width()));
        }
    }
}

std::optional<Refusal> ColourSheet::refusal(Fold fold) const {
    if (fold.isBehind()) {
        return Refusal::Behind;
    }
    if (isDiagonal(fold.direction)) {
        return Refusal::Diagonal;
    }
    const int before = fold.crease - (isSideways(fold) ? left_ : bottom_);
    const int after = (isSideways(fold) ? width() : height()) - before;
    if (before <= 0 || after <= 0) {
        return Refusal::MissesPaper;
    }
    const bool overhangs = senseOf(fold.direction) > 0 ? before > after : after > before;
    return overhangs ? std::optional(Refusal::Overhangs) : std::nullopt;
}

ColourSheet ColourSheet::folded(Fold fold) const {
    const int sense = senseOf(fold.direction);
    ColourSheet result = *this;
    if (isSideways(fold)) {
        for (std::string& row : result.rows_) {
            row = foldedLine(row, fold.crease - left_, sense);
        }
        result.left_ = sense > 0 ? fold.crease : left_;
    } else {
        // Rows are listed from the top, against the y axis.
        result.rows_ = foldedLine(rows_, bottom_ + height() - fold.crease, -sense);
        result.bottom_ = sense > 0 ? fold.crease : bottom_;
    }
    return result;
}

ColourSheet ColourSheet::folded(const Folds& folds) const {
    ColourSheet result = *this;
    for (std::size_t i = 0; i < folds.size(); ++i) {
        if (const auto refused = result.refusal(folds[i])) {
            throw refusalError(i, folds[i], *refused);
        }
        result = result.folded(folds[i]);
    }
    return result;
}

ColourSheet ColourSheet::moved(Symmetry symmetry) const {
    ColourRows rows(symmetry.swapsAxes ? width() : height());
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); ++x) {
            rows[symmetry.swapsAxes ? x : y] +=
                at(symmetry.mirrorsX ? width() - 1 - x : x, symmetry.mirrorsY ? height() - 1 - y : y);
        }
    }
    std::ranges::reverse(rows); // they were gathered from the bottom
    return ColourSheet(rows);
}

Figure figureOf(const ColourSheet& sheet) {
    Figure figure;
    for (int row = 0; row < sheet.height(); ++row) {
        for (int column = 0; column < sheet.width(); ++column) {
            const double x = sheet.left() + column;
            const double y = sheet.bottom() + row;
            const Ring cell{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
            figure.patches.push_back({{cell}, dyeOf(sheet.at(column, row)), {}});
        }
    }
    return figure;
}

} // namespace orime
