#include "shackle/render/caps.hpp"

#include "shackle/render/pattern_looks.hpp"

namespace shackle::render {
namespace {

// Caps all lie in one plane. Where they overlap, the higher rank shows.
constexpr std::uint16_t ground_rank = 0;
constexpr std::uint16_t fitting_rank = 4;
constexpr std::uint16_t wall_rank = 8;
constexpr std::uint16_t glowing_rank = 12;

std::vector<Vec3> behind_plane(const std::vector<Vec3>& corners, const Plane& plane) {
  std::vector<Vec3> kept;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Vec3 from = corners[index];
    const Vec3 to = corners[(index + 1) % corners.size()];
    const float from_height = plane.distance_to(from);
    const float to_height = plane.distance_to(to);
    if (from_height <= 0) kept.push_back(from);
    if ((from_height <= 0) != (to_height <= 0))
      kept.push_back(glm::mix(from, to, from_height / (from_height - to_height)));
  }
  return kept;
}

}  // namespace

Caps::Caps(const LevelShapes& shapes) {
  solids_.reserve(shapes.solids.size());
  for (const ShapedSolid& solid : shapes.solids) {
    std::vector<Plane> planes;
    planes.reserve(solid.faces.size());
    for (const Face& face : solid.faces) planes.push_back(face.plane);
    // From above, the cut ends of bars would be dots. A rail shows where they stand.
    const bool see_through = solid.see_through() && solid.material.pattern != Pattern::bars;
    solids_.push_back({solid.bounds, std::move(planes), solid.material, solid.door, solid.trim, see_through});
  }
}

LevelMesh Caps::at(const Section& section) const {
  const Vec3 middle = at_height(section.area.centre, section.height);
  LevelMesh mesh;
  Chunk& chunk = mesh.chunks.emplace_back();
  chunk.bounds = Box::around(middle, {section.area.radius, 0, section.area.radius});
  for (SolidRun* run : {&chunk.opaque, &chunk.see_through}) {
    run->first_index = mesh.indices.size();
    for (const Cuttable& solid : solids_) {
      if (solid.see_through == (run == &chunk.see_through) && solid.bounds.overlaps(chunk.bounds))
        add_cap(solid, section, mesh);
    }
    run->ends.push_back({section.area.radius, mesh.indices.size() - run->first_index});
  }
  return mesh;
}

void Caps::add_cap(const Cuttable& solid, const Section& section, LevelMesh& mesh) {
  const Box room = solid.bounds.grown(Vec3{1});
  const float y = section.height;
  std::vector<Vec3> corners{{room.min.x, y, room.min.z},
                            {room.min.x, y, room.max.z},
                            {room.max.x, y, room.max.z},
                            {room.max.x, y, room.min.z}};
  for (const Plane& plane : solid.planes) corners = behind_plane(corners, plane);
  if (corners.size() < 3) return;

  const Material& material = solid.material;
  const bool natural = look_of(material.pattern).natural;
  const bool fitting = solid.door || solid.trim || !material.blocks_sight;
  const Pattern pattern = natural || solid.see_through ? material.pattern : Pattern::plain;
  std::uint16_t rank = fitting ? fitting_rank : wall_rank;
  if (natural) rank = ground_rank;
  if (material.glow > 0) rank = glowing_rank;
  LevelVertex vertex{.position = {},
                     .uv = {},
                     .edges = Vec4{LevelMesh::no_edge},
                     .normal = packed_direction(up),
                     .tangent = packed_direction({1, 0, 0}),
                     .colour = rank == wall_rank ? section.colour : material.colour,
                     .accent = rank == wall_rank ? section.colour : material.accent,
                     .pattern = static_cast<std::uint16_t>(pattern),
                     .door = static_cast<std::uint16_t>(solid.door ? solid.door.index() + 1 : 0),
                     .trim = rank,
                     .bevel_millimetres = 0,
                     .lowest = y};
  vertex.colour.alpha = unit_byte(material.glow / brightest_glow);
  vertex.accent.alpha = 0;

  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const Vec3 corner : corners) {
    vertex.position = corner;
    vertex.uv = Vec2{corner.x, -corner.z} / look_of(pattern).tile_metres;
    mesh.vertices.push_back(vertex);
  }
  for (std::uint32_t corner = 2; corner < corners.size(); ++corner)
    mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
}

}  // namespace shackle::render
