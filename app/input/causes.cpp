#include "app/input/causes.h"

#include <array>
#include <vector>

#include <QCoreApplication>
#include <QRegularExpression>

namespace orime {
namespace {

/// A message is a chain of these, joined by ": ". %L1 stands for a number, and %1 for any other text.
constexpr auto kCauses = std::to_array<const char*>({
    // Where it is.
    QT_TRANSLATE_NOOP("Causes", "line %L1, column %L2"),
    QT_TRANSLATE_NOOP("Causes", "puzzle %L1"),
    QT_TRANSLATE_NOOP("Causes", "fold %L1, %2"),
    QT_TRANSLATE_NOOP("Causes", "row %L1, cell %L2"),
    QT_TRANSLATE_NOOP("Causes", "%1, ring %L2, corner %L3"),
    QT_TRANSLATE_NOOP("Causes", "%1, ring %L2"),
    // Files.
    QT_TRANSLATE_NOOP("Causes", "there is no such file"),
    QT_TRANSLATE_NOOP("Causes", "this is a folder, not a puzzle file"),
    QT_TRANSLATE_NOOP("Causes", "the file cannot be read: check its permissions"),
    QT_TRANSLATE_NOOP("Causes", "the file is empty"),
    QT_TRANSLATE_NOOP("Causes", "the file is too large: the limit is %L1 MiB"),
    QT_TRANSLATE_NOOP("Causes", "the pack is too large: the limit is %L1 MiB"),
    QT_TRANSLATE_NOOP("Causes", "not a file, a share code or a fold sequence"),
    QT_TRANSLATE_NOOP("Causes", "not a puzzle file: it is neither UTF-8 nor UTF-16 text"),
    QT_TRANSLATE_NOOP("Causes", "not a puzzle file: it must be plain JSON, which starts with {"),
    QT_TRANSLATE_NOOP("Causes",
                      "this is a FOLD crease pattern, not a puzzle: open its .orime file or its share code"),
    QT_TRANSLATE_NOOP("Causes", "the text is not UTF-8: save the file as UTF-8"),
    QT_TRANSLATE_NOOP("Causes", "not valid JSON: it ends before every quote and bracket is closed"),
    QT_TRANSLATE_NOOP("Causes", "not valid JSON: remove the comma before this bracket"),
    QT_TRANSLATE_NOOP("Causes",
                      "not valid JSON: look for a missing or stray quote, comma, colon, bracket or word, "
                      "here or just before"),
    QT_TRANSLATE_NOOP("Causes", "nested too deeply: the limit is %L1 levels"),
    QT_TRANSLATE_NOOP("Causes", "what starts here holds a number that is too large"),
    QT_TRANSLATE_NOOP("Causes", "stray text after the closing }"),
    QT_TRANSLATE_NOOP(
        "Causes",
        "made by a newer version of Orime: the file is version %L1, and this program reads version %L2"),
    // Their fields.
    QT_TRANSLATE_NOOP("Causes", "a puzzle is an object, in { }"),
    QT_TRANSLATE_NOOP("Causes", "\"%1\" must be text, in quotes"),
    QT_TRANSLATE_NOOP("Causes", "\"%1\" must be a whole number from 1"),
    QT_TRANSLATE_NOOP("Causes", "\"%1\" must be a list, in [ ]"),
    QT_TRANSLATE_NOOP("Causes", "a puzzle needs a \"mode\": %1 or %2"),
    QT_TRANSLATE_NOOP("Causes", "unknown mode: it must be %1 or %2"),
    QT_TRANSLATE_NOOP("Causes", "the name is too long: the limit is %L1 bytes"),
    QT_TRANSLATE_NOOP("Causes", "this is a pack, and one puzzle is wanted"),
    QT_TRANSLATE_NOOP("Causes", "a shape puzzle needs a \"solution\": the folds that make its target"),
    QT_TRANSLATE_NOOP("Causes", "a two-tone puzzle needs a \"solution\": the folds that make its target"),
    QT_TRANSLATE_NOOP("Causes", "a colour puzzle needs \"%1\": a list of rows, such as %2"),
    QT_TRANSLATE_NOOP("Causes", "the puzzle starts solved: its solution has no folds"),
    QT_TRANSLATE_NOOP("Causes", "the puzzle starts solved: its target is the flat sheet"),
    QT_TRANSLATE_NOOP("Causes", "the target has no solution: no folds make it from this sheet"),
    QT_TRANSLATE_NOOP("Causes", "the solution misses its target"),
    // Folds.
    QT_TRANSLATE_NOOP("Causes", "too many folds: the limit is %L1 in a solution"),
    QT_TRANSLATE_NOOP("Causes", "too many folds: the limit is %L1"),
    QT_TRANSLATE_NOOP("Causes", "these folds alone tell no puzzle"),
    QT_TRANSLATE_NOOP("Causes", "a fold starts with N, NE, E, SE, S, SW, W or NW, as in W4"),
    QT_TRANSLATE_NOOP("Causes", "the direction needs a crease number after it, as in W4"),
    QT_TRANSLATE_NOOP("Causes", "the crease number is far outside the board"),
    QT_TRANSLATE_NOOP("Causes", "a crease number is a whole number of eighths"),
    QT_TRANSLATE_NOOP("Causes", "a crease needs paper on both sides"),
    QT_TRANSLATE_NOOP("Causes", "the flap would land outside the board"),
    QT_TRANSLATE_NOOP("Causes", "a colour sheet folds only along its grid"),
    QT_TRANSLATE_NOOP("Causes", "the smaller side must fold over the larger"),
    QT_TRANSLATE_NOOP("Causes", "only two-tone paper folds behind"),
    // Grids of colours.
    QT_TRANSLATE_NOOP("Causes", "there are no rows"),
    QT_TRANSLATE_NOOP("Causes", "row %L1 has no cells"),
    QT_TRANSLATE_NOOP("Causes", "unknown colour: the colours are A to H"),
    QT_TRANSLATE_NOOP("Causes", "unknown colour '%1': the colours are A to H"),
    QT_TRANSLATE_NOOP("Causes", "too large: row %L1 has %L2 cells, and the limit is %3"),
    QT_TRANSLATE_NOOP("Causes", "too large: there are %L1 rows, and the limit is %2"),
    QT_TRANSLATE_NOOP("Causes", "ragged rows: row %L1 is %L2 wide, but row 1 is %L3"),
    // Outlines.
    QT_TRANSLATE_NOOP("Causes", "is missing"),
    QT_TRANSLATE_NOOP("Causes", "is empty"),
    QT_TRANSLATE_NOOP("Causes", "is larger than the sheet"),
    QT_TRANSLATE_NOOP("Causes", "is not all of one piece"),
    QT_TRANSLATE_NOOP("Causes", "does not lie inside the outline"),
    QT_TRANSLATE_NOOP("Causes", "has more than %L1 corners"),
    QT_TRANSLATE_NOOP("Causes", "expected a list of rings"),
    QT_TRANSLATE_NOOP("Causes", "expected a list of three corners or more"),
    QT_TRANSLATE_NOOP("Causes", "expected two numbers, [x, y]"),
    QT_TRANSLATE_NOOP("Causes", "lies outside the board"),
    QT_TRANSLATE_NOOP("Causes", "is not a crossing of guide lines"),
    QT_TRANSLATE_NOOP("Causes", "the edge from it leaves the guide"),
    // Share codes.
    QT_TRANSLATE_NOOP("Causes", "the share code has a typo"),
    QT_TRANSLATE_NOOP("Causes", "character %L1 is never used in a code"),
    QT_TRANSLATE_NOOP("Causes", "it should start with %1"),
    QT_TRANSLATE_NOOP("Causes", "its length is wrong, so a symbol may be missing or extra"),
    QT_TRANSLATE_NOOP("Causes", "a symbol is wrong"),
    QT_TRANSLATE_NOOP("Causes", "a symbol is wrong, missing or extra"),
    QT_TRANSLATE_NOOP("Causes", "the share code holds no playable puzzle"),
    QT_TRANSLATE_NOOP("Causes", "it ends in the middle of its puzzle"),
    QT_TRANSLATE_NOOP("Causes", "its mode is unknown to this version of Orime"),
    QT_TRANSLATE_NOOP("Causes", "the share code was made by a newer version of Orime"),
    QT_TRANSLATE_NOOP("Causes", "a share code holds from 1 to %L1 folds"),
});

constexpr QStringView kJoint = u": ";

/// A text of the list, or its translation, with each placeholder replaced by what `fill` makes of it.
template <typename Fill>
QString withPlaceholders(const QString& text, const Fill& fill) {
    static const QRegularExpression placeholder(QStringLiteral(R"(%(L?)(\d))"));
    QString result;
    qsizetype end = 0;
    for (const QRegularExpressionMatch& found : placeholder.globalMatch(text)) {
        result += text.sliced(end, found.capturedStart() - end);
        result += fill(found.captured(2).toInt(), found.capturedLength(1) > 0);
        end = found.capturedEnd();
    }
    return result + text.sliced(end);
}

std::vector<QRegularExpression> patternsOfCauses() {
    std::vector<QRegularExpression> patterns;
    for (const char* cause : kCauses) {
        const QString escaped = QRegularExpression::escape(QString::fromUtf8(cause)).replace("\\%", "%");
        const auto capture = [](int /*place*/, bool isNumber) {
            return isNumber ? R"((\d+))" : "((?:(?!: ).)+?)";
        };
        patterns.emplace_back(withPlaceholders(escaped, capture) + "(?=: |$)");
    }
    return patterns;
}

/// The part that starts there, translated if it is known, and where it ends.
std::pair<QString, qsizetype> partAt(const QString& english, qsizetype start) {
    static const std::vector<QRegularExpression> patterns = patternsOfCauses();
    for (std::size_t index = 0; index < patterns.size(); ++index) {
        const QRegularExpressionMatch found = patterns[index].match(
            english, start, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        if (found.hasMatch()) {
            return {withPlaceholders(QCoreApplication::translate("Causes", kCauses[index]),
                                     [&](int place, bool /*isNumber*/) { return found.captured(place); }),
                    found.capturedEnd()};
        }
    }
    const qsizetype joint = english.indexOf(kJoint, start);
    const qsizetype end = joint < 0 ? english.size() : joint;
    return {english.sliced(start, end - start), end};
}

} // namespace

QString translatedCause(const QString& english) {
    QStringList parts;
    for (qsizetype start = 0; start <= english.size();) {
        const auto [part, end] = partAt(english, start);
        parts << part;
        start = end + kJoint.size();
    }
    return parts.join(kJoint);
}

} // namespace orime
