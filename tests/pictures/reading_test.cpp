#include <QDir>
#include <QScopeGuard>
#include <QUrl>
#include <QtEndian>

#include "app/input/sources.h"
#include "generator/find/finder.h"
#include "generator/formats/share_code.h"
#include "tests/pictures/pictures.h"

namespace orime::test {
namespace {

using testing::HasSubstr;

QByteArray svgOf(const QByteArray& content) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" )"
           R"(xmlns:xi="http://www.w3.org/2001/XInclude" viewBox="0 0 100 100">)" +
           content + "</svg>";
}

const QByteArray kHousePath = R"(<path d="M10 90V50L50 10 90 50V90Z"/>)";

TEST_F(Pictures, EachHouseInTheDataGivesTheHouse) {
    const QStringList names = QDir(ORIME_PICTURES).entryList({"*house*"});
    EXPECT_EQ(names.size(), 18);
    for (const QString& name : names) {
        SCOPED_TRACE(name.toStdString());
        if (name.endsWith(".svg") && !readsSvg()) {
            EXPECT_THAT(faultOf(givenPicture(name)), HasSubstr("reads no SVG"));
            continue;
        }
        const Trace trace = Trace::ofFile(givenPicture(name));
        // That one is drawn 90 mm wide and 95 mm high.
        EXPECT_GT(agreementWithHouse(trace, name == "thin-line-house.svg" ? 95.0 / 90 : 1), 0.97);
        Finder finder(trace.outline(), kFindWhileDrawing);
        finder.advance();
        EXPECT_EQ(finder.suggestions().at(0).puzzle.goal->likeness(),
                  openPuzzle("SW12 SE-4").goal->likeness());
    }
}

TEST_F(Pictures, AStrippedCardOpensAfterWhateverAChatDoesToIt) {
    const QImage card(givenPicture("card-stripped.png"));
    QImage screenshot = blank({2560, 1440}, Qt::darkGray);
    QPainter(&screenshot).drawImage(1500, 300, card.scaledToWidth(700, Qt::SmoothTransformation));
    for (const QString& path : {givenPicture("card-stripped.png"), givenPicture("card.webp"),
                                save("small.jpg", card.scaledToWidth(400, Qt::SmoothTransformation), 60),
                                save("askew.png", card.transformed(QTransform().rotate(112).shear(0.1, 0),
                                                                   Qt::SmoothTransformation)),
                                save("screenshot.jpg", screenshot)}) {
        SCOPED_TRACE(path.toStdString());
        EXPECT_EQ(keyOf(*readOnePuzzle(path.toStdString()).goal), keyOf(*openPuzzle("SW12 SE-4").goal));
    }
}

TEST_F(Pictures, AQrCodeIsTakenForAShareCodeAndNeverForAPath) {
    // The path is relative, since the writer takes no letters beyond Latin-1, and the folder's name may have
    // some.
    const auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
    const QString puzzle = QStringLiteral("a.orime");
    ASSERT_TRUE(QDir::setCurrent(QFileInfo(write(puzzle, R"({"mode": "shape", "solution": "W4"})")).path()));
    const Mask code = pictureModule().qrCodeOf(puzzle.toStdString());
    QImage picture = blank({code.width + 8, code.height + 8});
    for (int i = 0; i < code.width * code.height; ++i) {
        picture.setPixelColor(4 + i % code.width, 4 + i / code.width, code.pixels[i] ? Qt::black : Qt::white);
    }
    picture = picture.scaled(picture.size() * 5);
    ASSERT_THAT(pictureModule().readQrCodes(picture), testing::ElementsAre(puzzle.toStdString()));
    EXPECT_THAT([&] { readOnePuzzle(save("code.png", picture).toStdString()); },
                testing::ThrowsMessage<InputError>(HasSubstr("no QR code of a puzzle")));
}

TEST_F(Pictures, APhotoIsTurnedAsItsCameraSaysAndScaledAsItIsRead) {
    // An Exif segment with one field, which asks for a quarter turn clockwise.
    const QByteArray exif =
        QByteArray::fromHex("ffe10022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000");
    const QImage lying = housePicture({1500, 3000}).transformed(QTransform().rotate(-90));
    const QString path =
        write("photo", bytesOf(save("lying.jpg", lying)).insert(2, exif) + "a camera's own notes");
    EXPECT_EQ(readPicture(path).size(), QSize(kReadSide / 2, kReadSide));
    EXPECT_GT(agreementWithHouse(Trace::ofFile(path)), 0.97);
}

TEST_F(Pictures, AnSvgIsReadWithItsMasksAndThePicturesThatItHolds) {
    if (!readsSvg()) {
        GTEST_SKIP();
    }
    const QByteArray png = bytesOf(save("a.png", housePicture())).toBase64();
    for (const QByteArray& svg :
         {svgOf(R"(<mask id="m" fill="white">)" + kHousePath +
                R"~(</mask><rect width="100" height="100" mask="url(#m)"/>)~"),
          svgOf(R"(<image width="100" height="100" xlink:href="data:image/png;base64,)" + png + R"("/>)"),
          svgOf(R"(<rect width="100" height="97" fill="wheat"/>)" + kHousePath),
          QByteArray("\xef\xbb\xbf<!--" + QByteArray(9000, ' ') + "-->" + svgOf(kHousePath))}) {
        EXPECT_GT(agreementWithHouse(Trace::ofFile(write("house", svg))), 0.97)
            << svg.left(200).toStdString();
    }
}

TEST_F(Pictures, AnSvgShowsNothingFromOutsideItself) {
    if (!readsSvg()) {
        GTEST_SKIP();
    }
    const auto addressOf = [](const QString& path) { return QUrl::fromLocalFile(path).toEncoded(); };
    const QByteArray png = addressOf(save("other.png", housePicture()));
    const QByteArray svg = addressOf(write("other.svg", svgOf("<g id='house'>" + kHousePath + "</g>")));
    const QByteArray css = addressOf(write("other.css", "path { fill: black !important }"));
    const QByteArray part = addressOf(write("other.xml", kHousePath));
    for (const QByteArray& document : std::initializer_list<QByteArray>{
             svgOf("<image width='100' height='100' xlink:href='other.png'/>"),
             svgOf("<image width='100' height='100' xlink:href='" + png + "'/>"),
             svgOf("<use xlink:href='" + svg + "#house'/>"), svgOf("<xi:include href='" + svg + "'/>"),
             svgOf("<style>@import url('" + css + "');</style><g fill='none'>" + kHousePath + "</g>"),
             "<!DOCTYPE svg [<!ENTITY part SYSTEM '" + part + "'>]>" + svgOf("&part;")}) {
        EXPECT_THAT(faultOf(write("a.svg", document)),
                    testing::AnyOf(HasSubstr("is empty"), HasSubstr("is damaged")))
            << document.toStdString();
    }
}

TEST_F(Pictures, ALargePictureIsRefusedByItsHeader) {
    QByteArray jpeg = bytesOf(save("a.jpg", housePicture()));
    char* const size = jpeg.data() + jpeg.indexOf("\xff\xc0") + 5;
    qToBigEndian<quint16>(6400, size);
    qToBigEndian<quint16>(8000, size + 2);
    EXPECT_THAT(
        faultOf(write("large.jpg", jpeg)),
        HasSubstr("large.jpg: the picture is too large: 8000 × 6400 pixels, and the most is 50 megapixels"));
    EXPECT_THAT(faultOf(write("long.svg", svgOf(kHousePath) + QByteArray(2 << 20, ' '))),
                HasSubstr("the most is 2 MiB"));
    ASSERT_TRUE(QFile::resize(folder.filePath("a.jpg"), (64 << 20) + 1));
    EXPECT_THAT(faultOf(folder.filePath("a.jpg")), HasSubstr("the most is 64 MiB"));
}

TEST_F(Pictures, APictureThatIsCutShortIsRefusedAsDamaged) {
    for (const char* name : {"shaded-photo-house.jpg", "signed-house.png", "rgb16-keyed-house.png",
                             "lossy-house.webp", "svg-clip-house.svg"}) {
        const QByteArray whole = bytesOf(givenPicture(name));
        for (const int percent : {10, 50, 90}) {
            EXPECT_THAT(
                faultOf(write(name, whole.left(whole.size() * percent / 100))),
                testing::AllOf(HasSubstr(name),
                               HasSubstr(whole.startsWith('<') && !readsSvg() ? "no SVG" : "it is damaged")));
        }
    }
}

TEST_F(Pictures, WhatShowsNoShapeIsRefusedByName) {
    EXPECT_THAT(faultOf(save("clear.png", blank({90, 90}, Qt::transparent))),
                HasSubstr("clear.png: the picture is empty"));
    for (const QSize size : {QSize(200, 200), QSize(1, 1), QSize(9000, 1), QSize(2, 3000)}) {
        EXPECT_THAT(faultOf(save("white.png", blank(size))), HasSubstr("white.png: the picture is empty"));
    }
    EXPECT_THAT(faultOf(write("none.png", "")), HasSubstr("the picture is empty"));
    EXPECT_THAT(faultOf(write("text.png", "W4 S4")), HasSubstr("no SVG, PNG or JPEG"));
    EXPECT_THAT(faultOf(folder.path()), HasSubstr("a folder"));
}

} // namespace
} // namespace orime::test
