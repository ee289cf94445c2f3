#include "shackle/render/level_mesh.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "shackle/render/pattern_looks.hpp"

namespace shackle::render {
namespace {

constexpr int chunks_across = 7;
constexpr int neighbour_cells_across = 128;
/// How far off a face to look for another solid.
constexpr float probe_metres = 0.004F;
/// Trim that is lower or smaller than this hides too little of a figure to matter.
constexpr float least_cover_metres = 0.5F;
constexpr float spine_repeat_metres = 5;
constexpr float spine_snap_metres = 1;

/// Finds the solids that may hide a point.
class Neighbours {
 public:
  explicit Neighbours(const LevelShapes& shapes)
      : grid_(MapGrid::over(shapes.bounds, 1, neighbour_cells_across)), cells_(grid_.count()) {
    for (const ShapedSolid& solid : shapes.solids) {
      if (!solid.hides()) continue;
      grid_.each_under(solid.bounds,
                       [&](std::size_t cell, Vec2 /*centre*/) { cells_[cell].push_back(&solid); });
    }
  }

  bool hide(Vec3 point) const {
    return std::ranges::any_of(near(point), [&](const ShapedSolid* solid) { return solid->contains(point); });
  }

  /// Whether one solid covers all of a face.
  bool bury(const Face& face) const {
    Vec3 centre{0};
    for (const Vec3 corner : face.corners) centre += corner / static_cast<float>(face.corners.size());
    return std::ranges::any_of(near(centre), [&](const ShapedSolid* solid) {
      return std::ranges::all_of(face.corners, [&](Vec3 corner) {
        return solid->contains(approach(corner, centre, probe_metres) + face.plane.normal * probe_metres);
      });
    });
  }

 private:
  const std::vector<const ShapedSolid*>& near(Vec3 point) const {
    const glm::ivec2 cell = grid_.cell_of(map_point(point));
    return cells_[grid_.index_of(cell.x, cell.y)];
  }

  MapGrid grid_;
  std::vector<std::vector<const ShapedSolid*>> cells_;
};

struct FaceEdge {
  Vec3 start;
  Vec3 along;  ///< To its other end.
  Vec3 inward;
};

/// The longest first.
std::vector<FaceEdge> edges_of(const Face& face) {
  std::vector<FaceEdge> edges;
  edges.reserve(face.corners.size());
  for (std::size_t index = 0; index < face.corners.size(); ++index) {
    const Vec3 along = face.corners[(index + 1) % face.corners.size()] - face.corners[index];
    edges.push_back({face.corners[index], along, normalized_or(glm::cross(face.plane.normal, along))});
  }
  std::ranges::sort(edges, std::greater{}, [](const FaceEdge& edge) { return length_squared(edge.along); });
  return edges;
}

/// Level on a wall. On a floor it follows the longest edge, turned by quarters to lie nearest X, so that the
/// floors of one building agree.
Vec3 tangent_of(Vec3 normal, Vec3 longest_edge, bool natural) {
  if (std::abs(normal.y) < (natural ? 0.7F : 0.98F)) return glm::normalize(glm::cross(up, normal));
  Vec3 along = natural ? Vec3{1, 0, 0} : longest_edge;
  if (std::abs(along.z) > std::abs(along.x)) along = {along.z, 0, -along.x};
  if (along.x < 0) along = -along;
  return normalized_or(along - normal * glm::dot(along, normal), Vec3{1, 0, 0});
}

void add_level_face(const ShapedSolid& solid, const Face& face, const Neighbours& neighbours,
                    LevelMesh& mesh) {
  const Material& material = solid.material;
  const PatternLook look = look_of(material.pattern);
  const Vec3 normal = face.plane.normal;
  std::vector<FaceEdge> edges = edges_of(face);
  const Vec3 tangent = tangent_of(normal, edges.front().along, look.natural);
  const Vec3 bitangent = glm::cross(normal, tangent);
  std::erase_if(edges, [&](const FaceEdge& edge) {
    const Vec3 beyond = edge.start - edge.inward * (4 * probe_metres) - normal * probe_metres;
    const auto continues = [&](float part) { return neighbours.hide(beyond + edge.along * part); };
    return !solid.door && std::ranges::any_of(std::array{0.05F, 0.5F, 0.95F}, continues);
  });

  const Vec3 size = solid.bounds.size();
  const float middle_side = std::max(std::min(size.x, size.y), std::min(std::max(size.x, size.y), size.z));
  const float bevel = std::min(look.bevel_metres, middle_side / 6);
  LevelVertex vertex{.position = {},
                     .uv = {},
                     .edges = Vec4{LevelMesh::no_edge},
                     .normal = packed_direction(normal),
                     .tangent = packed_direction(tangent),
                     .colour = material.colour,
                     .accent = material.accent,
                     .pattern = static_cast<std::uint16_t>(material.pattern),
                     .door = static_cast<std::uint16_t>(solid.door ? solid.door.index() + 1 : 0),
                     .trim = solid.trim,
                     .bevel_millimetres = static_cast<std::uint16_t>(bevel * 1000),
                     .lowest = std::ranges::min(face.corners, {}, [](Vec3 corner) { return corner.y; }).y};
  vertex.colour.alpha = unit_byte(material.glow / brightest_glow);
  vertex.accent.alpha = unit_byte(look.shine);

  const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
  for (const Vec3 corner : face.corners) {
    vertex.position = corner;
    vertex.uv = Vec2{glm::dot(corner, tangent), glm::dot(corner, bitangent)} / look.tile_metres;
    for (std::size_t slot = 0; slot < std::min<std::size_t>(edges.size(), 4); ++slot) {
      vertex.edges[static_cast<int>(slot)] = glm::dot(corner - edges[slot].start, edges[slot].inward);
    }
    mesh.vertices.push_back(vertex);
  }
  float area = 0;
  for (std::uint32_t corner = 2; corner < face.corners.size(); ++corner) {
    mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
    const Vec3 apex = face.corners.front();
    area += glm::length(glm::cross(face.corners[corner - 1] - apex, face.corners[corner] - apex)) / 2;
  }
  mesh.faces.push_back({face.plane, area, first, static_cast<std::uint32_t>(face.corners.size())});
}

/// How large a solid looks. The root of its largest side's area makes a long thin rail count as small.
float apparent_size(const ShapedSolid& solid) {
  const Vec3 size = solid.bounds.size();
  return std::sqrt(std::max({size.x * size.y, size.y * size.z, size.z * size.x}));
}

MeshedSolid meshed(const ShapedSolid& solid, std::size_t first_face, std::size_t face_count) {
  Box swept = solid.bounds;
  swept.include(solid.bounds.moved(solid.slide));
  const float size = apparent_size(solid);
  const bool cover = !solid.trim || std::min(size, solid.bounds.size().y) >= least_cover_metres;
  return {swept, size, cover, static_cast<bool>(solid.door), first_face, face_count};
}

bool under_the_sea(const Face& face, std::optional<float> sea_level) {
  return sea_level && std::ranges::all_of(face.corners, [&](Vec3 corner) { return corner.y < *sea_level; });
}

}  // namespace

std::size_t SolidRun::count_down_to(float size) const {
  const auto past = std::ranges::partition_point(ends, [&](const End& end) { return end.size >= size; });
  return past == ends.begin() ? 0 : std::prev(past)->index_count;
}

LevelMesh mesh_level(const LevelShapes& shapes) {
  const MapGrid grid = MapGrid::over(shapes.bounds, 1, chunks_across);
  std::vector<std::vector<const ShapedSolid*>> squares(grid.count());
  for (const ShapedSolid& solid : shapes.solids) {
    const glm::ivec2 cell = grid.cell_of(map_point(solid.bounds.centre()));
    squares[grid.index_of(cell.x, cell.y)].push_back(&solid);
  }

  const Neighbours neighbours{shapes};
  LevelMesh mesh;
  for (std::vector<const ShapedSolid*>& solids : squares) {
    if (solids.empty()) continue;
    std::ranges::stable_sort(solids, std::greater{},
                             [](const ShapedSolid* solid) { return apparent_size(*solid); });
    Chunk& chunk = mesh.chunks.emplace_back();
    for (SolidRun* run : {&chunk.opaque, &chunk.see_through}) {
      run->first_index = mesh.indices.size();
      for (const ShapedSolid* solid : solids) {
        if (solid->see_through() != (run == &chunk.see_through)) continue;
        const std::size_t first_face = mesh.faces.size();
        for (const Face& face : solid->faces) {
          if (!solid->door && (under_the_sea(face, shapes.sea_level) || neighbours.bury(face))) continue;
          add_level_face(*solid, face, neighbours, mesh);
        }
        const MeshedSolid made = meshed(*solid, first_face, mesh.faces.size() - first_face);
        run->ends.push_back({made.size, mesh.indices.size() - run->first_index});
        chunk.bounds.include(made.bounds);
        if (run == &chunk.opaque) chunk.solids.push_back(made);
      }
    }
  }
  return mesh;
}

LevelMesh mesh_kit_shape(const LevelShapes& shapes) {
  const Neighbours neighbours{shapes};
  LevelMesh mesh;
  for (const ShapedSolid& solid : shapes.solids) {
    for (const Face& face : solid.faces) {
      if (!neighbours.bury(face)) add_level_face(solid, face, neighbours, mesh);
    }
  }
  return mesh;
}

void lay_patterns_along(std::span<const Vec3> spine, std::span<LevelVertex> vertices) {
  for (LevelVertex& vertex : vertices) {
    const Vec2 point = map_point(vertex.position);
    float nearest = std::numeric_limits<float>::max();
    float metres = 0;
    for (std::size_t index = 1; index < spine.size(); ++index) {
      const Vec2 from = map_point(spine[index - 1]);
      const float length = glm::distance(from, map_point(spine[index]));
      const Vec2 way = normalized_or(map_point(spine[index]) - from);
      const float along = glm::clamp(glm::dot(point - from, way), 0.0F, length);
      const Vec2 offset = point - from - way * along;
      // A corner of a slab is square to a point of the line. On the inside of a bend it is a little nearer
      // to what lies between two.
      for (const float end : {0.0F, length}) {
        const float gap = glm::distance(point, from + way * end);
        if (gap >= nearest) continue;
        nearest = gap;
        const bool at_end = std::abs(along - end) < spine_snap_metres;
        vertex.uv = {glm::dot(offset, Vec2{-way.y, way.x}), metres + (at_end ? end : along)};
      }
      metres += length;
    }
    const float repeats = std::max(std::round(metres / spine_repeat_metres), 1.0F);
    vertex.uv *= Vec2{1 / spine_repeat_metres, repeats / std::max(metres, 1.0F)};
    vertex.bevel_millimetres = 0;
  }
}

}  // namespace shackle::render
