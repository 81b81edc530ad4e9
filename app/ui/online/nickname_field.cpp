#include "app/ui/online/nickname_field.h"

#include <QCoreApplication>

namespace orime {
namespace {

struct NicknameField {
    Q_DECLARE_TR_FUNCTIONS(NicknameField)
};

} // namespace

TextField* addNickname(RequestDialog& dialog, const protocol::Group* like) {
    dialog.addText(NicknameField::tr(
        "The server keeps your nickname, and shows it only to the group’s members, with your stars, "
        "folds, hints and tries in the dailies. Members who have won a daily can watch how you folded it."));
    return dialog.addField(NicknameField::tr("Your nickname"),
                           like != nullptr ? QString::fromStdString(like->nickname) : QString());
}

} // namespace orime
