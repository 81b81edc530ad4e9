#include <QSignalSpy>

#include "app/player/library/puzzle_library.h"
#include "tests/profile/support/profile_fixture.h"

namespace orime::test {
namespace {

class Library : public WithProfile {
protected:
    static std::string titlesIn(const PuzzleLibrary& library) {
        QStringList titles;
        for (const KeptPackPtr& kept : library.packs()) {
            titles << kept->title();
            EXPECT_EQ(library.find(kept->id), kept);
        }
        return titles.join(", ").toStdString();
    }
};

TEST_F(Library, ComesInOneSortedListingAndStaysSortedThroughChanges) {
    for (const auto& [file, name] : {std::pair("imported-1", "A"), {"x", "d"}, {"y", "B"}}) {
        putPack(*profile, file, packFile(name, {"W4"}));
    }
    reopen();
    PuzzleLibrary& library = profile->library();
    EXPECT_EQ(titlesIn(library), "My puzzles");
    QSignalSpy changes(&library, &PuzzleLibrary::changed);
    ASSERT_TRUE(changes.wait(60'000));
    EXPECT_EQ(titlesIn(library), "My puzzles, B, d, A");

    const QString id = library.createPack("c");
    EXPECT_EQ(titlesIn(library), "My puzzles, B, c, d, A");
    library.rename(id, "e");
    library.removePack("y");
    library.removePack(PuzzleLibrary::kMyPuzzles.toString());
    EXPECT_EQ(titlesIn(library), "My puzzles, d, e, A");
    EXPECT_EQ(library.find("y"), nullptr);
    EXPECT_EQ(changes.size(), 5);
}

TEST_F(Library, AChangeBeforeTheListingHasComeLosesNothing) {
    putPack(*profile, "mine", packFile("", {"W4"}));
    reopen();
    ASSERT_TRUE(profile->library().isLoading());
    profile->library().keep("mine", shape("N4").puzzle);
    EXPECT_THAT(packsOf(*profile), testing::ElementsAre(": W4= N4="));
}

} // namespace
} // namespace orime::test
