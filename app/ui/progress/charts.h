#pragma once

#include <map>
#include <vector>

#include <QWidget>

#include "generator/content/calendar.h"

namespace orime {

/// A painted chart that Tab can reach, so that a screen reader speaks its description.
class Chart : public QWidget {
    Q_OBJECT

public:
    explicit Chart(const QString& name);

protected:
    virtual void paintChart(QPainter& painter, const QRectF& area) const = 0;

    void setAreaHeight(int height);
    void paintEvent(QPaintEvent* event) final;
};

/// Labelled bars, one under another.
class BarChart : public Chart {
public:
    struct Bar {
        QString label;
        double filled = 0; ///< from 0 to 1
        QString amount;
    };

    using Chart::Chart;

    void setBars(std::vector<Bar> bars);

protected:
    void paintChart(QPainter& painter, const QRectF& area) const override;

private:
    std::vector<Bar> bars_;
};

/// A square for each day, a column for each week, for as many weeks up to today as there is room for.
class DaysChart : public Chart {
    Q_OBJECT

public:
    explicit DaysChart(const QString& name);

    void setDays(Date today, std::map<Date, int> wins);

protected:
    void paintChart(QPainter& painter, const QRectF& area) const override;

private:
    Date today_{};
    std::map<Date, int> wins_;
};

} // namespace orime
