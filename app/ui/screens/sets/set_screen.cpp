#include "app/ui/screens/sets/set_screen.h"

#include <algorithm>

#include <QDir>
#include <QRegularExpression>

#include "app/player/session/set_csv.h"
#include "app/ui/common/controls/flow_row.h"
#include "app/ui/common/questions.h"
#include "app/ui/common/speech.h"
#include "app/ui/online/invite_dialog.h"
#include "app/ui/online/keep_fresh.h"
#include "app/ui/online/request_dialog.h"
#include "app/ui/online/set_words.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/sets/set_grid.h"
#include "game/tries.h"
#include "sync/files/whole_file.h"

namespace orime {
namespace {

/// Up to six in a line, and the lines of a small set about equally full.
int columnsForTiles(int tiles) {
    constexpr int kMost = 6;
    const int lines = std::max(2, (tiles + kMost - 1) / kMost);
    return std::max(3, (tiles + lines - 1) / lines);
}

} // namespace

SetScreen::SetScreen(client::Joined& joined, const Profile& profile, client::GroupSet set)
    : joined_(joined),
      profile_(profile),
      set_(std::move(set)),
      puzzles_(new SetPuzzles(set_.contents)),
      tabs_(new Tabs(tr("Pages"), {tr("Puzzles"), tr("Table")}, 0)),
      erase_(new Button(tr("Erase…"), Button::Kind::Link)),
      invite_(new Button(tr("Invite…"), Button::Kind::Primary)),
      save_(new Button(tr("Save as CSV…"))),
      play_(new Button(tr("Play"), Button::Kind::Primary)),
      tiles_(new PuzzleTiles(tr("Puzzles"), columnsForTiles(puzzles_->size()), {.least = 104, .most = 300})),
      puzzlesPage_(makePuzzlesPage()),
      grid_(new SetGrid(*puzzles_)),
      notice_(Label::paragraph({}, TextStyle::Small)) {
    puzzles_->setParent(this); // after the body, so that it outlasts the grid
    header()->addWidget(erase_);
    header()->addWidget(invite_);
    auto* top = new FlowRow;
    top->addWidget(tabs_, 1);
    top->addWidget(play_);
    top->addWidget(save_);
    body()->addLayout(top);
    body()->addWidget(puzzlesPage_, 1);
    body()->addWidget(grid_, 1);
    body()->addWidget(notice_);

    connect(tabs_, &Tabs::currentChanged, this, &SetScreen::arrange);
    connect(erase_, &Button::clicked, this, &SetScreen::askToErase);
    connect(invite_, &Button::clicked, this,
            [this] { (new InviteDialog(joined_, *joined_.groups.find(set_.group), this))->open(); });
    connect(save_, &Button::clicked, this, &SetScreen::chooseFile);
    connect(play_, &Button::clicked, this,
            [this] { play(SetProgress(profile_).unwonAfter(set_.contents, 0)); });
    connect(tiles_, &PuzzleTiles::rowChosen, this,
            [this](int place) { play(requestFor(set_.contents, place + 1)); });
    connect(grid_, &SetGrid::resultChosen, this, &SetScreen::watch);
    connect(&joined.sets, &client::Sets::changed, this, &SetScreen::follow);
    connect(&joined.groups, &client::Groups::changed, this, &SetScreen::follow);
    connect(&profile, &Profile::progressChanged, this, [this] {
        if (isVisible()) {
            showPuzzles();
        }
    });
    keepFresh(*this, joined, [this] { fetch(); });

    const SetProgress progress(profile);
    if (progress.isFinished(set_.contents) || (set_.isYours && !progress.isBegun(set_.contents))) {
        showPage(Page::Table);
    }
    follow();
    showCopy(joined.groups.lastCopy<protocol::SetTable>(set_.group, path()), {});
    arrange();
}

void SetScreen::saveAs(const QString& path) {
    const QString shown = QDir::toNativeSeparators(path);
    const QByteArray csv = SetCsv::of(grid_->table(), *puzzles_, QLocale::system());
    if (const std::optional<QString> fault = writeWholeFile(path, csv, Readers::Anyone)) {
        Dialog::tell(this, tr("That could not be saved"), shown + ": " + *fault);
    } else {
        say(tr("Saved as %1.").arg(shown), Emphasis::Muted);
    }
}

void SetScreen::showEvent(QShowEvent* /*event*/) {
    showPuzzles();
    if (!joined_.outbox.isConfirmed()) {
        joined_.outbox.hurry(); // the player may have just left a puzzle unfinished
    }
}

QWidget* SetScreen::makePuzzlesPage() {
    const QString disclosure =
        tr("Your moves in this set are sent to the group. Whoever gave it can watch them, and so can each "
           "member who has won that puzzle.");
    play_->setAccessibleDescription(disclosure);
    tiles_->setAccessibleDescription(disclosure);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(kGap);
    column->addWidget(Label::paragraph(disclosure));
    column->addWidget(tiles_, 1);
    return page;
}

void SetScreen::fetch() {
    joined_.groups.fetch<protocol::SetTable>(
        set_.group, path(), this, [this](const auto& copy, const QString& trouble) {
            showCopy(copy, trouble);
            if (!copy) {
                joined_.sets.fetch(set_.group, this,
                                   [](const QString& /*trouble*/) {}); // it may have been erased
            } else if (invite_->isVisible() && copy->message.entries.size() > 1) {
                joined_.groups.refresh(this, [](const QString& /*trouble*/) {}); // someone has come
            }
        });
}

void SetScreen::follow() {
    const client::GroupSet* listed = joined_.sets.find(set_.contents.id);
    const protocol::Group* group = joined_.groups.find(set_.group);
    if (listed == nullptr || group == nullptr) {
        emit backRequested();
        return;
    }
    set_.giver = listed->giver;
    const bool isAnothers = set_.giver && !set_.isYours;
    setTitle(QString::fromStdString(set_.contents.name),
             Wording::listed({QString::fromStdString(group->name),
                              isAnothers ? tr("from %1").arg(QString::fromStdString(*set_.giver)) : QString(),
                              SetWords::due(set_.contents, profile_.today())}));
    erase_->setVisible(set_.isYours || group->isOwner);
    invite_->setVisible(group->members == 1);
}

void SetScreen::arrange() {
    const bool isTable = tabs_->currentIndex() == static_cast<int>(Page::Table);
    const bool canPlay = !isTable && !SetProgress(profile_).isFinished(set_.contents);
    puzzlesPage_->setHidden(isTable);
    play_->setVisible(canPlay);
    for (QWidget* part : QWidgetList{grid_, save_, notice_}) {
        part->setVisible(isTable);
    }
    QWidget* below = isTable ? static_cast<QWidget*>(grid_) : tiles_;
    tabs_->setBelow(below);
    setFirstFocus(canPlay ? play_ : below);
}

void SetScreen::showPuzzles() {
    const SetProgress progress(profile_);
    std::vector<PuzzleTiles::Tile> tiles;
    for (int place = 0; place < puzzles_->size(); ++place) {
        const std::optional<Puzzle>& puzzle = puzzles_->at(place);
        const SetLog* log = progress.logAt(set_.contents, place + 1);
        const int stars = log != nullptr && log->result ? log->result->stars() : 0;
        const QString title = Wording::listed(
            {puzzles_->titleAt(place), puzzle ? Wording::kindOf(*puzzle->goal) : tr("needs a newer Orime"),
             log != nullptr && !log->result ? SetWords::unfinished() : QString()});
        tiles.push_back({.goal = puzzle ? puzzle->goal : nullptr,
                         .number = title,
                         .stars = stars,
                         .isOpen = puzzle.has_value(),
                         .folded = stars > 0 ? foldsThatStayed(log->moves) : Folds(),
                         .spoken = Wording::listed({title, Wording::stars(stars)})});
    }
    tiles_->setTiles(std::move(tiles));
    play_->setText(progress.isBegun(set_.contents) ? tr("Continue") : tr("Play"));
    arrange();
}

void SetScreen::showCopy(const std::optional<client::Copy<protocol::SetTable>>& copy,
                         const QString& trouble) {
    grid_->setTable(copy ? copy->message : protocol::SetTable());
    save_->setEnabled(copy.has_value());
    if (trouble.isEmpty()) {
        notice_->setEmphasis(Emphasis::Muted);
        notice_->setText(copy ? tr("Press a result to watch its folds.") : tr("Asking the server…"));
        return;
    }
    const QString unsent =
        joined_.outbox.waiting() > 0 ? tr("Your own latest results will be sent later.") : QString();
    if (const QString stale = (client::explain(copy, trouble) + u' ' + unsent).trimmed();
        stale != notice_->text()) {
        say(stale, Emphasis::Warning);
    }
}

void SetScreen::say(const QString& text, Emphasis emphasis) {
    notice_->setEmphasis(emphasis);
    notice_->setText(text);
    announce(this, text);
}

void SetScreen::play(std::optional<PlayRequest> request) {
    if (request) {
        request->puzzle = puzzles_->at(std::get<SetOrigin>(request->origin).puzzle - 1)
                              .value(); // with any proof of its par
        emit playRequested(*request);
    }
}

void SetScreen::watch(const std::string& nickname, int place) {
    watching_ = std::make_unique<QObject>();
    joined_.sets.fetchMoves(
        set_, place + 1, watching_.get(), [=, this](const protocol::SetMoves& logs, const QString& trouble) {
            const auto log = std::ranges::find(logs.entries, nickname, &protocol::SetMoves::Member::nickname);
            if (!trouble.isEmpty()) {
                say(trouble, Emphasis::Warning);
            } else if (log == logs.entries.end() || !puzzles_->at(place)) {
                say(tr("These folds cannot be shown."), Emphasis::Warning);
            } else if (isVisible()) {
                emit reviewRequested({*puzzles_->at(place), log->moves, QString::fromStdString(nickname),
                                      Wording::listed({QString::fromStdString(set_.contents.name),
                                                       tr("Puzzle %1").arg(puzzles_->titleAt(place))})});
            }
        });
}

void SetScreen::chooseFile() {
    static const QRegularExpression unfit(QStringLiteral(R"([/\\:*?"<>|])"));
    const QString name = QString::fromStdString(set_.contents.name).replace(unfit, QStringLiteral("-"));
    Questions::chooseFileToSave(this, tr("Table"), QDir::home().filePath(name + ".csv"),
                                [this](const QString& path) { saveAs(path); });
}

void SetScreen::askToErase() {
    auto* dialog = new RequestDialog(tr("Erase “%1”?").arg(QString::fromStdString(set_.contents.name)), this);
    dialog->addText(
        tr("The set goes from the group, with every member’s results in it. This cannot be undone."));
    dialog->addButton(tr("Cancel"));
    dialog->addRequest(tr("Erase"), tr("Asking the server…"),
                       [this, dialog](const client::Done& done) { joined_.sets.erase(set_, dialog, done); });
    dialog->open();
}

} // namespace orime
