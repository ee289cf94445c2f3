#pragma once

#include <map>

#include "shackle/movement/chain_links.hpp"
#include "shackle/render/cast.hpp"

namespace shackle::render {

/// The chains on show, as links from one shackled shin to another.
class Chains {
 public:
  explicit Chains(const Staging& staging) : staging_(&staging) {}

  /// Call once a frame, after the cast has been shown.
  void show(const WorldView& view, const Cast& cast, float seconds, Scene& scene);

 private:
  void show_links(std::span<const Vec3> line, int count, float strain, Scene& scene) const;

  const Staging* staging_;
  std::map<std::size_t, ChainLinks> hanging_;  ///< By the seat at the first end.
};

}  // namespace shackle::render
