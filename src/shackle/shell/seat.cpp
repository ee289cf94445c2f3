#include "shackle/shell/seat.hpp"

#include "shackle/hud/team.hpp"
#include "shackle/sim/reach.hpp"

namespace shackle::shell {
namespace {

/// A stick that is let go springs back past the middle, and would flick the aim round.
constexpr float least_aiming_lean = 0.2F;
/// Nearer to the muzzle than this, the pointer gives no direction.
constexpr float least_aiming_metres = 0.05F;
/// From above nobody looks down, but what lies on the floor must still be picked up.
constexpr float reaching_pitch = -25;

/// North is up.
Vec3 way_on_screen(Vec2 right_and_up) { return {right_and_up.x, 0, -right_and_up.y}; }

}  // namespace

void Seat::read(const SeatInput& hands, const WorldView& view) {
  input::Bindings bindings = hands.bindings;
  if (hands.attention != Attention::playing) {
    hud_.upgrades().close();
  } else if (const auto wish = hud_.upgrades().read(hands.devices, bindings, view)) {
    controls_.ask(*wish);
  }
  // The mouse is on its way to a card.
  input::LookSettings look = hands.look;
  if (hud_.upgrades().is_open()) look.sensitivity = 0;
  controls_.read_frame(hands.devices, bindings, look, hands.attention, view, hands.seconds, hands.grips);
}

Command Seat::command_from_above(const SeatInput& hands, const WorldView& view, const render::Camera& camera,
                                 Vec2 picture) {
  Command command = controls_.take_command();
  const bool playing = hands.attention == Attention::playing;
  const Vec2 pointer = hands.devices.pointer();
  aiming_.pointer.reset();
  if (playing && hands.devices.using_pad()) {
    aim_by_stick(hands.devices.stick(input::Stick::right), command, hands.seconds);
  } else if (playing && pointer != Vec2{-1}) {
    aim_by_pointer(pointer, view, camera, picture);
  }
  controls_.face(aiming_.yaw, 0);

  // Sprints and climbs go the way that the body faces.
  const Vec3 way = way_on_screen(command.move);
  const bool runs = command.buttons.has(Button::parkour) || command.buttons.has(Button::sprint);
  const bool attacks = command.buttons.has(Button::fire) || command.buttons.has(Button::melee) ||
                       std::holds_alternative<ApplyItem>(command.request);
  command.yaw = runs && !attacks && command.move != Vec2{0} ? yaw_of(way) : aiming_.yaw;
  command.pitch = 0;
  command.move = {glm::dot(way, right_of(command.yaw)), glm::dot(way, forward_of(command.yaw))};
  choose_use(command, view, reaching_pitch);
  return command;
}

void Seat::aim_by_pointer(Vec2 pointer, const WorldView& view, const render::Camera& camera, Vec2 picture) {
  aiming_.pointer = pointer;
  const Vec3 muzzle = hud::watched_muzzle(view);
  const std::optional<Vec3> point = camera.to_level(pointer, picture, muzzle.y);
  if (!point || glm::distance(*point, muzzle) < least_aiming_metres) return;
  aiming_.yaw = yaw_of(*point - muzzle);
  aiming_.metres = glm::distance(*point, muzzle);
}

void Seat::aim_by_stick(Vec2 stick, const Command& command, float seconds) {
  const bool leaning = glm::length(stick) >= least_aiming_lean;
  since_aimed_seconds_ = leaning || command.buttons.has(Button::fire) ? 0 : since_aimed_seconds_ + seconds;
  aiming_.metres = hud::Aiming::stick_metres;
  if (leaning) {
    aiming_.yaw = yaw_of(way_on_screen(stick));
  } else if (since_aimed_seconds_ >= aim_held_seconds && command.move != Vec2{0}) {
    aiming_.yaw = yaw_of(way_on_screen(command.move));
  }
}

void Seat::choose_use(Command& command, const WorldView& view, float pitch) {
  target_ = view.self && view.watched == view.self ? choose_target(view, command.yaw, pitch) : Target{};
  command.target = target_;
}

void Seat::face(float yaw, float pitch) {
  controls_.face(yaw, pitch);
  aiming_.yaw = yaw;
}

}  // namespace shackle::shell
