#include "app/ui/screens/studio/workshop.h"

#include <QFileDialog>
#include <QTimer>

#include "app/player/library/opening.h"
#include "app/ui/common/pack_list.h"
#include "app/ui/common/text_field.h"
#include "app/ui/screens/sharing/share_dialog.h"
#include "app/ui/screens/studio/editor_screen.h"
#include "app/ui/screens/studio/studio_screen.h"

namespace orime {

Workshop::Workshop(Profile& profile, Navigator& navigator)
    : profile_(profile), navigator_(navigator), library_(profile.puzzlesFolder()) {
    connect(&profile, &Profile::restored, &library_, &PuzzleLibrary::reload);
}

void Workshop::showStudio() {
    navigator_.push(new StudioScreen(*this));
}

void Workshop::showOpenMenu() {
    auto* dialog = new Dialog(tr("Open a puzzle"), navigator_.surface());
    auto* field = new TextField(tr("Code, link or message"));
    field->setPlaceholderText(QStringLiteral("ORM1-…"));
    dialog->setCardWidth(560);
    dialog->content()->addWidget(Label::paragraph(tr(
        "Paste a code, a link, or a whole message with a code in it. You can also paste into the window, or "
        "drop a file on it, at any time.")));
    dialog->content()->addWidget(field);
    const auto take = [this, dialog](const QString& source) {
        dialog->close();
        open(source);
    };
    dialog->addButton(tr("Choose a file…"), Button::Kind::Plain, [dialog, take] {
        auto* files =
            new QFileDialog(dialog, tr("Open a puzzle"), {}, tr("Puzzles (*.orime);;All files (*)"));
        files->setAttribute(Qt::WA_DeleteOnClose);
        files->setFileMode(QFileDialog::ExistingFile);
        connect(files, &QFileDialog::fileSelected, dialog, take, Qt::QueuedConnection);
        files->open();
    });
    dialog->addButton(tr("Cancel"));
    Button* go = dialog->addButton(tr("Open"), Button::Kind::Primary, [field, take] { take(field->text()); });
    go->setEnabled(false);
    connect(field, &QLineEdit::textChanged, go,
            [go](const QString& text) { go->setEnabled(!text.isEmpty()); });
    connect(field, &QLineEdit::returnPressed, go, &Button::click);
    dialog->open();
}

void Workshop::open(const QString& codeLinkPathOrMessage) {
    openAll({codeLinkPathOrMessage});
}

void Workshop::open(const QMimeData& data) {
    QStringList sources;
    for (const QUrl& url : data.urls()) {
        sources.append(url.isLocalFile() ? url.toLocalFile() : url.toString());
    }
    openAll(sources.isEmpty() ? QStringList{data.text()} : sources);
}

bool Workshop::canOpen(const QMimeData& data) {
    return data.hasUrls() || data.hasText();
}

void Workshop::openAll(const QStringList& sources) {
    constexpr int kPatienceMilliseconds = 400;
    opening_.run([sources, folder = library_.folder()](
                     const std::stop_token& stop) { return openSources(sources, folder, stop); },
                 [this](const Opened& opened) { present(opened); });
    QTimer::singleShot(kPatienceMilliseconds, this, &Workshop::showWait);
}

void Workshop::showWait() {
    if (!opening_.isRunning() || wait_) {
        return;
    }
    auto* dialog = new Dialog(tr("Opening…"), navigator_.surface());
    dialog->addButton(tr("Cancel"));
    connect(dialog, &QObject::destroyed, this, [this] { opening_.cancel(); });
    dialog->open();
    wait_ = dialog;
}

void Workshop::present(const Opened& opened) {
    if (wait_) {
        wait_->disconnect(this);
        wait_->close();
        wait_.clear();
    }
    if (opened.puzzle) {
        play(*opened.puzzle);
    } else if (opened.pack) {
        library_.adopt(opened.pack);
        showPack(opened.pack->id);
    }
    if (!opened.fault.isEmpty()) {
        Dialog::tell(
            navigator_.surface(),
            opened.pack ? tr("The pack is open, but could not be kept") : tr("That could not be opened"),
            opened.fault);
    }
}

void Workshop::showShare(const Puzzle& puzzle) {
    if (!puzzle.solution || std::ssize(*puzzle.solution) > kMaxSolutionFolds) {
        Dialog::tell(navigator_.surface(), tr("This cannot be shared yet"),
                     tr("Solve it in at most %n fold(s) first.", nullptr, kMaxSolutionFolds));
        return;
    }
    showShare(packOf(puzzle));
}

void Workshop::showShare(const Pack& pack) {
    (new ShareDialog(pack, navigator_.surface()))->open();
}

QWidget* Workshop::makeShelf() {
    auto* shelf = new QWidget;
    auto* column = new QVBoxLayout(shelf);
    auto* caption = new Label(tr("Imported packs"), TextStyle::Caption);
    auto* list = new PackList(library_, profile_, &KeptPack::isImported);
    column->setContentsMargins({});
    column->addWidget(caption);
    column->addWidget(list);
    const auto showCaption = [this, caption] {
        caption->setVisible(std::ranges::any_of(library_.packs(), &KeptPack::isImported));
    };
    showCaption();
    connect(&library_, &PuzzleLibrary::changed, shelf, showCaption);
    connect(list, &PackList::chosen, this, &Workshop::showPack);
    return shelf;
}

std::optional<PlayRequest> Workshop::nextAfter(const Puzzle& puzzle) const {
    if (!playing_) {
        return std::nullopt;
    }
    // By identity, since a pack may hold equal puzzles twice.
    const std::vector<Puzzle>& puzzles = playing_->pack.puzzles;
    const auto played = std::ranges::find(puzzles, puzzle.goal, &Puzzle::goal);
    if (puzzles.end() - played < 2) {
        return std::nullopt;
    }
    return PlayRequest{played[1], SharedOrigin{}};
}

void Workshop::showPack(const QString& id) {
    navigator_.push(new PackScreen(*this, id));
}

void Workshop::showEditor(Mode mode) {
    // A new puzzle is stored as it is made, so that leaving or quitting loses nothing.
    const QString setting =
        QStringLiteral("studio/draft/") + QString::fromStdString(std::string(nameOf(mode)));
    auto* editor = new EditorScreen(*this, Draft::decode(mode, profile_.setting(setting).toString()));
    connect(editor, &EditorScreen::changed, this,
            [this, setting](const Draft& draft) { profile_.setSetting(setting, draft.encode()); });
    connect(editor, &EditorScreen::kept, this, [this, setting] { profile_.setSetting(setting, QString()); });
    navigator_.push(editor);
}

void Workshop::showEditor(const Puzzle& puzzle) {
    navigator_.push(new EditorScreen(*this, Draft(puzzle)));
}

void Workshop::play(const KeptPackPtr& kept, int index) {
    playing_ = kept;
    play(kept->pack.puzzles[index]);
}

void Workshop::play(const Puzzle& puzzle) {
    emit playRequested({puzzle, SharedOrigin{}});
}

} // namespace orime
