#pragma once

#include "shackle/render/camera_rig.hpp"
#include "shackle/render/costume.hpp"

namespace shackle::render {

/// The watched character's arms and what they hold, as its own eyes see them.
class FirstPerson {
 public:
  explicit FirstPerson(const Staging& staging) : staging_(&staging) {}

  /// Adds nothing unless the camera is at the eyes.
  void show(const WorldView& view, const CameraRig& rig, float seconds, Scene& scene);
  /// Where the gun ends, as last shown.
  std::optional<Vec3> muzzle() const { return muzzle_; }

 private:
  /// In the camera's frame.
  struct Grasp {
    Vec3 right{0};
    Vec3 left{0};
    Turn turn;
  };

  static Grasp grasp_gun(const Pose& pose, const Model& gun, bool two_handed, float zoom);
  static Grasp grasp_other(const Pose& pose);
  void reach_for_ledge(const Pose& pose, const Body& body, const Camera& camera, float seconds);
  void follow(const WorldView& view, const Figure& figure, Aim look, float seconds);

  const Staging* staging_;
  std::optional<Vec3> muzzle_;
  std::optional<Aim> last_look_;
  ItemId last_item_;
  Vec2 sway_{0};                       ///< Degrees of yaw and pitch by which the gun trails a turn.
  std::array<Vec3, 2> ledge_palms_{};  ///< In the camera's frame, as of the last climb.
  float reaching_ = 0;                 ///< How far the hands have gone to them, from 0 to 1.
  float pace_ = 0;
  float kick_ = 0;
  float lowered_ = 1;  ///< 1 when something has just come to hand, out of sight below.
};

}  // namespace shackle::render
