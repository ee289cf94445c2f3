#include "shackle/modes/factory/layout/levers.hpp"

#include <algorithm>

namespace shackle::factory {

std::array<RoomId, lever_count> lever_rooms(std::span<const Vec2> centres) {
  SHACKLE_ASSERT(centres.size() >= lever_count);
  constexpr std::array<Vec2, lever_count> ways{Vec2{0, -1}, Vec2{0, 1}, Vec2{1, 0}, Vec2{-1, 0}};
  std::array<RoomId, lever_count> chosen{};
  for (std::size_t lever = 0; lever < lever_count; ++lever) {
    RoomId best;
    for (std::size_t room = 0; room < centres.size(); ++room) {
      if (std::ranges::find(chosen, RoomId{room}) != chosen.end()) continue;
      if (!best || glm::dot(centres[room] - centres[best.index()], ways[lever]) > 0) best = RoomId{room};
    }
    chosen[lever] = best;
  }
  return chosen;
}

}  // namespace shackle::factory
