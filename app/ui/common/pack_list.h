#pragma once

#include <functional>
#include <vector>

#include <QVBoxLayout>
#include <QWidget>

#include "app/player/library/puzzle_library.h"
#include "app/player/progress/profile.h"

namespace orime {

class PackRow;

/// A row to press for each of the library's packs that passes a test, with its size and its stars.
class PackList : public QWidget {
    Q_OBJECT

public:
    using Filter = std::function<bool(const KeptPack&)>;

    PackList(const PuzzleLibrary& library, const Profile& profile, Filter lists, QWidget* parent = nullptr);

signals:
    void chosen(const QString& id);

private:
    void refresh();

    const PuzzleLibrary& library_;
    const Profile& profile_;
    Filter lists_;
    QVBoxLayout* column_;
    std::vector<PackRow*> rows_;
};

} // namespace orime
