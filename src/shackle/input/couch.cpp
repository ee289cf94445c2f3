#include "shackle/input/couch.hpp"

#include <algorithm>

namespace shackle::input {

void Couch::begin_frame() {
  all_.begin_frame();
  keys_.begin_frame();
  for (Devices& devices : players_) devices.begin_frame();
  for (Gamepad& pad : gamepads_) {
    pad.devices.begin_frame();
    pad.just_plugged_in = false;
  }
}

void Couch::plug_in(PadId pad, std::string name, std::string identity) {
  if (gamepad(pad) != nullptr) return;
  gamepads_.push_back({pad, std::move(name), std::move(identity), idle_pad_});
  spares_.push_back(pad);
  deal();
}

void Couch::unplug(PadId pad) {
  all_.release_pad();
  std::erase_if(gamepads_, [&](const Gamepad& plugged) { return plugged.id == pad; });
  std::erase(spares_, pad);
  const std::optional<std::size_t> player = player_with(pad);
  if (!player) return;
  players_[*player].release_pad();
  players_[1].take_up_pad();
  pads_[*player].reset();
  deal();
}

std::vector<Devices*> Couch::fed_by(std::optional<PadId> pad) {
  if (!pad) return {&all_, &keys_, &players_.front()};
  std::vector<Devices*> fed{&all_};
  if (const auto own = std::ranges::find(gamepads_, *pad, &Gamepad::id); own != gamepads_.end())
    fed.push_back(&own->devices);
  if (const std::optional<std::size_t> player = player_with(*pad)) fed.push_back(&players_[*player]);
  return fed;
}

void Couch::release_all() {
  all_.release_all();
  keys_.release_all();
  for (Devices& devices : players_) devices.release_all();
  for (Gamepad& pad : gamepads_) pad.devices.release_all();
}

void Couch::set_dead_zones(const DeadZones& zones) {
  idle_pad_.set_dead_zones(zones);
  all_.set_dead_zones(zones);
  for (Devices& devices : players_) devices.set_dead_zones(zones);
  for (Gamepad& pad : gamepads_) pad.devices.set_dead_zones(zones);
}

void Couch::set_names(const ControlNames& names) {
  const auto shared = std::make_shared<const ControlNames>(names);
  for (Devices* devices : {&all_, &keys_, &idle_pad_}) devices->set_names(shared);
  for (Devices& devices : players_) devices.set_names(shared);
  for (Gamepad& pad : gamepads_) pad.devices.set_names(shared);
}

const Gamepad* Couch::gamepad(PadId pad) const {
  const auto found = std::ranges::find(gamepads_, pad, &Gamepad::id);
  return found != gamepads_.end() ? &*found : nullptr;
}

std::optional<std::size_t> Couch::player_with(PadId pad) const {
  for (std::size_t player = 0; player < couch_players; ++player) {
    if (pads_[player] == pad) return player;
  }
  return std::nullopt;
}

void Couch::deal() {
  for (std::size_t player = couch_players; player-- > 0 && !spares_.empty();) {
    if (pads_[player]) continue;
    pads_[player] = spares_.front();
    spares_.erase(spares_.begin());
  }
}

}  // namespace shackle::input
