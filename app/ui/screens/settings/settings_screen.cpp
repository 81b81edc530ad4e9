#include "app/ui/screens/settings/settings_screen.h"

#include "app/ui/common/controls/centred.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/sounds.h"
#include "app/ui/screens/settings/about_dialog.h"
#include "app/ui/screens/settings/backup_card.h"

namespace orime {

SettingsScreen::SettingsScreen(Preferences& preferences, Backups& backups)
    : Screen(tr("Settings")), preferences_(preferences) {
    QStringList percentages;
    for (const QString& size : Preferences::kTextSize.words) {
        percentages << tr("%1%").arg(size);
    }
    auto* cards = new QWidget;
    auto* column = new QVBoxLayout(cards);
    column->setContentsMargins({});
    column->setSpacing(kGap);
    Card* look = makeCard(
        tr("Look"),
        {{tr("Theme"), Preferences::kTheme, {tr("System"), tr("Light"), tr("Dark"), tr("High contrast")}},
         {tr("Text size"), Preferences::kTextSize, percentages},
         {tr("Paper"), Preferences::kPaper, {tr("Vermilion"), tr("Indigo"), tr("Matcha"), tr("Plum")}},
         {tr("Patterns"), Preferences::kPatterns, {tr("In high contrast"), tr("Always")}},
         {tr("Motion"), Preferences::kMotion, {tr("System"), tr("Reduced"), tr("Full")}},
         {tr("Language"), Preferences::kLanguage, {tr("System"), "English", "Deutsch", "日本語"}}});
    auto* limit = Label::paragraph(tr("This screen has no room for larger text."), TextStyle::Small);
    look->content()->addWidget(limit);
    const auto tellOfLimit = [this, limit] {
        limit->setVisible(preferences_.zoom() < preferences_.wantedZoom());
    };
    connect(&preferences_, &Preferences::changed, limit, tellOfLimit);
    tellOfLimit();
    column->addWidget(look);
    column->addWidget(makeCard(
        tr("Sound"), {{tr("Sound"), Preferences::kSound, {tr("On"), tr("Mute")}},
                      {tr("Volume"), Preferences::kVolume, {tr("Quiet"), tr("Medium"), tr("Loud")}}}));
    column->addWidget(new BackupCard(backups));
    auto* about = new Button(tr("About Orime"));
    connect(about, &Button::clicked, this, [this] { (new AboutDialog(this))->open(); });
    column->addWidget(about, 0, Qt::AlignLeft);
    column->addStretch();
    body()->addWidget(centred(cards, 820));
}

Card* SettingsScreen::makeCard(const QString& caption, const std::vector<Row>& rows) {
    auto* card = new Card(caption);
    auto* grid = new QGridLayout;
    grid->setColumnMinimumWidth(0, 110);
    grid->setColumnStretch(1, 1);
    card->content()->addLayout(grid);
    for (const Row& row : rows) {
        auto* choice = new RadioGroup(row.name, row.options, preferences_.choice(row.setting));
        const Preferences::Setting* setting = &row.setting;
        connect(choice, &RadioGroup::changed, this, [this, setting](int index) {
            if (index != preferences_.choice(*setting)) {
                preferences_.choose(*setting, index);
                playSound(Sound::Fold);
            }
        });
        connect(&preferences_, &Preferences::changed, choice,
                [this, choice, setting] { choice->setCurrent(preferences_.choice(*setting)); });
        const int line = grid->count() / 2;
        grid->addWidget(new Label(row.name), line, 0);
        grid->addWidget(choice, line, 1);
    }
    return card;
}

} // namespace orime
