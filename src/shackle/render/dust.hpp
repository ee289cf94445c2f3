#pragma once

#include "shackle/render/effects.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::render {

/// What figures kick up in a slide, a dodge, a wall hop and the landing of a vault. It follows from their
/// poses.
class Dust {
 public:
  explicit Dust(const EffectSettings& settings) : settings_(&settings) {}

  /// Call once a frame.
  void raise(const WorldView& view, Effects& effects);

 private:
  struct Trail {
    Move move = Move::walk;
    Vec3 last_puff{0};
  };

  const EffectSettings* settings_;
  std::vector<Trail> trails_;  ///< By `ActorId`.
};

}  // namespace shackle::render
