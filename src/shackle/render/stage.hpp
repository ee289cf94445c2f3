#pragma once

#include <memory>

#include "shackle/render/camera_rig.hpp"
#include "shackle/render/scene.hpp"

namespace shackle::render {

/// Turns what a seat knows into what it sees: figures, their weapons, loot, doors and effects. It remembers
/// what is in the middle of moving, so make one for each seat and each match.
class Stage {
 public:
  /// Borrows `staging`.
  explicit Stage(const Staging& staging);
  Stage(Stage&& other) noexcept;
  Stage& operator=(Stage&& other) noexcept;
  ~Stage();

  /// Clears the scene and fills in its camera and lists. Call it once a frame, after updating the rig, with
  /// the time since the last. A game's view then adds its own things.
  void show(const WorldView& view, const CameraRig& rig, float seconds, Scene& scene);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace shackle::render
