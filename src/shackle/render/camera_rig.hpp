#pragma once

#include "shackle/render/camera.hpp"
#include "shackle/render/move_follower.hpp"
#include "shackle/render/overhead.hpp"
#include "shackle/render/staging.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::render {

struct Aim {
  float yaw = 0;
  float pitch = 0;
};

/// What the player asks of the camera.
struct RigInput {
  Aim look;  ///< As the mouse has it this frame, without recoil.
  bool first_person = false;
  float vertical_fov = 65;  ///< Before any zoom. A top-down camera has its own.
  ActorId companion{};      ///< A second player on this screen, whom a top-down camera keeps in view.
  bool reduced_motion = false;
};

/// Follows the watched character, from its eyes, over its shoulder or from above. Every ease is exponential
/// in time, so the camera takes the same path at any frame rate.
class CameraRig {
 public:
  explicit CameraRig(const RigSettings& settings = {}) : settings_(settings) {}

  /// Call once a frame, with the time since the last.
  void update(const WorldView& view, const RigInput& input, float seconds);

  /// In place of `update`, for a camera that follows nobody.
  void hold(const Camera& camera) {
    *this = CameraRig{settings_};
    camera_ = camera;
  }

  const Camera& camera() const { return camera_; }
  /// Where the player looks, without recoil.
  Aim look() const { return look_; }
  /// The magnification. Divide mouse movement by it.
  float zoom() const { return zoom_; }
  /// Whether the camera is at the eyes, by the player's choice or to look through a scope.
  bool first_person() const { return first_person_; }
  /// Whether a scope fills the screen.
  bool scoped() const { return scoped_; }
  /// Whether it looks down with north up, as the rules' `view.top_down` asks. `look` is then only the aim.
  bool top_down() const { return top_down_; }
  bool reduced_motion() const { return reduced_motion_; }
  ActorId companion() const { return companion_; }
  /// What a top-down camera needs taken off the level.
  const std::optional<Cutaway>& cutaway() const { return overhead_.cutaway(); }

  /// The yaw and pitch for a command, such that a shot from the eyes lands on what the middle of the screen
  /// shows. Pass the command's movement through `steer` with it. From above it is `look`, made level.
  Aim shot_aim(const WorldView& view) const;
  /// Turns a movement (right, forward) that is meant relative to the camera into one relative to `aim`.
  /// Without it, a player would veer as the crosshair passes over something near.
  Vec2 steer(Vec2 move, Aim aim) const;

 private:
  void turn(const WorldView& view, const Pose& pose, Aim wanted, float seconds);
  void look_down(const WorldView& view, const Pose& pose, const RigInput& input, float seconds);
  void place(const WorldView& view, const Pose& pose, float seconds);

  RigSettings settings_;
  Camera camera_;
  std::optional<ActorId> following_;
  ActorId companion_;
  Framing framing_;
  Aim look_;
  Vec2 recoil_{0};
  MoveFollower move_;
  Overhead overhead_;
  float zoom_ = 1;
  float feet_height_ = 0;
  float eye_height_ = 0;
  float side_share_ = 1;  ///< Of the framing, that walls leave room for.
  float back_share_ = 1;
  bool first_person_ = false;
  bool scoped_ = false;
  bool top_down_ = false;
  bool reduced_motion_ = false;
};

}  // namespace shackle::render
