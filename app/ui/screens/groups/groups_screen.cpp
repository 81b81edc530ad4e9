#include "app/ui/screens/groups/groups_screen.h"

#include "app/ui/common/controls/flow_row.h"
#include "app/ui/online/invite_dialog.h"
#include "app/ui/online/keep_fresh.h"
#include "app/ui/puzzles/wording.h"
#include "app/ui/screens/groups/challenge_dialog.h"
#include "app/ui/screens/groups/group_dialogs.h"
#include "app/ui/screens/groups/owner_dialog.h"

namespace orime {

GroupsScreen::GroupsScreen(client::Joined& joined, const Profile& profile, const Clock& clock,
                           const DailyOrigin& first)
    : joined_(joined),
      columns_(new QHBoxLayout),
      tables_(new GroupTables(joined, profile, clock, first)),
      list_(new NameList(tr("Your groups"))),
      make_(new Button(tr("Make a group"))),
      trouble_(Label::paragraph({}, TextStyle::Small)) {
    invite_ = makeAction(tr("Invite…"), Button::Kind::Plain,
                         [this](const protocol::Group& /*group*/) { invite(); });
    challenge_ =
        makeAction(tr("Challenge"), Button::Kind::Plain, [this, &clock](const protocol::Group& group) {
            auto* dialog = new ChallengeDialog(joined_, group.id, clock.today(), this);
            connect(dialog, &ChallengeDialog::given, this, &GroupsScreen::challengeGiven);
            dialog->open();
        });
    challenge_->setToolTip(tr("Deals five fresh puzzles for the whole group"));
    header()->addWidget(challenge_);
    header()->addWidget(invite_);
    body()->addLayout(columns_, 1);
    columns_->addWidget(makeSide(), 1);
    welcome_ = makeWelcome();
    addMemberActions();
    columns_->addWidget(welcome_, 3);
    columns_->addWidget(tables_, 3);

    connect(&joined.groups, &client::Groups::changed, this, &GroupsScreen::showGroups);
    connect(tables_, &GroupTables::changed, this, &GroupsScreen::showGroups);
    connect(tables_, &GroupTables::dailyRequested, this, &GroupsScreen::dailyRequested);
    connect(tables_, &GroupTables::setRequested, this, &GroupsScreen::setRequested);
    connect(tables_, &GroupTables::reviewRequested, this, &GroupsScreen::reviewRequested);
    keepFresh(*this, joined, [this] { fetch(); });
    joined.outbox.hurry();
    showGroups();
}

/// In a narrow window, as with large text, the tabs need all the width, and the groups go under the table.
void GroupsScreen::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int kLeastWidthForSide = 740;
    columns_->setDirection(width() < kLeastWidthForSide ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
}

QWidget* GroupsScreen::makeSide() {
    auto* join = new Button(tr("Join a group"));
    connect(join, &Button::clicked, this, [this] {
        GroupDialogs::askForInvitation(
            joined_.groups, this, [this](const client::Invitation& invitation) { emit invited(invitation); });
    });
    connect(make_, &Button::clicked, this, [this] {
        connect(GroupDialogs::make(joined_.groups, this), &RequestDialog::succeeded, this,
                &GroupsScreen::invite);
    });
    connect(list_, &NameList::picked, this,
            [this](int index) { joined_.groups.choose(joined_.groups.list().at(index).id); });

    auto* side = new Card(tr("Your groups"));
    list_->setMinimumHeight(kTouchSize);
    side->content()->addWidget(list_, 1);
    side->content()->addWidget(make_);
    side->content()->addWidget(join);
    return side;
}

QWidget* GroupsScreen::makeWelcome() {
    auto* card = new Card;
    card->content()->setSpacing(kGap);
    card->content()->addWidget(Label::paragraph(tr("A table among friends"), TextStyle::Title));
    card->content()->addWidget(Label::paragraph(
        tr("A group compares its members’ dailies, by the day and by the week, under nicknames that only "
           "they see. Its members can also give each other puzzles. Make one and send its invitation, or "
           "open an invitation that you were sent.")));
    trouble_->setEmphasis(Emphasis::Warning);
    card->content()->addWidget(trouble_);
    card->content()->addStretch();
    return card;
}

void GroupsScreen::addMemberActions() {
    client::Groups& groups = joined_.groups;
    manage_ = makeAction(tr("Manage…"), Button::Kind::Link, [this, &groups](const protocol::Group& group) {
        (new OwnerDialog(groups, group, tables_->others(), this))->open();
    });
    auto* actions = new FlowRow;
    actions->addStretch();
    actions->addWidget(manage_);
    actions->addWidget(makeAction(
        tr("Nickname…"), Button::Kind::Link,
        [this, &groups](const protocol::Group& group) { GroupDialogs::rename(groups, group, this); }));
    actions->addWidget(makeAction(
        tr("Leave…"), Button::Kind::Link,
        [this, &groups](const protocol::Group& group) { GroupDialogs::leave(groups, group, this); }));
    tables_->content()->addLayout(actions);
}

Button* GroupsScreen::makeAction(const QString& text, Button::Kind kind,
                                 const std::function<void(const protocol::Group&)>& act) {
    auto* button = new Button(text, kind);
    connect(button, &Button::clicked, this, [this, act] {
        if (const protocol::Group* group = joined_.groups.chosen()) {
            act(*group);
        }
    });
    return button;
}

void GroupsScreen::invite() {
    if (const protocol::Group* group = joined_.groups.chosen()) {
        (new InviteDialog(joined_, *group, this))->open();
    }
}

void GroupsScreen::fetch() {
    joined_.groups.refresh(this, [this](const QString& trouble) { trouble_->setText(trouble); });
    tables_->fetch();
}

void GroupsScreen::showGroups() {
    const std::vector<protocol::Group>& groups = joined_.groups.list();
    const protocol::Group* chosen = joined_.groups.chosen();
    QStringList names;
    for (const protocol::Group& group : groups) {
        names << QString::fromStdString(group.name);
    }
    list_->setNames(names, chosen != nullptr ? static_cast<int>(chosen - groups.data()) : -1);
    welcome_->setVisible(chosen == nullptr);
    tables_->setVisible(chosen != nullptr);
    invite_->setVisible(chosen != nullptr);
    challenge_->setVisible(chosen != nullptr);
    make_->setKind(chosen == nullptr ? Button::Kind::Primary : Button::Kind::Plain);
    if (chosen == nullptr) {
        setFirstFocus(make_);
        setTitle(tr("Groups"), joined_.link.serverName());
        return;
    }
    setFirstFocus(tables_);
    manage_->setVisible(chosen->isOwner);
    setTitle(QString::fromStdString(chosen->name),
             Wording::listed({tr("%n member(s)", nullptr, chosen->members),
                              chosen->isOpen ? QString() : tr("closed to new members"),
                              tr("You are %1").arg(QString::fromStdString(chosen->nickname)),
                              joined_.link.serverName()}));
}

} // namespace orime
