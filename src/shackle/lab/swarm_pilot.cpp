#include "shackle/lab/swarm_pilot.hpp"

#include <cmath>

namespace shackle::lab {
namespace {

constexpr float fetch_range_metres = 30;
constexpr float fight_range_metres = 80;
constexpr float chest_height_metres = 1.2F;
constexpr double tap_seconds = 0.2;
/// A person's aim is never still, and a still one would cost no bandwidth.
constexpr double sway_degrees = 10;
/// Of a live game's requests, the verbs and objects below these are tried.
constexpr std::size_t verbs_tried = 3;
constexpr std::size_t objects_tried = 4;

}  // namespace

Command SwarmPilot::steer(const WorldView& view, double seconds) {
  clock_ += seconds;
  const bool was_tapping = std::exchange(tapping_, std::fmod(clock_, tap_seconds) < tap_seconds / 2);
  plan_seconds_left_ -= seconds;
  if (plan_seconds_left_ <= 0) change_plan();

  Command command;
  if (view.watched != view.self || !view.character.alive()) return command;
  command.move = {0, 1};
  command.yaw = heading_ + static_cast<float>(sway_degrees * std::sin(clock_ * 3));
  const Move move = view.character.mover.move;
  if (move == Move::roll) {
    command.move.x = static_cast<float>(std::sin(clock_ * 3)) * heading_ / 180;
    if (tapping_ && !was_tapping) command.request = any_request();
  } else if (move == Move::ride) {
    command.buttons.set(Button::jump, jumping_ && tapping_);
  } else if (move == Move::freefall || move == Move::parachute) {
    command.pitch = -80;
  } else if (!fetching_ || !fetch(view, command)) {
    command.buttons.set(Button::parkour, !shooting_);
    command.buttons.set(Button::jump, jumping_ && tapping_);
    if (shooting_) fight(view, command);
  }
  return command;
}

void SwarmPilot::change_plan() {
  plan_seconds_left_ = random_.uniform(1, 3);
  heading_ = random_.uniform(-180, 180);
  jumping_ = random_.chance(0.3F);
  shooting_ = random_.chance(0.5F);
  fetching_ = random_.chance(0.7F);
}

ModeRequest SwarmPilot::any_request() {
  ModeRequest request;
  request.verb = static_cast<std::uint8_t>(random_.below(verbs_tried));
  request.object = static_cast<std::uint8_t>(random_.below(objects_tried));
  return request;
}

bool SwarmPilot::fetch(const WorldView& view, Command& command) const {
  const Inventory& inventory = view.character.inventory;
  const Items& items = view.tables().items;
  const Vec3 feet = view.character.mover.position;
  const bool armed = static_cast<bool>(inventory.in_hand());
  const SeenItem* nearest = nullptr;
  float nearest_metres = armed ? fetch_range_metres / 10 : fetch_range_metres;
  for (const SeenItem& seen : view.items) {
    const ItemId id = seen.item.stack.item;
    const Vec3 way = seen.item.position - feet;
    const bool wanted = armed ? !items[id].weapon && !items[id].armour && inventory.has_room_for(id, items)
                              : items[id].weapon.has_value();
    if (!wanted || std::abs(way.y) > chest_height_metres || glm::length(way) >= nearest_metres) continue;
    nearest = &seen;
    nearest_metres = glm::length(way);
  }
  if (nearest == nullptr) return false;
  command.yaw = yaw_of(nearest->item.position - feet);
  command.target = nearest->handle;
  command.buttons.set(Button::use, tapping_);
  command.buttons.set(Button::parkour);
  return true;
}

void SwarmPilot::fight(const WorldView& view, Command& command) const {
  const auto& held = view.character.inventory.in_hand();
  command.buttons.set(Button::fire, tapping_ || (held && view.tables().items[held.item].weapon->automatic));
  const Vec3 eye = eye_position(view.character.mover, view.tables().body);
  float nearest_metres = fight_range_metres;
  for (std::size_t index = 0; index < view.figures.size(); ++index) {
    const Figure* figure = view.figure(ActorId{index});
    if (figure == nullptr || figure->pose.move == Move::dead || view.is_teammate(ActorId{index})) continue;
    const Vec3 way = figure->pose.position + Vec3{0, chest_height_metres, 0} - eye;
    if (glm::length(way) >= nearest_metres) continue;
    nearest_metres = glm::length(way);
    command.yaw = yaw_of(way);
    command.pitch = pitch_of(way);
  }
}

}  // namespace shackle::lab
