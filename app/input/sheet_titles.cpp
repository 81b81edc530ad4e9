#include "app/input/sheet_titles.h"

#include <array>

#include <QCoreApplication>

#include "generator/puzzle/guide_goal.h"

namespace orime {
namespace {

struct SheetTitles {
    Q_DECLARE_TR_FUNCTIONS(SheetTitles)
};

} // namespace

QString titleOf(Sheet sheet) {
    const std::array<QString, kSheets.size()> titles{SheetTitles::tr("Square"), SheetTitles::tr("Ribbon"),
                                                     SheetTitles::tr("Corner"), SheetTitles::tr("Cross"),
                                                     SheetTitles::tr("Frame")};
    return titles.at(sheet.number());
}

QString otherSheetOf(const Goal& goal) {
    return sheetOf(goal).isSquare() ? QString() : titleOf(sheetOf(goal));
}

} // namespace orime
