#pragma once

#include "shackle/collision/brush.hpp"
#include "shackle/level/level.hpp"

namespace shackle::test {

inline Solid block(Level& level, Vec3 min, Vec3 max, const Material& material = {}) {
  return {planes_of({min, max}), level.materials.add(std::to_string(level.materials.size()), material)};
}

inline void add_block(Level& level, Vec3 min, Vec3 max, const Material& material = {}) {
  level.solids.push_back(block(level, min, max, material));
}

/// Ground 60 m square whose top is at 0, in a sea at -1.
inline Level yard() {
  Level level;
  level.sea_level = -1;
  add_block(level, {-30, -3, -30}, {30, 0, 30});
  return level;
}

/// A yard with a hall from x = -10 to 10 and z = -4 to 4, 4 m high, which is open at its east end.
inline Level yard_with_hall() {
  Level level = yard();
  add_block(level, {-10.2F, 0, -4.2F}, {10, 4, -4});
  add_block(level, {-10.2F, 0, 4}, {10, 4, 4.2F});
  add_block(level, {-10.2F, 0, -4}, {-10, 4, 4});
  add_block(level, {-10.2F, 4, -4.2F}, {10, 4.2F, 4.2F});
  return level;
}

}  // namespace shackle::test
