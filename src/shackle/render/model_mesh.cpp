#include "shackle/render/model_mesh.hpp"

#include <algorithm>

namespace shackle::render {
namespace {

constexpr int coarse_sides = 6;
constexpr float least_coarse_part_share = 0.12F;

/// A level loop of points, counter-clockwise from above. Every shape is a skin over rings of equal length.
using Ring = std::vector<Vec3>;

Ring round_ring(Vec2 radii, float y, int sides) {
  Ring ring;
  for (int side = 0; side < sides; ++side) {
    const float angle = 360 * (static_cast<float>(side) + 0.5F) / static_cast<float>(sides);
    ring.emplace_back(radii.x * sin_degrees(angle), y, radii.y * cos_degrees(angle));
  }
  return ring;
}

/// A rectangle with its corners cut off.
Ring box_ring(Vec2 half, float y, float cut) {
  const Vec2 in = glm::max(half - cut, 0.0F);
  return {{in.x, y, half.y},   {half.x, y, in.y},   {half.x, y, -in.y}, {in.x, y, -half.y},
          {-in.x, y, -half.y}, {-half.x, y, -in.y}, {-half.x, y, in.y}, {-in.x, y, half.y}};
}

std::vector<Ring> prism_rings(const Part& part) {
  const Vec3 half = part.size / 2.0F;
  const float bevel = std::min(part.bevel, 0.9F * std::min({half.x, half.y, half.z}));
  const auto ring = [&](float y, float inset) {
    const Vec2 taper = glm::mix(Vec2{1}, part.taper, fraction_between(-half.y, half.y, y));
    const Vec2 radii = glm::max(map_point(half) * taper - inset, 0.0F);
    return part.shape == Shape::box ? box_ring(radii, y, bevel - inset) : round_ring(radii, y, part.sides);
  };
  return {ring(-half.y, bevel), ring(bevel - half.y, 0), ring(half.y - bevel, 0), ring(half.y, bevel)};
}

std::vector<Ring> globe_rings(const Part& part) {
  const bool dome = part.shape == Shape::dome;
  const int bands = dome ? std::max(part.sides / 3, 2) : std::max(part.sides / 4 * 2, 2) + 2;
  std::vector<Ring> rings;
  for (int band = 0; band <= bands; ++band) {
    const float latitude =
        glm::mix(dome ? 0.0F : -90.0F, 90.0F, static_cast<float>(band) / static_cast<float>(bands));
    const float height = dome ? sin_degrees(latitude) - 0.5F : sin_degrees(latitude) / 2;
    rings.push_back(
        round_ring(map_point(part.size) * (cos_degrees(latitude) / 2), height * part.size.y, part.sides));
  }
  return rings;
}

/// Once around the tube, from its innermost line.
std::vector<Ring> hoop_rings(const Part& part) {
  constexpr int tube_sides = 6;
  const float tube = part.size.y / 2;
  std::vector<Ring> rings;
  for (int side = 0; side <= tube_sides; ++side) {
    const float angle = 360 * static_cast<float>(side) / tube_sides;
    const Vec2 radii = glm::max(map_point(part.size) / 2.0F - tube * (1 + cos_degrees(angle)), 0.0F);
    rings.push_back(round_ring(radii, -tube * sin_degrees(angle), part.sides));
  }
  return rings;
}

/// From the bottom up.
std::vector<Ring> rings_of(const Part& part) {
  const Vec3 half = part.size / 2.0F;
  if (part.shape == Shape::hoop) return hoop_rings(part);
  if (part.shape == Shape::cone) {
    return {round_ring(map_point(half), -half.y, part.sides), round_ring(Vec2{0}, half.y, part.sides)};
  }
  return part.shape == Shape::box || part.shape == Shape::cylinder ? prism_rings(part) : globe_rings(part);
}

/// Skips repeated corners, and a polygon with no area.
void add_polygon(std::vector<Vec3> corners, const Part& part, ModelMesh& mesh) {
  const auto same = [](Vec3 a, Vec3 b) { return length_squared(a - b) < 1e-11F; };
  corners.erase(std::unique(corners.begin(), corners.end(), same), corners.end());
  if (same(corners.front(), corners.back())) corners.pop_back();
  Vec3 area{0};
  for (std::size_t index = 2; index < corners.size(); ++index) {
    area += glm::cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
  }
  if (glm::length(area) < 1e-9F) return;

  const PackedDirection normal = packed_direction(glm::normalize(area));
  const std::array finish{unit_byte(part.glow / brightest_glow), unit_byte(part.shine),
                          unit_byte(part.tinted ? 1 : 0), std::uint8_t{0}};
  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const Vec3 corner : corners) mesh.vertices.push_back({corner, normal, part.colour, finish});
  for (std::uint32_t corner = 2; corner < corners.size(); ++corner) {
    mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
  }
}

void add_part(const Part& part, bool reflected, ModelMesh& mesh) {
  const Transform place{part.at, rotation_of(part.turn.x, part.turn.y, part.turn.z)};
  std::vector<Ring> rings = rings_of(part);
  for (Ring& ring : rings) {
    for (Vec3& point : ring) {
      point = place.to_world(point + at_height(part.lean * (point.y / part.size.y + 0.5F), 0));
      if (reflected) point.x = -point.x;
    }
    if (reflected) std::ranges::reverse(ring);
  }
  if (part.shape != Shape::hoop) {
    add_polygon({rings.front().rbegin(), rings.front().rend()}, part, mesh);
    add_polygon(rings.back(), part, mesh);
  }
  for (std::size_t band = 1; band < rings.size(); ++band) {
    const Ring& below = rings[band - 1];
    const Ring& above = rings[band];
    for (std::size_t side = 0; side < below.size(); ++side) {
      const std::size_t next = (side + 1) % below.size();
      add_polygon({below[side], below[next], above[next], above[side]}, part, mesh);
    }
  }
}

}  // namespace

Model coarsened(Model model, float metres) {
  float largest = 0;
  for (const Part& part : model.parts) largest = std::max(largest, glm::length(part.size));
  // A model that is all specks keeps the larger ones.
  const float least = std::min(metres * least_coarse_part_share, largest / 2);
  std::erase_if(model.parts,
                [&](const Part& part) { return part.glow == 0 && glm::length(part.size) < least; });
  for (Part& part : model.parts) {
    part.bevel = 0;
    if (part.shape != Shape::hoop) part.sides = std::min(part.sides, coarse_sides);
  }
  return model;
}

ModelMesh::Entry ModelMesh::add(const Model& model) {
  Entry entry{indices.size(), 0, {}};
  const std::size_t first_vertex = vertices.size();
  for (const Part& part : model.parts) {
    add_part(part, false, *this);
    if (part.mirror) add_part(part, true, *this);
  }
  entry.index_count = indices.size() - entry.first_index;
  for (std::size_t index = first_vertex; index < vertices.size(); ++index)
    entry.bounds.include(vertices[index].position);
  return entry;
}

}  // namespace shackle::render
