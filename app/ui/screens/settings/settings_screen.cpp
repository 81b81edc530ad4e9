#include "app/ui/screens/settings/settings_screen.h"

#include <QDate>
#include <QDir>
#include <QFileDialog>

#include "app/ui/common/choice.h"
#include "app/ui/common/dialog.h"
#include "app/ui/common/scroller.h"
#include "app/ui/common/sounds.h"
#include "app/ui/screens/settings/about_dialog.h"
#include "geometry/input_error.h"

namespace orime {

SettingsScreen::SettingsScreen(Preferences& preferences, Profile& profile)
    : Screen(tr("Settings")), preferences_(preferences), profile_(profile) {
    auto* cards = new QWidget;
    cards->setMaximumWidth(820);
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins({});
    column->setSpacing(kGap);
    column->addWidget(makeCard(
        tr("Look"),
        {{tr("Theme"), Preferences::kTheme, {tr("System"), tr("Light"), tr("Dark")}},
         {tr("Paper"), Preferences::kPaper, {tr("Vermilion"), tr("Indigo"), tr("Matcha"), tr("Plum")}},
         {tr("Motion"), Preferences::kMotion, {tr("Full"), tr("Reduced")}},
         {tr("Language"), Preferences::kLanguage, {tr("System"), "English", "Deutsch", "日本語"}}}));
    column->addWidget(makeCard(
        tr("Sound"), {{tr("Sound"), Preferences::kSound, {tr("On"), tr("Mute")}},
                      {tr("Volume"), Preferences::kVolume, {tr("Quiet"), tr("Medium"), tr("Loud")}}}));
    column->addWidget(makeProfileCard());
    auto* about = new Button(tr("About Orime"));
    connect(about, &Button::clicked, this, [this] { (new AboutDialog(this))->open(); });
    column->addWidget(about, 0, Qt::AlignLeft);
    column->addStretch();
    auto* scroller = new Scroller(cards);
    scroller->setAlignment(Qt::AlignHCenter);
    body()->addWidget(scroller);
}

Card* SettingsScreen::makeCard(const QString& caption, const std::vector<Row>& rows) {
    auto* card = new Card(caption);
    auto* grid = new QGridLayout;
    grid->setColumnMinimumWidth(0, 130);
    grid->setColumnStretch(1, 1);
    card->content()->addLayout(grid);
    for (const Row& row : rows) {
        auto* choice = new Choice(row.name, row.options, preferences_.choice(row.setting));
        const Preferences::Setting* setting = &row.setting;
        connect(choice, &Choice::changed, this, [this, setting](int index) {
            preferences_.choose(*setting, index);
            playSound(Sound::Fold);
        });
        connect(&profile_, &Profile::restored, choice,
                [this, choice, setting] { choice->setCurrent(preferences_.choice(*setting)); });
        const int line = grid->count() / 2;
        grid->addWidget(new Label(row.name), line, 0);
        grid->addWidget(choice, line, 1);
    }
    return card;
}

Card* SettingsScreen::makeProfileCard() const {
    auto* card = new Card(tr("Your progress"));
    auto* backUp = new Button(tr("Back up…"));
    auto* restore = new Button(tr("Restore…"));
    connect(backUp, &Button::clicked, this, &SettingsScreen::backUp);
    connect(restore, &Button::clicked, this, &SettingsScreen::confirmRestore);
    auto* row = new QHBoxLayout;
    row->addWidget(
        Label::paragraph(tr("A backup is one file. It holds your private key too, so keep it to yourself.")),
        1);
    row->addWidget(backUp);
    row->addWidget(restore);
    card->content()->addLayout(row);
    return card;
}

void SettingsScreen::backUp() {
    const QString proposed =
        QDir::home().filePath("orime-" + QDate::currentDate().toString(Qt::ISODate) + ".orime-backup");
    const QString path = QFileDialog::getSaveFileName(this, tr("Back up your progress"), proposed);
    if (path.isEmpty()) {
        return;
    }
    try {
        profile_.backUpTo(path);
        Dialog::tell(this, tr("Backed up"), QDir::toNativeSeparators(path));
    } catch (const InputError& error) {
        Dialog::tell(this, tr("Not backed up"), error.what());
    }
}

void SettingsScreen::confirmRestore() {
    const QString path = QFileDialog::getOpenFileName(this, tr("Restore a backup"), QDir::homePath());
    if (path.isEmpty()) {
        return;
    }
    auto* dialog = new Dialog(tr("Restore this backup?"), this);
    dialog->content()->addWidget(Label::paragraph(
        tr("It takes the place of your present progress, which is kept aside in the profile's folder.")));
    dialog->addButton(tr("Cancel"));
    dialog->addButton(tr("Restore"), Button::Kind::Primary, [this, dialog, path] {
        dialog->close();
        try {
            profile_.restoreFrom(path);
            Dialog::tell(this, tr("Restored"), QDir::toNativeSeparators(path));
        } catch (const InputError& error) {
            Dialog::tell(this, tr("Not restored"), error.what());
        }
    });
    dialog->open();
}

} // namespace orime
