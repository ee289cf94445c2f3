#include "shackle/render/menu_scene.hpp"

#include <algorithm>

#include "shackle/level/level_space.hpp"
#include "shackle/render/costume.hpp"

namespace shackle::render {
namespace {

constexpr std::size_t most_spots_tried = 400;
constexpr float drift_degrees = 13;
constexpr float backdrop_metres = 110;

struct Extra {
  std::size_t seat;  ///< Picks the costume.
  Vec3 place;        ///< From the spot, in the camera's frame.
  float turn;        ///< From facing the camera.
  float crouch;
  std::string_view gun;
  std::string_view helmet;
  std::string_view vest;
};

constexpr std::array extras{
    Extra{13, {0, 0, 0.3F}, -38, 0, "rifle", "", ""},
    Extra{8, {1.15F, 0, -0.8F}, -8, 0, "shotgun", "helmet_3", "vest_3"},
    Extra{4, {-1.05F, 0, -0.6F}, -62, 1, "sniper", "helmet_1", "vest_1"},
};

/// `drift` is from -1 to 1.
Camera camera_facing(Vec3 spot, float yaw, float drift) {
  const float turned = yaw + drift * drift_degrees;
  return {spot + rotation_of(turned) * Vec3{-1.45F, 1.05F, 4.9F}, turned, 5, 0, 42};
}

bool is_built(Pattern pattern) {
  constexpr std::array others{Pattern::grass, Pattern::sand, Pattern::rock, Pattern::foliage,
                              Pattern::hidden};
  return std::ranges::find(others, pattern) == others.end();
}

/// Nothing for a spot where the figures or the camera do not fit, or that is in shadow. Otherwise, the more
/// buildings there are behind the figures and the more their depth varies, the better; near clutter is worse.
float view_score(const Level& level, const Space& space, Vec3 spot, float yaw, float sun_yaw) {
  for (const Extra& extra : extras) {
    const Vec3 feet = spot + rotation_of(yaw) * extra.place;
    const bool fits = !space.overlaps(Box::around(feet + up * 1.1F, {0.7F, 0.9F, 0.7F}));
    const bool level_ground =
        space.ray(feet + up * 0.15F, feet - up * 0.15F, Blocks::movement).normal.y > 0.99F;
    if (!fits || !level_ground) return 0;
    if (!space.sees(feet + up * 0.5F, feet + direction_of(sun_yaw, 22) * backdrop_metres)) return 0;
  }
  for (const float drift : {-1.0F, 0.0F, 1.0F}) {
    const Vec3 lens = camera_facing(spot, yaw, drift).position;
    if (space.sweep(Box::around(lens, Vec3{0.7F}), spot + up - lens)) return 0;
  }
  const Vec3 lens = camera_facing(spot, yaw, 0).position;
  float score = 1;
  for (const float pitch : {3.0F, 9.0F, 15.0F}) {
    float last_metres = 0;
    for (int column = -4; column <= 4; ++column) {
      const Vec3 way = direction_of(yaw + 8 * static_cast<float>(column), pitch);
      const Hit hit = space.ray(lens, lens + way * backdrop_metres, Blocks::movement);
      const float metres = hit.fraction * backdrop_metres;
      if (hit && metres > 14 && is_built(level.materials[MaterialId{hit.surface}].pattern)) {
        score += std::abs(metres - last_metres) > 6 ? 2.0F : 0.7F;
      } else if (hit && metres < 30) {
        score *= 0.9F;
      }
      last_metres = metres;
    }
  }
  return score;
}

void show_extra(const Extra& extra, Vec3 spot, float yaw, float clock, const Staging& staging, Scene& scene) {
  const Pose pose{.position = spot + rotation_of(yaw) * extra.place,
                  .yaw = yaw + 180 + extra.turn,
                  .pitch = -10 + 1.5F * std::sin(clock * 1.7F),
                  .crouch = extra.crouch,
                  .hands = Hands::long_gun};
  Posture posture = posture_of(pose, {});
  posture.hips += Vec3{0.02F * std::sin(clock * 0.45F), -0.008F, 0};
  posture.head = {-extra.turn * 0.3F + 28 * std::sin(clock * 0.31F) * std::sin(clock * 0.19F), 0, 0};
  const Gear gear{staging.models.find(extra.gun), staging.models.find(extra.helmet),
                  staging.models.find(extra.vest)};
  dress_figure(skeleton_of(posture, pose, {}), costume_of(extra.seat, staging), gear, staging,
               scene.instances);
}

}  // namespace

MenuScene::MenuScene(const Staging& staging, const Level& level, float sun_yaw) : staging_(&staging) {
  for (const Vec2 corner : level.boundary) middle_ += at_height(corner, 0) / 4.0F;
  span_ = std::max(glm::distance(map_point(middle_), level.boundary[0]), 30.0F);

  const LevelCollision collision{level};
  float best = 0;
  const std::size_t skip = level.footholds.size() / most_spots_tried + 1;
  for (std::size_t index = 0; index < level.footholds.size(); index += skip) {
    const Vec3 above = level.footholds[index] + up;
    const Hit ground = collision.fixed().ray(above, above - up * 2.0F, Blocks::movement);
    const Vec3 spot = above - up * (2 * ground.fraction);
    for (const float yaw : {sun_yaw + 130, sun_yaw - 130}) {
      const float score = view_score(level, collision.fixed(), spot, yaw, sun_yaw);
      if (score <= best) continue;
      best = score;
      spot_ = spot;
      yaw_ = yaw;
    }
  }
}

void MenuScene::show(float clock_seconds, Scene& scene) const {
  scene.clear();
  if (!spot_) {
    const float yaw = 2 * clock_seconds;
    scene.camera = {middle_ - direction_of(yaw, -22) * span_, yaw, -18, 0, 45};
    return;
  }
  scene.camera = camera_facing(*spot_, yaw_, std::sin(clock_seconds * 0.11F));
  for (const Extra& extra : extras) {
    show_extra(extra, *spot_, yaw_, clock_seconds + 7 * static_cast<float>(extra.seat), *staging_, scene);
  }
}

}  // namespace shackle::render
