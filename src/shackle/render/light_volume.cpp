#include "shackle/render/light_volume.hpp"

#include <algorithm>
#include <cmath>

#include "shackle/render/channels.hpp"

namespace shackle::render {
namespace {

constexpr float most_light_cells = 10e6F;
constexpr float most_light_cells_along = 1000;
constexpr int seep_sweeps = 6;
constexpr int smoothing_sweeps = 3;
constexpr float daylight_kept_each_cell = 0.84F;
constexpr float lamp_reach_metres = 7;
constexpr float dimmest_lamp_glow = 0.8F;

/// What stands between the centres of neighbouring cells. The outermost cells are never lit or walked from,
/// so every cell that is has six neighbours.
class Barriers {
 public:
  Barriers(const LevelShapes& shapes, const LightVolume& volume)
      : flags_(volume.cells.size()), strides_{1, volume.index_of({0, 1, 0}), volume.index_of({0, 0, 1})} {
    for (const ShapedSolid& solid : shapes.solids) {
      if (!solid.hides() || solid.trim || solid.material.glow >= dimmest_lamp_glow) continue;
      for (int axis = 0; axis < 3; ++axis) add(solid, axis, volume);
    }
  }

  bool inside_solid(std::size_t cell) const { return (flags_[cell] & solid_flag) != 0; }
  /// Between a cell and the next along an axis.
  bool after(std::size_t cell, std::size_t axis) const { return (flags_[cell] & (1U << axis)) != 0; }

  /// Calls `visit(neighbour, axis, barred)` six times.
  void each_neighbour(std::size_t cell, auto&& visit) const {
    for (std::size_t axis = 0; axis < 3; ++axis) {
      visit(cell + strides_[axis], axis, after(cell, axis));
      visit(cell - strides_[axis], axis, after(cell - strides_[axis], axis));
    }
  }

 private:
  static constexpr std::uint8_t solid_flag = 8;

  void add(const ShapedSolid& solid, int axis, const LightVolume& volume) {
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    const glm::ivec3 first = volume.cell_of(solid.bounds.min);
    const glm::ivec3 last = volume.cell_of(solid.bounds.max);
    const auto centre_before = [&](float metres) {
      return static_cast<int>(std::floor((metres - volume.min[axis]) / volume.cell_metres - 0.5F));
    };
    glm::ivec3 cell{0};
    for (cell[v] = first[v]; cell[v] <= last[v]; ++cell[v]) {
      for (cell[u] = first[u]; cell[u] <= last[u]; ++cell[u]) {
        const std::optional<Stretch> inside = solid.crossing(volume.centre_of(cell), axis);
        if (!inside) continue;
        const int entry = centre_before(inside->from);
        const int exit = std::min(centre_before(inside->to), volume.size[axis] - 1);
        for (cell[axis] = std::max(entry, 0); cell[axis] <= exit; ++cell[axis]) {
          flags_[volume.index_of(cell)] |=
              static_cast<std::uint8_t>((1 << axis) | (cell[axis] > entry ? solid_flag : 0));
        }
      }
    }
  }

  std::vector<std::uint8_t> flags_;
  std::array<std::size_t, 3> strides_;
};

/// The cells of air that have something above them.
std::vector<std::size_t> sheltered_cells(const LightVolume& volume, const Barriers& barriers) {
  std::vector<std::size_t> sheltered;
  for (int z = 1; z < volume.size.z - 1; ++z) {
    for (int x = 1; x < volume.size.x - 1; ++x) {
      bool roofed = false;
      for (int y = volume.size.y - 2; y > 0; --y) {
        const std::size_t cell = volume.index_of({x, y, z});
        roofed = roofed || barriers.after(cell, 1);
        if (roofed && !barriers.inside_solid(cell)) sheltered.push_back(cell);
      }
    }
  }
  return sheltered;
}

std::vector<std::uint8_t> seep_daylight(std::size_t cell_count, std::vector<std::size_t> sheltered,
                                        const Barriers& barriers) {
  std::vector<std::uint8_t> daylight(cell_count, 255);
  for (const std::size_t cell : sheltered) daylight[cell] = 0;
  for (int sweep = 0; sweep < seep_sweeps + smoothing_sweeps; ++sweep) {
    for (const std::size_t cell : sheltered) {
      int brightest = 0;
      int sum = daylight[cell];
      int count = 1;
      barriers.each_neighbour(cell, [&](std::size_t neighbour, std::size_t /*axis*/, bool barred) {
        if (barred) return;
        brightest = std::max<int>(brightest, daylight[neighbour]);
        sum += daylight[neighbour];
        ++count;
      });
      const int seeped = static_cast<int>(static_cast<float>(brightest) * daylight_kept_each_cell);
      daylight[cell] = static_cast<std::uint8_t>(sweep < seep_sweeps ? seeped : sum / count);
    }
    std::ranges::reverse(sheltered);
  }
  return daylight;
}

/// Floods out from just under a lamp, so that its light turns corners but stops at walls.
void add_lamplight(const ShapedSolid& lamp, const Barriers& barriers, LightVolume& volume,
                   std::vector<bool>& reached, std::vector<Vec3>& tints) {
  Vec3 source = lamp.bounds.centre() - up * (volume.cell_metres / 2);
  // One that lies on the ground, such as a pool, shines from just over itself.
  if (lamp.material.damage_per_second > 0 || barriers.inside_solid(volume.index_of(volume.cell_of(source))))
    source.y = lamp.bounds.max.y + volume.cell_metres / 2;
  std::vector<std::size_t> flood{volume.index_of(volume.cell_of(source))};
  reached[flood.front()] = true;
  for (std::size_t next = 0; next < flood.size(); ++next) {
    const std::size_t index = flood[next];
    const int number = static_cast<int>(index);
    const glm::ivec3 cell{number % volume.size.x, number / volume.size.x % volume.size.y,
                          number / (volume.size.x * volume.size.y)};
    // Lamps shine downwards, so a high one still makes a pool on the floor.
    const Vec3 offset = (volume.centre_of(cell) - source) * Vec3{1, 0.55F, 1};
    const float strength = 1 - glm::length(offset) / lamp_reach_metres;
    if (strength <= 0 || glm::clamp(cell, glm::ivec3{1}, volume.size - 2) != cell) continue;
    std::uint8_t& light = volume.cells[index].lamplight;
    light = static_cast<std::uint8_t>(light +
                                      static_cast<int>(static_cast<float>(255 - light) * square(strength)));
    const int column = cell.z * volume.size.x + cell.x;
    tints[static_cast<std::size_t>(column)] += linear_of(lamp.material.colour) * square(strength);
    barriers.each_neighbour(index, [&](std::size_t neighbour, std::size_t /*axis*/, bool barred) {
      if (barred || reached[neighbour]) return;
      reached[neighbour] = true;
      flood.push_back(neighbour);
    });
  }
  for (const std::size_t index : flood) reached[index] = false;
}

}  // namespace

LightVolume::LightVolume(const LevelShapes& shapes) {
  Box box = shapes.bounds;
  box.min.y = glm::clamp(shapes.sea_level.value_or(box.min.y), box.min.y, box.max.y);
  const Vec3 metres = box.size();
  cell_metres = std::max({1.0F, std::cbrt(metres.x * metres.y * metres.z / most_light_cells),
                          std::max({metres.x, metres.y, metres.z}) / most_light_cells_along});
  min = glm::floor(box.min) - 2 * cell_metres;
  size = glm::ivec3{(box.max - min) / cell_metres} + 3;
  cells.resize(index_of({0, 0, size.z}));

  const Barriers barriers{shapes, *this};
  const std::vector<std::size_t> sheltered = sheltered_cells(*this, barriers);
  const std::vector<std::uint8_t> daylight = seep_daylight(cells.size(), sheltered, barriers);
  for (const std::size_t cell : sheltered) {
    for (std::uint8_t& value : cells[cell].daylight) value = std::min(value, daylight[cell]);
    barriers.each_neighbour(cell, [&](std::size_t neighbour, std::size_t axis, bool barred) {
      if (!barred) return;
      for (std::size_t facing = 0; facing < 3; ++facing) {
        std::uint8_t& value = cells[neighbour].daylight[facing];
        if (facing != axis || barriers.inside_solid(neighbour)) value = std::min(value, daylight[cell]);
      }
    });
  }

  std::vector<bool> reached(cells.size());
  std::vector<Vec3> tints(cells.size() / static_cast<std::size_t>(size.y), Vec3{1e-4F});
  for (const ShapedSolid& solid : shapes.solids) {
    if (!solid.door && solid.material.glow >= dimmest_lamp_glow)
      add_lamplight(solid, barriers, *this, reached, tints);
  }
  lamp_tints.reserve(tints.size());
  for (const Vec3 tint : tints) lamp_tints.push_back(colour_from(tint / std::max({tint.x, tint.y, tint.z})));
}

}  // namespace shackle::render
