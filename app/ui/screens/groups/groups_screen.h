#pragma once

#include "app/ui/common/screen.h"
#include "app/ui/online/name_list.h"
#include "app/ui/screens/groups/group_tables.h"

namespace orime {

/// The player's groups, the chosen one's tables, and all that a member or an owner can do.
class GroupsScreen : public Screen {
    Q_OBJECT

public:
    /// It opens on the table of that daily.
    GroupsScreen(client::Joined& joined, const Profile& profile, const Clock& clock,
                 const DailyOrigin& first);

signals:
    void invited(const orime::client::Invitation& invitation);
    void dailyRequested(const orime::DailyOrigin& daily);
    void setRequested(const std::string& set);
    void challengeGiven(const std::string& set);
    void reviewRequested(const orime::ReviewRequest& request);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSide();
    QWidget* makeWelcome();
    void addMemberActions();
    /// A button that acts on the chosen group.
    Button* makeAction(const QString& text, Button::Kind kind,
                       const std::function<void(const protocol::Group&)>& act);
    void invite();
    void fetch();
    void showGroups();

    client::Joined& joined_;
    QBoxLayout* columns_;
    GroupTables* tables_;
    NameList* list_;
    Button* make_;
    Label* trouble_;
    Button* invite_ = nullptr;
    Button* challenge_ = nullptr;
    Button* manage_ = nullptr;
    QWidget* welcome_ = nullptr;
};

} // namespace orime
