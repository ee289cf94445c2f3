#pragma once

#include "shackle/sim/tables.hpp"
#include "shackle/ui/context.hpp"

namespace shackle::shell {

/// What a body's card says.
struct BodySheet {
  float health = 0;
  float sprint_speed = 0;
  float climb_metres = 0;
  Traversals moves{};
};
using BodySheets = EnumArray<Physique, BodySheet>;

BodySheets body_sheets(const Tables& tables);

/// A card for each body, in the corner of the front page. A click picks one. Left and right step through them
/// wherever the focus is, so it can stay on Play. Returns whether the choice changed.
bool body_picker(ui::Context& context, const BodySheets& sheets, Physique& chosen, float openness);

}  // namespace shackle::shell
