#pragma once

#include <vector>

#include "shackle/core/shapes.hpp"
#include "shackle/render/channels.hpp"
#include "shackle/render/model.hpp"

namespace shackle::render {

struct ModelVertex {
  Vec3 position;
  PackedDirection normal;
  Colour colour;
  std::array<std::uint8_t, 4> finish;  ///< Glow, shine, and whether it is tinted.
};

/// Flat-shaded triangles for any number of models.
struct ModelMesh {
  /// Where one model is in the mesh.
  struct Entry {
    std::size_t first_index = 0;
    std::size_t index_count = 0;
    Box bounds;
  };

  std::vector<ModelVertex> vertices;
  std::vector<std::uint32_t> indices;

  Entry add(const Model& model);
};

/// The same outline in far fewer triangles, for when it is a few pixels across: no bevels, few sides, and
/// none of the parts that are specks beside its `metres` from corner to corner.
Model coarsened(Model model, float metres);

}  // namespace shackle::render
