#include "app/ui/screens/sharing/share_dialog.h"

#include <stdexcept>
#include <utility>

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QStandardPaths>

#include "app/input/causes.h"
#include "app/ui/common/controls/flow_row.h"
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
QString fileStemOf(const std::string& title) {
    constexpr int kLongest = 60;
    static const QRegularExpression others(QStringLiteral(R"([^\p{L}\p{M}\p{N}]+)"));
    const QString stem =
        QString::fromStdString(title).replace(others, QStringLiteral(" ")).left(kLongest).trimmed();
    return stem.isEmpty() ? QStringLiteral("Orime") : stem;
}

void addRow(QVBoxLayout* column, std::initializer_list<QWidget*> widgets) {
    auto* row = new FlowRow;
    column->addLayout(row);
    for (QWidget* widget : widgets) {
        row->addWidget(widget, 1);
    }
}

} // namespace

ShareDialog::ShareDialog(KeptPackPtr puzzles, QWidget* over, const std::optional<Authorship>& authorship)
    : Dialog(tr("Share and export"), over),
      puzzles_(std::move(puzzles)),
      authorship_(authorship),
      part_(new RadioGroup(tr("What to save"),
                           {tr("With answers"), tr("Without answers"), tr("Answers only")},
                           static_cast<int>(ExportPart::Puzzles))),
      layout_(new RadioGroup(tr("Layout"), {tr("Six to a page"), tr("Sheets to cut out")},
                             static_cast<int>(usualLayoutFor(puzzles_->puzzles.size())))),
      pageSize_(new RadioGroup(tr("Page size"), {tr("A4"), tr("Letter", "a page size")},
                               static_cast<int>(usualPageSize()))),
      status_(Label::paragraph({}, TextStyle::Small)) {
    setCardWidth(600);
    auto* hidden = new QWidget;
    auto* rest = new QVBoxLayout(hidden);
    rest->setContentsMargins({});
    if (puzzles_->size() == 1) {
        offerOnePuzzle(rest);
    } else {
        offerPack();
    }
    auto* pages = new FlowRow;
    rest->addLayout(pages);
    pages->addWidget(layout_);
    pages->addSpacing(kMargin);
    pages->addWidget(pageSize_);
    content()->addWidget(hidden);
    content()->addWidget(status_);
    hidden->hide();
    status_->hide();

    more_ = addButton(tr("More…"), Button::Kind::Link, [this, hidden] {
        hidden->show();
        hidden->findChild<QAbstractButton*>()->setFocus();
        more_->hide();
    });
    addButton(tr("Close"));
}

void ShareDialog::offer(const Puzzle& puzzle, QWidget* over, const std::optional<Authorship>& authorship) {
    if (!puzzle.solution || std::ssize(*puzzle.solution) > kMaxSolutionFolds) {
        tell(over, tr("This cannot be shared yet"),
             tr("Solve it in at most %n fold(s) first.", nullptr, kMaxSolutionFolds));
        return;
    }
    (new ShareDialog(KeptPack::selection(keptPuzzlesOf({puzzle})), over, authorship))->open();
}

void ShareDialog::offerOnePuzzle(QVBoxLayout* rest) {
    const QString code = QString::fromStdString(shareCodeOf(puzzles_->at(0)));
    auto* target = new FigureView(puzzles_->at(0).goal->figure());
    target->setAccessibleName(tr("Target"));
    target->setFixedSize(96, 96);
    Label* shown = Label::paragraph(code, TextStyle::Strong);
    shown->setTextInteractionFlags(Qt::TextSelectableByMouse);
    Button* copy = copyButton(tr("Copy code"), code);
    copy->setKind(Button::Kind::Primary);

    auto* head = new QHBoxLayout;
    auto* beside = new QVBoxLayout;
    content()->addLayout(head);
    head->setSpacing(kGap);
    head->addWidget(target);
    head->addLayout(beside, 1);
    beside->addWidget(shown, 1);
    addRow(beside, {copy, saveButton(tr("Picture card"), ExportFormat::Png)});

    rest->addWidget(copyButton(tr("Copy link"), QStringLiteral("orime:") + code));
    rest->addWidget(part_);
    addRow(rest, {saveButton(tr("Pages to print"), ExportFormat::Pdf),
                  saveButton(tr("Puzzle file"), ExportFormat::Orime)});
    if (!whyNotExportable(puzzles_->contents(), ExportFormat::Fold)) {
        Button* model = saveButton(tr("Origami model"), ExportFormat::Fold);
        Button* pattern = saveButton(tr("Crease pattern"), ExportFormat::Svg);
        addRow(rest, {model, pattern});
        // These two are nothing but the answer.
        const auto follow = [model, pattern](int part) {
            model->setEnabled(part != static_cast<int>(ExportPart::Puzzles));
            pattern->setEnabled(model->isEnabled());
        };
        connect(part_, &RadioGroup::changed, this, follow);
        follow(part_->current());
    }
    findPriced([this](const KeptPackPtr& priced) {
        if (priced->puzzles.empty() &&
            !isVisible()) { // a choice that has been seen must not change by itself
            part_->setCurrent(static_cast<int>(ExportPart::Both));
        }
    });
}

void ShareDialog::offerPack() {
    Button* print = saveButton(tr("Pages to print"), ExportFormat::Pdf);
    print->setKind(Button::Kind::Primary);
    addRow(content(), {print, saveButton(tr("Puzzle file"), ExportFormat::Orime)});
    content()->addWidget(part_);
}

Button* ShareDialog::copyButton(const QString& label, const QString& text) {
    auto* button = new Button(label);
    connect(button, &Button::clicked, this, [this, text] {
        QGuiApplication::clipboard()->setText(text);
        report(tr("Copied. Whoever has it can paste it into Orime."));
    });
    return button;
}

Button* ShareDialog::saveButton(const QString& label, ExportFormat format) {
    auto* button = new Button(label);
    button->setKeyHint(u'.' + endingOf(format));
    button->setAccessibleDescription(endingOf(format));
    connect(button, &Button::clicked, this, [this, label, format] {
        const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
        Questions::chooseFileToSave(this, label, documents.filePath(fileNameFor(format)),
                                    [this](const QString& path) { saveAs(path); });
    });
    return button;
}

ExportOptions ShareDialog::optionsFor(const QString& path) const {
    const bool isPdf = path.endsWith(u'.' + endingOf(ExportFormat::Pdf), Qt::CaseInsensitive);
    const auto part = static_cast<ExportPart>(part_->current());
    return {.pageSize = static_cast<PageSize>(pageSize_->current()),
            .part = part == ExportPart::Answers && !isPdf ? ExportPart::Both : part,
            .layout = static_cast<PrintLayout>(layout_->current())};
}

/// Files that hold different things are offered different names, so that none replaces another.
QString ShareDialog::fileNameFor(ExportFormat format) const {
    const QString ending = u'.' + endingOf(format);
    const ExportOptions options = optionsFor(ending);
    QStringList words{fileStemOf(puzzles_->name)};
    if (format == ExportFormat::Pdf && options.part != ExportPart::Answers &&
        options.layout != usualLayoutFor(puzzles_->puzzles.size())) {
        words << (options.layout == PrintLayout::CutOuts ? tr("to cut out") : tr("worksheet"));
    }
    if ((format == ExportFormat::Pdf || format == ExportFormat::Orime) &&
        options.part != ExportPart::Puzzles) {
        words << (options.part == ExportPart::Answers ? tr("answers") : tr("with answers"));
    }
    return words.join(u" - ") + ending;
}

void ShareDialog::findPriced(const std::function<void(const KeptPackPtr&)>& receive) {
    if (authorship_) {
        authorship_->findPriced(puzzles_, this, receive);
    } else {
        receive(KeptPack::selection({}));
    }
}

void ShareDialog::saveAs(const QString& path) {
    const ExportOptions options = optionsFor(path);
    report(tr("Saving… Closing this stops it."));
    if (!showsAnswers(path, options.part)) {
        write(path, options);
        return;
    }
    findPriced([this, path, options](const KeptPackPtr& priced) {
        if (priced->puzzles.empty()) {
            write(path, options);
            return;
        }
        status_->hide();
        Questions::confirm(
            this, tr("Save the answers too?"),
            tr("This file shows how to fold %Ln puzzle(s) that you did not make. That counts as watching the "
               "solution: two hints today, for each puzzle.",
               nullptr, priced->size()),
            tr("Save"), [this, path, options, priced] {
                status_->show();
                write(path, options, priced);
            });
    });
}

void ShareDialog::write(const QString& path, const ExportOptions& options, const KeptPackPtr& charged) {
    saving_.run(
        [path, options, puzzles = puzzles_](const std::stop_token& stop) {
            try {
                ExportOptions stoppable = options;
                stoppable.stop = stop;
                exportTo(path, puzzles->contents(), stoppable);
                return QString();
            } catch (const std::runtime_error& error) {
                return causeOf(error);
            }
        },
        [this, path, charged](const QString& fault) {
            if (!fault.isEmpty()) {
                report(fault, Emphasis::Warning);
                return;
            }
            if (charged) {
                authorship_->noteAnswersSeen(charged);
            }
            report(tr("Saved as %1").arg(QDir::toNativeSeparators(path)));
        });
}

void ShareDialog::report(const QString& text, Emphasis emphasis) {
    status_->setText(text);
    status_->setEmphasis(emphasis);
    status_->show();
    announce(this, text);
}

} // namespace orime
