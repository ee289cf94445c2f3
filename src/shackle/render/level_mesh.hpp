#pragma once

#include <span>
#include <vector>

#include "shackle/render/channels.hpp"
#include "shackle/render/level_shapes.hpp"

namespace shackle::render {

struct LevelVertex {
  Vec3 position;
  Vec2 uv;     ///< In tiles of its pattern.
  Vec4 edges;  ///< Metres to each of up to four bevelled edges of its face.
  PackedDirection normal;
  PackedDirection tangent;  ///< Along u.
  Colour colour;            ///< Alpha is glow.
  Colour accent;            ///< Alpha is shine.
  std::uint16_t pattern;
  std::uint16_t door;  ///< One more than its door's index, or 0.
  std::uint16_t trim;
  std::uint16_t bevel_millimetres;
  float lowest;  ///< The height of its face's lowest corner.
};

/// Indices for some solids, the largest first, so that a far chunk can draw just the start of the run.
struct SolidRun {
  struct End {
    float size;               ///< Of one solid, in metres.
    std::size_t index_count;  ///< Of the run, up to and including that solid.
  };

  std::size_t first_index = 0;
  std::vector<End> ends;

  /// How many indices draw every solid of at least that size.
  std::size_t count_down_to(float size) const;
};

/// A convex polygon, whose corners are vertices in a row.
struct MeshedFace {
  Plane plane;
  float area;
  std::uint32_t first_vertex;
  std::uint32_t corners;
};

/// An opaque solid.
struct MeshedSolid {
  Box bounds;  ///< Of everywhere that it slides to.
  float size;  ///< As in `SolidRun`.
  bool cover;  ///< A figure could hide behind it.
  bool slides;
  std::size_t first_face;
  std::size_t face_count;
};

/// The solids of one square of the map, which are culled together.
struct Chunk {
  Box bounds;
  SolidRun opaque;
  SolidRun see_through;
  std::vector<MeshedSolid> solids;  ///< Those of `opaque`, in its order.
};

struct LevelMesh {
  /// In `LevelVertex::edges`, for an edge that is absent.
  static constexpr float no_edge = 1000;

  std::vector<LevelVertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<MeshedFace> faces;
  std::vector<Chunk> chunks;
};

/// Leaves out faces that are buried in another solid, and bevels only the edges that stand clear: a wall
/// built of many solids shows no seams.
LevelMesh mesh_level(const LevelShapes& shapes);

/// The same with no chunks, for one shape of a kit.
LevelMesh mesh_kit_shape(const LevelShapes& shapes);

/// Makes patterns run along a line of two points or more, and repeat a whole number of times, so that shapes
/// laid end to end show no seam. It takes away their bevels for the same reason.
void lay_patterns_along(std::span<const Vec3> spine, std::span<LevelVertex> vertices);

}  // namespace shackle::render
