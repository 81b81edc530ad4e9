#pragma once

#include <functional>
#include <optional>

#include "app/export/export.h"
#include "app/player/async/background.h"
#include "app/player/profile/authorship.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/dialog.h"

namespace orime {

/// Offers the two common ways to share a puzzle or a pack, and behind them all the others.
class ShareDialog : public Dialog {
    Q_OBJECT

public:
    /// Every puzzle needs a solution that fits in a code. With no `authorship`, the player is their maker.
    ShareDialog(KeptPackPtr puzzles, QWidget* over, const std::optional<Authorship>& authorship = {});

    /// Opens one for the puzzle, or says why it cannot be shared.
    static void offer(const Puzzle& puzzle, QWidget* over, const std::optional<Authorship>& authorship = {});

    /// Writes in the background, and says how that went. Closing the dialog stops it. It asks first if the
    /// file shows answers that have a price.
    void saveAs(const QString& path);

private:
    void offerOnePuzzle(QVBoxLayout* rest);
    void offerPack();
    Button* copyButton(const QString& label, const QString& text);
    Button* saveButton(const QString& label, ExportFormat format);

    ExportOptions optionsFor(const QString& path) const;
    QString fileNameFor(ExportFormat format) const;
    /// Hands over those whose answers would cost hints.
    void findPriced(const std::function<void(const KeptPackPtr&)>& receive);
    void write(const QString& path, const ExportOptions& options, const KeptPackPtr& charged = {});
    void report(const QString& text, Emphasis emphasis = Emphasis::Muted);

    KeptPackPtr puzzles_;
    std::optional<Authorship> authorship_;
    RadioGroup* part_;
    RadioGroup* layout_;
    RadioGroup* pageSize_;
    Label* status_;
    Button* more_ = nullptr;
    Background saving_;
};

} // namespace orime
