#include "generator/curate/plans.h"

#include <stdexcept>

#include "generator/curate/colour/colour_chapters.h"
#include "generator/curate/colour/colour_days.h"
#include "generator/curate/cut/cut_chapters.h"
#include "generator/curate/shape/shape_chapters.h"
#include "generator/curate/shape/shape_days.h"
#include "generator/curate/tone/tone_chapters.h"
#include "generator/curate/unrepeated_days.h"

namespace orime {

Plans plansOf(Mode mode) {
    switch (mode) {
        case Mode::Shape:
            return {shapeCandidates, dealShapeCalendar};
        case Mode::Colour:
            return {colourCandidates, dealColourCalendar};
        case Mode::Tone:
            return {toneCandidates, [] { return dealUnrepeatedDays(Mode::Tone, {3, 3, 3, 4, 4, 4, 5}); }};
        case Mode::Cut:
            return {cutCandidates, [] { return dealUnrepeatedDays(Mode::Cut, {3, 3, 4, 4, 4, 5, 5}); }};
    }
    throw std::logic_error("a mode has no plans");
}

} // namespace orime
