#include "shackle/input/party.hpp"

namespace shackle::input {
namespace {

void for_each_device(const Couch& couch, auto visit) {
  visit(nullptr, couch.keys());
  for (const Gamepad& pad : couch.gamepads()) visit(&pad, pad.devices);
}

bool is_in_use(const Devices& devices) {
  return !devices.presses().empty() || devices.stick(Stick::left) != Vec2{0};
}

}  // namespace

bool accepts(const Devices& devices) {
  return std::ranges::any_of(std::array{Control::pad_a, Control::enter, Control::num_enter, Control::space},
                             [&](Control control) { return devices.pressed(control); });
}

bool backs_out(const Devices& devices) {
  return devices.pressed(Control::pad_b) || devices.pressed(Control::escape);
}

Party::Party(std::size_t seats) {
  seats_.resize(seats);
  if (seats == 1) seats_[0] = held_by(nullptr);
}

Party::Seat Party::held_by(const Gamepad* pad) {
  if (pad == nullptr) return {.hold = Hold::held};
  return {Hold::held, pad->id, pad->identity, pad->name};
}

std::optional<std::size_t> Party::seat_of(const Gamepad* pad) const {
  const std::optional<PadId> id = pad != nullptr ? std::optional{pad->id} : std::nullopt;
  for (std::size_t seat = 0; seat < size(); ++seat) {
    if (seats_[seat].hold == Hold::held && seats_[seat].pad == id) return seat;
  }
  return std::nullopt;
}

const Devices& Party::devices(const Couch& couch, std::size_t seat) const {
  if (size() == 1) return couch.all();
  const Seat& own = seats_[seat];
  if (own.hold != Hold::held || own.just_taken) return couch.idle_pad();
  if (!own.pad) return couch.keys();
  const Gamepad* const pad = couch.gamepad(*own.pad);
  return pad != nullptr ? pad->devices : couch.idle_pad();
}

bool Party::gather(const Couch& couch) {
  for (std::size_t seat = size(); seat-- > 0;) {
    if (seats_[seat].pad && couch.gamepad(*seats_[seat].pad) == nullptr) seats_.erase(seat);
  }
  bool spent = false;
  for_each_device(couch, [&](const Gamepad* pad, const Devices& devices) {
    const std::optional<std::size_t> seat = seat_of(pad);
    if (seat && backs_out(devices)) {
      seats_.erase(*seat);
      spent = true;
    } else if (!seat && !seats_.full() && accepts(devices)) {
      seats_.push_back(held_by(pad));
      spent = true;
    }
  });
  return spent;
}

bool Party::follow(const Couch& couch) {
  bool lost = false;
  for (Seat& seat : seats_) {
    seat.just_taken = false;
    if (seat.hold != Hold::held || !seat.pad || couch.gamepad(*seat.pad) != nullptr) continue;
    seat.hold = Hold::unplugged;
    lost = true;
  }
  for_each_device(couch, [&](const Gamepad* pad, const Devices& devices) {
    if (size() == 1 && is_in_use(devices)) {
      seats_[0] = held_by(pad);
    } else if (!seat_of(pad)) {
      offer_seat(pad, devices);
    }
  });
  return lost;
}

void Party::offer_seat(const Gamepad* pad, const Devices& devices) {
  Seat* taken = std::ranges::find_if(seats_, [&](const Seat& seat) {
    return pad != nullptr && pad->just_plugged_in && seat.hold == Hold::unplugged &&
           seat.identity == pad->identity;
  });
  if (taken == seats_.end() && accepts(devices))
    taken = std::ranges::find_if(seats_, [](const Seat& seat) { return seat.hold != Hold::held; });
  if (taken == seats_.end()) return;
  *taken = held_by(pad);
  taken->just_taken = true;
}

}  // namespace shackle::input
