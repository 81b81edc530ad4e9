#include "app/player/progress/practice_choice.h"

#include "app/player/profile/profile.h"
#include "generator/content/deal.h"
#include "generator/modes/registry.h"

namespace orime {
namespace {

constexpr auto kModeSetting = "practice/mode";
constexpr auto kParSetting = "practice/par";
constexpr auto kSheetSetting = "practice/sheet";

} // namespace

PracticeChoice PracticeChoice::of(const Profile& profile) {
    PracticeChoice choice;
    for (const Mode mode : kModes) {
        if (profile.settings().value(kModeSetting).toString().toStdString() == nameOf(mode)) {
            choice.mode = mode;
        }
    }
    if (const int par = profile.settings().value(kParSetting).toInt();
        par >= kMinDealtPar && par <= kMaxDealtPar) {
        choice.par = par;
    }
    for (const Sheet sheet : sheetsOf(choice.mode)) {
        if (profile.settings().value(kSheetSetting).toString().toStdString() == sheet.name()) {
            choice.sheet = sheet;
        }
    }
    return choice;
}

void PracticeChoice::saveTo(Profile& profile) const {
    profile.settings().set(kModeSetting, QString::fromStdString(std::string(nameOf(mode))));
    profile.settings().set(kParSetting, par.value_or(0));
    profile.settings().set(kSheetSetting, QString::fromStdString(std::string(sheet.name())));
}

int PracticeChoice::parFor(const Profile& profile) const {
    return par ? *par : profile.practice().level(mode);
}

} // namespace orime
