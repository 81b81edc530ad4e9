#include "app/ui/screens/sharing/share_dialog.h"

#include <stdexcept>
#include <utility>

#include <QClipboard>
#include <QDir>
#include <QGridLayout>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QStandardPaths>

#include "app/input/causes.h"
#include "app/ui/common/questions.h"
#include "app/ui/common/speech.h"
#include "app/ui/common/tiles/figure_view.h"
#include "generator/formats/share_code.h"

namespace orime {
namespace {

PageSize usualPageSize() {
    constexpr std::array kLetterLands{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico,
                                      QLocale::Philippines};
    return std::ranges::count(kLetterLands, QLocale::system().territory()) > 0 ? PageSize::Letter
                                                                               : PageSize::A4;
}

/// A name from a file may hold anything, so only its letters and digits reach a path.
QString fileNameFor(const Pack& pack) {
    constexpr int kLongest = 60;
    static const QRegularExpression others(QStringLiteral(R"([^\p{L}\p{M}\p{N}]+)"));
    const QString name =
        QString::fromStdString(pack.name).replace(others, QStringLiteral(" ")).left(kLongest).trimmed();
    return name.isEmpty() ? QStringLiteral("Orime") : name;
}

} // namespace

ShareDialog::ShareDialog(Pack pack, QWidget* over, const std::optional<Authorship>& authorship)
    : Dialog(tr("Share and export"), over),
      pack_(std::move(pack)),
      authorship_(authorship),
      priced_(authorship ? authorship->withPrice(pack_.puzzles) : std::vector<Puzzle>()),
      pageSize_(new RadioGroup(tr("Page size"), {tr("A4"), tr("Letter", "a page size")},
                               static_cast<int>(usualPageSize()))),
      part_(new RadioGroup(tr("What to print"),
                           {tr("With answers"), tr("Without answers"), tr("Answers only")},
                           static_cast<int>(priced_.empty() ? PrintedPart::Both : PrintedPart::Puzzles))),
      status_(Label::paragraph({}, TextStyle::Small)) {
    setCardWidth(600);
    if (pack_.puzzles.size() == 1) {
        addCode(pack_.puzzles.front());
    }
    addFormats();
    content()->addWidget(status_);
    addButton(tr("Close"));
}

void ShareDialog::offer(const Puzzle& puzzle, QWidget* over, const std::optional<Authorship>& authorship) {
    if (!puzzle.solution || std::ssize(*puzzle.solution) > kMaxSolutionFolds) {
        tell(over, tr("This cannot be shared yet"),
             tr("Solve it in at most %n fold(s) first.", nullptr, kMaxSolutionFolds));
        return;
    }
    (new ShareDialog(packOf(puzzle), over, authorship))->open();
}

void ShareDialog::addCode(const Puzzle& puzzle) {
    const QString code = QString::fromStdString(shareCodeOf(puzzle));
    auto* target = new FigureView(puzzle.goal->figure());
    target->setAccessibleName(tr("Target"));
    target->setFixedSize(96, 96);
    Label* shown = Label::paragraph(code, TextStyle::Strong);
    shown->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* grid = new QGridLayout;
    grid->setColumnMinimumWidth(0, target->width() + kGap);
    grid->addWidget(target, 0, 0, 2, 1);
    grid->addWidget(shown, 0, 1, 1, 2);
    const auto addCopy = [&](int column, const QString& label, Button::Kind kind, const QString& text) {
        auto* button = new Button(label, kind);
        connect(button, &Button::clicked, this, [this, text] {
            QGuiApplication::clipboard()->setText(text);
            report(tr("Copied. Whoever has it can paste it into Orime."));
        });
        grid->addWidget(button, 1, column);
        grid->setColumnStretch(column, 1);
    };
    addCopy(1, tr("Copy code"), Button::Kind::Primary, code);
    addCopy(2, tr("Copy link"), Button::Kind::Plain, QStringLiteral("orime:") + code);
    content()->addLayout(grid);
}

void ShareDialog::addFormats() {
    const std::array<std::pair<ExportFormat, QString>, 5> formats{{
        {ExportFormat::Pdf, pack_.puzzles.size() > 1 ? tr("Booklet to print") : tr("Pages to print")},
        {ExportFormat::Orime, tr("Puzzle file")},
        {ExportFormat::Png, tr("Picture card")},
        {ExportFormat::Fold, tr("Origami model")},
        {ExportFormat::Svg, tr("Crease pattern")},
    }};
    auto* grid = new QGridLayout;
    content()->addSpacing(4);
    content()->addWidget(new Label(tr("Save as"), TextStyle::Caption));
    content()->addLayout(grid);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    int cell = 0;
    const auto place = [grid, &cell](QWidget* widget, int span = 1) {
        grid->addWidget(widget, cell / 2, cell % 2, 1, span);
        cell += span;
    };
    for (const auto& [format, description] : formats) {
        auto* button = new Button(description);
        button->setKeyHint(u'.' + endingOf(format));
        button->setAccessibleDescription(endingOf(format));
        connect(button, &Button::clicked, this,
                [this, chosen = format, name = description] { choosePath(chosen, name); });
        place(button);
        if (format == ExportFormat::Pdf) {
            place(pageSize_);
            place(part_, 2);
        }
        if (whyNotExportable(pack_, format)) {
            button->hide();
        }
    }
}

void ShareDialog::choosePath(ExportFormat format, const QString& description) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    Questions::chooseFileToSave(this, description,
                                documents.filePath(fileNameFor(pack_) + u'.' + endingOf(format)),
                                [this](const QString& path) { saveAs(path); });
}

void ShareDialog::saveAs(const QString& path) {
    const bool isPdf = path.endsWith(u'.' + endingOf(ExportFormat::Pdf), Qt::CaseInsensitive);
    const PrintedPart part = isPdf ? static_cast<PrintedPart>(part_->current()) : PrintedPart::Both;
    if (priced_.empty() || !showsAnswers(path, part)) {
        write(path, part);
        return;
    }
    Questions::confirm(
        this, tr("Save the answers too?"),
        tr("This file shows how to fold %Ln puzzle(s) that you did not make. That counts as watching the "
           "solution: two hints today, for each puzzle.",
           nullptr, static_cast<int>(priced_.size())),
        tr("Save"), [this, path, part] { write(path, part); });
}

void ShareDialog::write(const QString& path, PrintedPart part) {
    report(tr("Saving… Closing this stops it."));
    saving_.run(
        [path, part, pack = pack_,
         pageSize = static_cast<PageSize>(pageSize_->current())](const std::stop_token& stop) {
            try {
                exportTo(path, pack, {.pageSize = pageSize, .part = part, .stop = stop});
                return QString();
            } catch (const std::runtime_error& error) {
                return causeOf(error);
            }
        },
        [this, path, part](const QString& fault) {
            if (fault.isEmpty()) {
                if (authorship_ && showsAnswers(path, part)) {
                    authorship_->noteAnswersSeen(std::exchange(priced_, {}));
                }
                report(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
            } else {
                report(fault, Emphasis::Warning);
            }
        });
}

void ShareDialog::report(const QString& text, Emphasis emphasis) {
    status_->setText(text);
    status_->setEmphasis(emphasis);
    announce(this, text);
}

} // namespace orime
