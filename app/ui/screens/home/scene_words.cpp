#include "app/ui/screens/home/scene_words.h"

#include "app/player/progress/campaign.h"
#include "app/player/progress/mode_names.h"
#include "app/ui/puzzles/wording.h"

namespace orime {

QString SceneWords::name(ChapterId chapter) {
    return Wording::sceneName(chapter.mode, chapter.index);
}

QString SceneWords::subject(ChapterId chapter) {
    return titleOf(chapter.mode) + ' ' + Wording::chapterTitle(chapter.mode, chapter.index);
}

QString SceneWords::folded(ChapterId chapter, const Profile& profile) {
    const Campaign campaign(chapter.mode, profile);
    return tr("%L1 of %L2 folded").arg(campaign.winsIn(chapter.index)).arg(campaign.levelsIn(chapter.index));
}

QString SceneWords::spoken(ChapterId chapter, const Profile& profile) {
    const Campaign campaign(chapter.mode, profile);
    const QString stars =
        Wording::outOf(campaign.starsIn(chapter.index), campaign.mostStarsIn(chapter.index));
    return Wording::listed(
        {name(chapter), subject(chapter), folded(chapter, profile), tr("%1 stars").arg(stars)});
}

} // namespace orime
