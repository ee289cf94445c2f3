#include "shackle/input/couch.hpp"

#include <algorithm>

namespace shackle::input {

void Couch::begin_frame() {
  all_.begin_frame();
  for (Devices& devices : players_) devices.begin_frame();
}

void Couch::plug_in(PadId pad) {
  if (player_with(pad) || std::ranges::find(spares_, pad) != spares_.end()) return;
  spares_.push_back(pad);
  deal();
}

void Couch::unplug(PadId pad) {
  all_.release_pad();
  std::erase(spares_, pad);
  const std::optional<std::size_t> player = player_with(pad);
  if (!player) return;
  players_[*player].release_pad();
  players_[1].take_up_pad();
  pads_[*player].reset();
  deal();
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
