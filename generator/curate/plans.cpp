#include "generator/curate/plans.h"

#include <stdexcept>

#include "generator/curate/colour/colour_chapters.h"
#include "generator/curate/colour/colour_days.h"
#include "generator/curate/shape/shape_chapters.h"
#include "generator/curate/shape/shape_days.h"
#include "generator/curate/tone/tone_chapters.h"
#include "generator/curate/tone/tone_days.h"

namespace orime {

Plans plansOf(Mode mode) {
    switch (mode) {
        case Mode::Shape:
            return {shapeCandidates, dealShapeCalendar};
        case Mode::Colour:
            return {colourCandidates, dealColourCalendar};
        case Mode::Tone:
            return {toneCandidates, dealToneCalendar};
        case Mode::Cut:
            return {};
    }
    throw std::logic_error("a mode has no plans");
}

} // namespace orime
