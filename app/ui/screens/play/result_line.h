#pragma once

#include <QPointer>

#include "app/player/session/play_session.h"
#include "app/ui/common/controls/label.h"

namespace orime {

/// A win in one line: the verdict, what it took, and any news that it brings.
class ResultLine : public QWidget {
    Q_OBJECT

public:
    ResultLine();

    void showResult(const PlaySession& session);
    /// A few more words, such as the points won.
    void setRemark(const QString& remark);
    /// Says something in the place of what the win took, until the next showResult().
    void say(const QString& note);
    /// Goes at the end of the line, in place of any earlier one. It may be null.
    void setNews(QWidget* news);

    /// All of it, to be spoken.
    QString speech() const;

private:
    void showDetails();

    Label* verdict_;
    Label* details_;
    QString effort_;
    QString remark_;
    QPointer<QWidget> news_;
};

} // namespace orime
