#include "app/player/library/opening.h"

#include <algorithm>
#include <array>

#include <QDir>
#include <QFile>
#include <QTemporaryDir>
#include <QUrl>

#include <gmock/gmock.h>

#include "generator/content/calendar.h"
#include "generator/formats/safe_name.h"
#include "generator/formats/share_code.h"
#include "geometry/notation.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime {
namespace {

class OpeningSources : public testing::Test {
protected:
    Opened open(const QStringList& sources) const { return openSources(sources, {}); }

    /// The code of the one puzzle that opens, or else the fault.
    std::string codeFrom(const QString& source) const {
        const Opened opened = open({source});
        return opened.puzzle ? shareCodeOf(*opened.puzzle) : opened.fault.toStdString();
    }

    QString fileOf(const QString& name, const QByteArray& bytes) const {
        QFile file(scratch_.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
        return file.fileName();
    }

    QString folder() const { return scratch_.filePath("profile"); }

    const std::string house = "ORM1-04QH-M56H-PQV2";
    const QByteArray mixed =
        R"({"name": "Mixed", "puzzles": [{"mode": "cube", "faces": 6}, {"mode": "shape", "solution": "W4"}]})";

private:
    QTemporaryDir scratch_;
};

TEST_F(OpeningSources, ACodeOpensHoweverItWasEscapedOrTyped) {
    for (const char* pasted :
         {R"(ORM1\-04QH\-M56H\-PQV2)", "orime%3AORM1-04QH-M56H-PQV2",
          "ＯＲＭ１－０４ＱＨ－Ｍ５６Ｈ－ＰＱＶ２", "𝐎𝐑𝐌𝟏-𝟎𝟒𝐐𝐇-𝐌𝟓𝟔𝐇-𝐏𝐐𝐕𝟐", "I got 100% ORM1-04QH-M56H-PQV2",
          "50% off: orime%3a%2F%2FORM1%2D04QH%E2%80%91M56H%20PQV2",
          "https://example.org/out?to=orime%3AORM1-04QH-M56H-PQV2&from=mail", "ＳＷ１２　ＳＥ－４"}) {
        EXPECT_EQ(codeFrom(pasted), house) << pasted;
    }
    EXPECT_THAT(codeFrom("ＯＲＭ１－０４ＱＨ－Ｍ５６Ｈ－ＰＱＶ３"), testing::HasSubstr("typo"));
}

TEST_F(OpeningSources, ALongCodeOpensFromAQuotedMail) {
    const std::string code = shareCodeOf(dailyPuzzle(parseDate("2026-12-06"), Mode::Colour));
    constexpr std::size_t kWidth = 33;
    ASSERT_GT(code.size(), 2 * kWidth);
    for (const std::string quote : {"\n> ", "\r\n>> ", "\n> > ", " > "}) {
        std::string mail = "On Sunday, you wrote:";
        for (std::size_t start = 0; start < code.size(); start += kWidth) {
            mail += quote + code.substr(start, kWidth);
        }
        EXPECT_EQ(codeFrom(QString::fromStdString(mail + "\n\nThanks")), code) << mail;
    }
}

TEST_F(OpeningSources, APathIsTakenAsItIs) {
    const QString path = fileOf(test::kIsWindows ? "１%41 ＞ b.json" : "１%41 > b.json",
                                R"({"mode": "shape", "solution": "SW12 SE-4"})");
    EXPECT_EQ(codeFrom(path), house);
    EXPECT_EQ(codeFrom(path + "x"), path.toStdString() + "x: there is no such file");
}

TEST_F(OpeningSources, AMessageWithThreeCodesMakesAPackThatIsKept) {
    QString message = "Three for you:";
    for (const char* folds : {"W4", "SW12 SE-4", "S4 E1"}) {
        message += "\n- " + QString::fromStdString(shareCodeOf(openPuzzle(folds)));
    }
    const Opened opened = open({message});
    ASSERT_TRUE(opened.pack);
    EXPECT_EQ(opened.unreadCodes, 0);
    const Pack kept = parsePack(opened.packFile.toStdString());
    EXPECT_EQ(kept.name, "Opened together");
    ASSERT_EQ(kept.puzzles.size(), 3U);
    EXPECT_EQ(kept.puzzles[2].solution, parseFolds("S4 E1"));

    const Opened mistyped = open({message.chopped(1)});
    EXPECT_EQ(mistyped.pack->puzzles.size(), 2U);
    EXPECT_EQ(mistyped.unreadCodes, 1);
}

TEST_F(OpeningSources, ACodeAndItsLinkAreOnePuzzle) {
    EXPECT_EQ(codeFrom(QString::fromStdString(house + "\norime:" + house)), house);
}

TEST_F(OpeningSources, AFileOfAnotherKindIsNamedAsWhatItIs) {
    using testing::HasSubstr;
    EXPECT_THAT(codeFrom(fileOf("a.fold", R"({"file_spec": 1.2, "vertices_coords": [[0, 0]]})")),
                HasSubstr("this is a FOLD crease pattern"));
    const QString png = fileOf("a.orime", "\x89PNG\r\n\x1a\n");
    EXPECT_THAT(codeFrom(png), HasSubstr("this is a picture (PNG)"));
    EXPECT_THAT(codeFrom(QUrl::fromLocalFile(png).toString()), HasSubstr("this is a picture (PNG)"));
    EXPECT_THAT(codeFrom(fileOf("photo", "\xff\xd8\xff\xe0" + QByteArray(5 << 20, 'x'))),
                HasSubstr("this is a picture (JP"));
    EXPECT_THAT(codeFrom(fileOf("notes.txt", "Dear diary")), HasSubstr("it must be plain JSON"));
}

TEST_F(OpeningSources, APackOpensWithoutItsPuzzlesOfAnUnknownModeAndAnEditKeepsThem) {
    const Opened opened = open({"S4", fileOf("mixed.orime", mixed)});
    ASSERT_TRUE(opened.pack);
    EXPECT_EQ(opened.pack->puzzles.size(), 2U);
    EXPECT_EQ(opened.pack->carried.size(), 1U);

    const test::SetClock clock;
    Profile profile(folder(), clock);
    PuzzleLibrary& library = profile.library();
    library.adopt(opened.pack, opened.packFile);
    library.rename(opened.pack->id, QString("Mi%1ne").arg(QChar(0x202e)));
    EXPECT_EQ(library.find(opened.pack->id)->title(), "Mine");
    library.remove(opened.pack->id, KeptPack::selection(keptPuzzlesOf({openPuzzle("W4")})));
    ASSERT_TRUE(profile.flush());
    const Pack kept = parsePack(
        Database(folder() + "/profile.db").value("SELECT file FROM packs").toByteArray().toStdString());
    EXPECT_EQ(kept.puzzles.size(), 1U);
    ASSERT_EQ(kept.carried.size(), 1U);
    EXPECT_EQ(kept.carried[0].json, R"({"faces":6,"mode":"cube"})");
}

TEST_F(OpeningSources, PacksThatDifferOnlyInSuchPuzzlesAreBothKept) {
    const test::SetClock clock;
    Profile profile(folder(), clock);
    for (const Opened& opened : {open({mixed}), open({QString(mixed).replace("cube", "knot")})}) {
        profile.library().adopt(opened.pack, opened.packFile);
    }
    EXPECT_EQ(test::packsOf(profile).size(), 2);
}

TEST_F(OpeningSources, WhatHasOnlyUnknownModesAsksForANewerVersion) {
    for (const char* text : {R"({"mode": "cube"})", R"({"puzzles": [{"mode": "cube"}]})"}) {
        EXPECT_THAT(codeFrom(text), testing::HasSubstr("newer version of Orime"));
    }
}

TEST(SafeName, AgreesWithQtsUnicodeTablesOnEveryCharacter) {
    for (char32_t point = 0; point <= QChar::LastValidCodePoint; ++point) {
        const QChar::Category category = QChar::category(point);
        if (category == QChar::Other_Surrogate || category == QChar::Other_NotAssigned ||
            category == QChar::Other_PrivateUse) {
            continue;
        }
        const bool breaks = category == QChar::Other_Control || category == QChar::Separator_Line ||
                            category == QChar::Separator_Paragraph || category == QChar::Separator_Space;
        const std::array steering{QChar::DirLRE, QChar::DirLRO, QChar::DirRLE, QChar::DirRLO, QChar::DirPDF,
                                  QChar::DirLRI, QChar::DirRLI, QChar::DirFSI, QChar::DirPDI};
        const bool steers =
            std::ranges::count(steering, QChar::direction(point)) > 0 ||
            std::u32string_view(U"\u061c\u200e\u200f").find(point) != std::u32string_view::npos;
        const std::string name = QString::fromStdU32String({U'a', point, U'b'}).toStdString();
        const std::string unlessBreaking = steers ? "ab" : name;
        ASSERT_EQ(safeName(name), breaks ? "a b" : unlessBreaking) << static_cast<int>(point);
    }
    EXPECT_EQ(safeName(" caf\xe9\xff"), "caf");
}

} // namespace
} // namespace orime
