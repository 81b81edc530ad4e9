#pragma once

#include <functional>

#include <QCoreApplication>

#include "app/ui/common/controls/text_field.h"

namespace orime {

/// The small dialogs that several screens share. None waits: the answer comes by a call, unless the owner has
/// gone by then.
class Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    using Take = std::function<void(const QString&)>;

    /// Short enough for a puzzle file in any script.
    static TextField* nameField();
    /// If `take` throws InputError, the dialog stays and says why.
    static void askName(QWidget* owner, const QString& title, const QString& present, const Take& take);

    /// The action may throw InputError.
    static void confirm(QWidget* owner, const QString& title, const QString& text, const QString& verb,
                        const std::function<void()>& action);

    static void chooseFileToOpen(QWidget* owner, const QString& title, const QString& filter,
                                 const Take& take);
    /// A name that is typed with no ending gets that of the proposed path.
    static void chooseFileToSave(QWidget* owner, const QString& title, const QString& proposed,
                                 const Take& take);

    /// Makes a change that may throw InputError, and then tells why it failed. True if it was made.
    static bool tryChange(QWidget* owner, const std::function<void()>& change);
};

} // namespace orime
