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

inline constexpr Vec2 body_picker_size{780, 336};

/// A card for each body. A click picks one, and left and right step through them while it has the focus.
void body_picker(ui::Context& context, ui::Rect area, const BodySheets& sheets, Physique& chosen);

}  // namespace shackle::shell
