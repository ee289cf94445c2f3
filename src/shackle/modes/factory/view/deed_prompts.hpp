#pragma once

#include "shackle/modes/factory/view/builder.hpp"

namespace shackle::factory::screens {

/// Under the crosshair: what fire or `use` would do, and its price.
void draw_deed_prompts(const Sheet& sheet, const Builder& builder);
/// Reloading, or either side of a revive. Returns whether there is any.
bool draw_robot_task(const Sheet& sheet);
/// For a player who is downed, destroyed or only watching.
void draw_robot_plight(const Sheet& sheet);

}  // namespace shackle::factory::screens
