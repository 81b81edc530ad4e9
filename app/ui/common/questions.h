#pragma once

#include <functional>

#include <QCoreApplication>

#include "app/ui/common/text_field.h"

namespace orime {

/// The small dialogs that the studio's screens share.
class Questions {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    /// Short enough for a puzzle file in any script.
    static TextField* nameField();

    static void askName(QWidget* over, const QString& title, const QString& present,
                        const std::function<void(const QString&)>& take);

    static void confirmRemoval(QWidget* over, const QString& name, const std::function<void()>& remove);

    /// Makes a change to the library, or tells why it failed. True if it was made.
    static bool tryChange(QWidget* over, const std::function<void()>& change);
};

} // namespace orime
