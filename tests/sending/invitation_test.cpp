#include "sync/client/invitation.h"

#include <QRegularExpression>
#include <QUrl>

#include "app/player/library/opening.h"
#include "geometry/input_error.h"
#include "sync/client/cache_files.h"
#include "tests/sending/sending.h"

namespace orime::test {
namespace {

using client::Invitation;

Invitation invitationAt(const QString& address, const std::string& joinCode = {}) {
    return {client::Address::parse(address), protocol::GroupCode::parse("7K3QZ0M9XA"), joinCode, {}};
}

Invitation fullInvitation() {
    return invitationAt("example.org:8443/#sha256=" + QString(64, 'a'), "Grüße / 7b");
}

TEST(Invitations, ALinkHoldsTheAddressTheKeyAndBothCodes) {
    EXPECT_EQ(invitationAt("example.org").link(), "orime:group/example.org:443/7K3QZ0M9XA");
    EXPECT_EQ(invitationAt("example.org:8443/#sha256=" + QString(64, 'a'), "7b").link(),
              "orime:group/example.org:8443/sha256=" + QString(64, 'a') + "/join=3762/7K3QZ0M9XA");
    for (const Invitation& made :
         {fullInvitation(), invitationAt("[::1]:8443"), invitationAt("bücher.example")}) {
        for (const QString& text :
             {made.link(), QUrl(made.link()).toString(), QString::fromUtf8(made.file())}) {
            const Invitation read = Invitation::find(text).value();
            EXPECT_EQ(read.address.toString(), made.address.toString());
            EXPECT_EQ(read.code, made.code);
            EXPECT_EQ(read.joinCode, made.joinCode);
        }
    }
}

TEST(Invitations, UntidyTextGivesTheCleanOne) {
    const QString clean = fullInvitation().link();
    for (const QString& pasted : QStringList{
             "Join us: <" + clean + ">. See you!", clean.toUpper(), clean.toLower() + "\r\n",
             "> " + QString(clean).insert(100, "\r\n> ").insert(50, "\n> "),
             QString(clean).insert(30, "\u200b"), QString::fromUtf8(QUrl::toPercentEncoding(clean)),
             QString(clean).replace("orime:", "orime://"), QString(clean).replace("orime", "ｏｒｉｍｅ"),
             QString(clean).replace("Z0M", "ZoM"), QString(clean).replace("Z0M", "Z-0M")}) {
        EXPECT_EQ(Invitation::find(pasted).value().link(), clean) << pasted.toStdString();
    }
}

TEST(Invitations, NoLinkThatHasLostItsEndIsTakenForAnother) {
    const QString clean = fullInvitation().link();
    for (qsizetype kept = QString("orime:group/").size(); kept < clean.size(); ++kept) {
        EXPECT_THAT([&] { Invitation::find(clean.first(kept)); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr("cut short")))
            << kept;
    }
    EXPECT_THROW(Invitation::find("orime:group/example.org/join=ff/7K3QZ0M9XA"), InputError);
    EXPECT_THROW(Invitation::find(R"({"invitation": "orime:gr"})"), InputError);
}

Invitation namedInvitation(const std::string& name) {
    Invitation invitation = fullInvitation();
    invitation.groupName = name;
    return invitation;
}

TEST(Invitations, ALinkNamesItsGroup) {
    const Invitation made = namedInvitation("折り紙 / <b>7b</b>");
    EXPECT_EQ(namedInvitation("7b").link(), fullInvitation().link() + "/name=3762/");
    for (const QString& text :
         {made.link(), made.link().toUpper(), made.link() + " a bad face",
          made.link().insert(made.link().size() - 5, "\n> "),
          QString::fromUtf8(QUrl::toPercentEncoding(made.link())), QString::fromUtf8(made.file())}) {
        EXPECT_EQ(Invitation::find(text).value().groupName, made.groupName) << text.toStdString();
    }
}

TEST(Invitations, OneWhoseNameIsCutShortOrIsNoNameOpensWithoutIt) {
    const QString nameless = fullInvitation().link();
    const QString named = namedInvitation("Lunch club").link();
    for (qsizetype kept = nameless.size(); kept < named.size(); ++kept) {
        EXPECT_EQ(Invitation::find(named.first(kept)).value().link(), nameless) << kept;
    }
    for (const std::string& name : {std::string("two\nlines"), std::string("\xff"), std::string(41, 'x')}) {
        EXPECT_EQ(Invitation::find(namedInvitation(name).link()).value().link(), nameless);
    }
}

TEST(Invitations, ThePatternOfVersion110ReadsANamedLinkAsItDoesAnother) {
    const QRegularExpression released(
        "orime:/*group/(?:([^/]+)/(?:sha256=([0-9a-f]{64})/)?(?:join=((?:[0-9a-f]{2})+)/)?"
        "([0-9a-z]{5}-?[0-9a-z]{5}))?",
        QRegularExpression::CaseInsensitiveOption);
    const QStringList parts = released.match(namedInvitation("Lunch club").link()).capturedTexts();
    EXPECT_EQ(parts, released.match(fullInvitation().link()).capturedTexts());
    EXPECT_EQ(parts.last(), "7K3QZ0M9XA");
}

TEST(Invitations, TheyOpenFromAFileAndAPuzzleIsNeverOne) {
    const QTemporaryDir folder;
    const Invitation made = fullInvitation();
    const QString path = folder.filePath("Invitation.orime");
    for (const QByteArray& bytes :
         {made.file(), QByteArray("\xef\xbb\xbf" + made.file().replace("\n", "\r\n")),
          made.link().toUtf8()}) {
        ASSERT_TRUE(client::savePrivately(path, bytes));
        for (const QString& source : {path, QUrl::fromLocalFile(path).toString()}) {
            EXPECT_EQ(openSources({source}, {}).invitation.value().link(), made.link());
        }
    }
    const Opened named = openSources(
        {R"({"mode": "shape", "solution": "W4", "name": "orime:group/example.org/7K3QZ0M9XA"})"}, {});
    EXPECT_TRUE(named.puzzle) << named.fault.toStdString();
    EXPECT_FALSE(named.invitation);
}

} // namespace
} // namespace orime::test
