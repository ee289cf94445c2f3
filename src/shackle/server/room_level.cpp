#include "shackle/server/room_level.hpp"

#include "shackle/server/game.hpp"

namespace shackle {

std::optional<Status> RoomLevel::draw(std::uint64_t seed, double now) {
  if (!pending_ && draws_.take(now)) pending_ = order_(game(), seed);
  const std::optional<LoadedGame> drawn = pending_ ? pending_() : std::nullopt;
  if (!drawn) return std::nullopt;
  pending_ = nullptr;
  if (!*drawn) return Status{drawn->error()};
  hosted_ = **drawn;
  ++edition_;
  SHACKLE_ASSERT(game()->suits(seed));
  return Status{Done{}};
}

}  // namespace shackle
