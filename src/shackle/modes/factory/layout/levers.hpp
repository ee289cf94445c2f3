#pragma once

#include <array>
#include <span>

#include "shackle/modes/factory/shared/layout.hpp"

namespace shackle::factory {

/// The northernmost, southernmost, easternmost and westernmost rooms, by their centres. They are chosen in
/// that order, each from the rooms that are left, so a room that holds two extremes passes the later one to
/// the runner-up. Of rooms that tie, the first wins. There must be a room for each lever.
std::array<RoomId, lever_count> lever_rooms(std::span<const Vec2> centres);

}  // namespace shackle::factory
