#include "shackle/shell/free_camera.hpp"

#include "shackle/render/ease.hpp"

namespace shackle::shell {
namespace {

constexpr float cruising_speed = 12;
constexpr float hurrying_speed = 60;
constexpr float glide_rate = 9;
/// From the origin, along each axis. Further out there is only haze.
constexpr float flying_limit_metres = 1500;

}  // namespace

void FreeCamera::fly(const input::Devices& devices, const Settings& settings, float seconds) {
  using input::Control;
  looking_around_ = devices.held(Control::mouse_right);
  if (looking_around_ || devices.using_pad()) {
    const Vec2 turn = input::turn(settings.look, devices, seconds);
    camera_.yaw = wrap_degrees(camera_.yaw + turn.x);
    camera_.pitch = glm::clamp(camera_.pitch + turn.y, -89.0F, 89.0F);
  }
  camera_.vertical_fov = settings.field_of_view;

  const auto either = [&](Control key, Control pad) { return devices.held(key) || devices.held(pad); };
  const Vec2 move = input::movement(settings.bindings, devices);
  Vec3 wish = right_of(camera_.yaw) * move.x + direction_of(camera_.yaw, camera_.pitch) * move.y;
  if (either(Control::e, Control::pad_right_trigger)) wish += up;
  if (either(Control::q, Control::pad_left_trigger)) wish -= up;
  wish *= either(Control::left_shift, Control::pad_y) ? hurrying_speed : cruising_speed;
  velocity_ = glm::mix(velocity_, wish, render::ease_share(glide_rate, seconds));
  camera_.position =
      glm::clamp(camera_.position + velocity_ * seconds, -flying_limit_metres, flying_limit_metres);
}

}  // namespace shackle::shell
