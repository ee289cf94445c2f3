#include "shackle/modes/royale/prison/wall_panels.hpp"

#include <algorithm>
#include <cmath>

namespace shackle::royale {
namespace {

// What must be empty around a panel's foot. It starts just off the floor, so that a shallow pool counts.
constexpr Box doorway_clearance{{-1.5F, 0.02F, -2.2F}, {1.5F, 2, 2.2F}};

bool is_clear(Vec2 middle, float yaw, const BrushSpace& furniture) {
  const Transform stance{at_height(middle, 0), rotation_of(yaw)};
  Box box;
  box.include(stance.to_world(doorway_clearance.min));
  box.include(stance.to_world(doorway_clearance.max));
  return !furniture.overlaps(box);
}

}  // namespace

std::vector<std::string_view> choose_panels(const PrisonWall& wall, const BrushSpace& furniture,
                                            Random& random) {
  const WallStyle& style = *wall.style;
  const auto one_of = [&](const std::vector<std::string>& prefabs) -> std::string_view {
    return prefabs[random.below(prefabs.size())];
  };
  std::vector<std::string_view> chosen;
  std::vector<std::size_t> clear;
  for (const Vec2 middle : wall.panels) {
    const bool open = is_clear(middle, wall.yaw, furniture);
    if (open) clear.push_back(chosen.size());
    chosen.push_back(one_of(open && random.chance(style.window_chance) ? style.windows : style.plain));
  }

  const float metres = static_cast<float>(wall.panels.size()) * panel_metres;
  const auto wanted = static_cast<std::size_t>(std::max(1L, std::lround(metres / style.doorway_spacing)));
  const std::size_t doorways = std::min(wanted, clear.size());
  // Each takes one panel from its own share of the clear ones.
  for (std::size_t doorway = 0; doorway < doorways; ++doorway) {
    const std::size_t first = clear.size() * doorway / doorways;
    const std::size_t panel = clear[first + random.below(clear.size() * (doorway + 1) / doorways - first)];
    chosen[panel] = one_of(style.doorways);
  }
  return chosen;
}

}  // namespace shackle::royale
