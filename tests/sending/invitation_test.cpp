#include "sync/client/invitation.h"

#include <QUrl>

#include "app/player/library/opening.h"
#include "geometry/input_error.h"
#include "sync/client/cache_files.h"
#include "tests/sending/sending.h"

namespace orime::test {
namespace {

using client::Invitation;

Invitation invitationAt(const QString& address, const std::string& joinCode = {}) {
    return {client::Address::parse(address), protocol::GroupCode::parse("7K3QZ0M9XA"), joinCode};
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
