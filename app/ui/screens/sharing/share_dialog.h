#pragma once

#include "app/export/export.h"
#include "app/player/async/background.h"
#include "app/player/profile/authorship.h"
#include "app/ui/common/controls/label.h"
#include "app/ui/common/controls/radio_group.h"
#include "app/ui/common/dialog.h"

namespace orime {

/// Offers a puzzle's code and link, and each file that a puzzle or a pack can be saved as.
class ShareDialog : public Dialog {
    Q_OBJECT

public:
    /// Every puzzle needs a solution that fits in a code. With no `authorship`, the player is their maker.
    ShareDialog(Pack pack, QWidget* over, const std::optional<Authorship>& authorship = {});

    /// Opens one for the puzzle, or says why it cannot be shared.
    static void offer(const Puzzle& puzzle, QWidget* over, const std::optional<Authorship>& authorship = {});

    /// Writes in the background, and says how that went. Closing the dialog stops it. It asks first if the
    /// file shows answers that have a price.
    void saveAs(const QString& path);

private:
    void addCode(const Puzzle& puzzle);
    void addFormats();
    void choosePath(ExportFormat format, const QString& description);
    void write(const QString& path, PrintedPart part);
    void report(const QString& text, Emphasis emphasis = Emphasis::Muted);

    Pack pack_;
    std::optional<Authorship> authorship_;
    std::vector<Puzzle> priced_; ///< those whose answers would cost hints
    RadioGroup* pageSize_;
    RadioGroup* part_;
    Label* status_;
    Background saving_;
};

} // namespace orime
