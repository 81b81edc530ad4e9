#pragma once

#include "app/player/session/play_session.h"
#include "app/ui/common/dialog.h"

namespace orime {

/// The kinds of help that the session offers, each with its price. Nothing is charged until one is chosen.
class HelpMeDialog : public Dialog {
    Q_OBJECT

public:
    /// Offers those of the kinds that have a price. The session must outlive it, or close it.
    HelpMeDialog(PlaySession& session, std::initializer_list<Aid> kinds, QWidget* owner);

private:
    static QString priceText(const PlaySession& session, Aid aid, int hints);
};

} // namespace orime
