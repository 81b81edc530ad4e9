#include "app/input/causes.h"

#include <random>

#include <QRegularExpression>

#include <gmock/gmock.h>

#include "app/player/library/opening.h"
#include "geometry/input_error.h"
#include "tests/app/support/game.h"

namespace orime {
namespace {

class Causes : public testing::Test {
protected:
    void speak(const QString& language) {
        game.window().preferences().choose(Preferences::kLanguage,
                                           static_cast<int>(Preferences::kLanguage.words.indexOf(language)));
    }

    QString faultOf(const QString& source) const { return openSources({source}, {}).fault; }

    /// Two English words in a row, outside quotes. Names of fields, modes and refusals stand alone.
    static bool hasEnglish(QString text) {
        static const QRegularExpression words("[a-z]{2,} [a-z]{2,}|(line|fold|row|puzzle|ring) \\d");
        return text.remove(QRegularExpression("\"[^\"]*\"")).contains(words);
    }

    QTemporaryDir folder;
    test::Game game;
};

TEST_F(Causes, KeepTheirPlaceAndWhatTheyQuote) {
    const QString source = R"({"puzzles": [{"mode": "shape", "solution": "W4 W9"}]})";
    EXPECT_EQ(faultOf(source), "puzzle 1: fold 2, W9: misses-paper: a crease needs paper on both sides");
    speak("de");
    EXPECT_EQ(faultOf(source),
              "Rätsel 1: Faltung 2, W9: misses-paper: eine Falte braucht auf beiden Seiten Papier");
    EXPECT_EQ(causeOf(InputError("puzzle %1 or 2.orime", ErrorText::tr("the file is empty"))),
              "puzzle %1 or 2.orime: die Datei ist leer");
    EXPECT_EQ(causeOf(InputError(ErrorText::tr("fold %1, %2").arg(1).arg("%2"), "new: ")),
              "Faltung 1, %2: new: ");
    // A file may be named like a cause.
    EXPECT_EQ(causeOf(InputError("puzzle 1", "the file is empty")), "puzzle 1: the file is empty");
    EXPECT_EQ(causeOf(std::runtime_error("the file is empty")), "the file is empty");
}

TEST_F(Causes, LeaveNoEnglishInFilesAndCodesThatAreSpoiledAtRandom) {
    speak("ja");
    const QStringList sound{
        R"({"version": 1, "name": "A", "puzzles": [{"mode": "shape", "solution": "W4 SE-1", "par": 2}]})",
        R"({"mode": "colour", "sheet": ["AB", "CD"], "target": ["B", "D"], "solution": "E1"})",
        R"({"mode": "tone", "solution": "W6 S6b"})", "W4 S4 NE3", "ORM1-04QH-M56H-PQV2"};
    const QString symbols = R"({}[]",:.-09ABZbUW)";
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same cases on every run
    const auto below = [&](qsizetype bound) { return static_cast<qsizetype>(random() % bound); };
    QSet<QString> kinds;
    for (int round = 0; round < 1000; ++round) {
        QString spoiled = sound[round % sound.size()];
        const qsizetype place = below(spoiled.size());
        const qsizetype length = below(3);
        spoiled.replace(place, length, symbols.mid(below(symbols.size() + 3), 1));
        const QString fault = faultOf(spoiled);
        ASSERT_FALSE(hasEnglish(fault)) << spoiled.toStdString() << '\n' << fault.toStdString();
        kinds << fault.right(12);
    }
    EXPECT_GE(kinds.size(), 20);
}

TEST_F(Causes, LeaveNoEnglishAtTheLimits) {
    speak("ja");
    const auto colour = [](const QString& sheet) {
        return R"({"mode": "colour", "target": ["A"], "sheet": )" + sheet + '}';
    };
    for (const QString& source :
         QStringList{folder.path(),
                     folder.filePath("none.orime"),
                     R"({"file_spec": 1})",
                     R"({"puzzles": 1})",
                     R"({"puzzles": [1]})",
                     R"({"mode": 1})",
                     R"({"a": 1e999})",
                     R"({"a": 1,})",
                     "{\"a\":" + QString(100, u'['),
                     R"({"mode": "shape", "solution": ""})",
                     R"({"mode": "shape", "solution": "W4", "name": ")" + QString(2000, u'x') + "\"}",
                     colour("[]"),
                     colour(R"([""])"),
                     colour(R"(["A"])"),
                     colour(R"(["BB"])"),
                     colour(R"(["é"])"),
                     colour("[\"" + QString(99, u'A') + "\"]"),
                     colour('[' + QString(R"("A",)").repeated(99) + "\"A\"]"),
                     QString("W4 ").repeated(5000),
                     "W99999",
                     "W4.5",
                     R"({"mode": "shape", "solution": "W4b"})"}) {
        const QString fault = faultOf(source);
        EXPECT_FALSE(fault.isEmpty() || hasEnglish(fault)) << source.left(80).toStdString() << '\n'
                                                           << fault.toStdString();
    }
}

} // namespace
} // namespace orime
