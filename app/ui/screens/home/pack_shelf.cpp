#include "app/ui/screens/home/pack_shelf.h"

#include <QVBoxLayout>

#include "app/ui/common/label.h"

namespace orime {

PackShelf::PackShelf(const PuzzleLibrary& library, const Profile& profile) {
    auto* caption = new Label(tr("Imported packs"), TextStyle::Caption);
    auto* list = new PackList(library, profile, &KeptPack::isImported);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(caption);
    column->addWidget(list);
    const auto fit = [caption, list] {
        constexpr int kMostRows = 5;
        const int rows = list->model()->rowCount();
        caption->setVisible(rows > 0);
        list->setVisible(rows > 0);
        list->setFixedHeight(std::min(rows, kMostRows) * PackList::kRowHeight);
    };
    connect(&library, &PuzzleLibrary::changed, this, fit);
    connect(list, &PackList::chosen, this, &PackShelf::chosen);
    fit();
}

} // namespace orime
