#pragma once

#include <span>

#include "shackle/replication/room_messages.hpp"
#include "shackle/ui/canvas.hpp"
#include "shackle/ui/theme.hpp"

namespace shackle::shell {

/// What came of the player's asking for a room's link.
enum class Copying : std::uint8_t { unasked, done, refused };

/// How a friend gets to a room.
struct Invitation {
  std::span<const std::string> addresses{};  ///< Of its server, best first.
  Copying copying = Copying::unasked;
  bool has_page = true;  ///< As far as the game knows.
};

inline constexpr float invitation_height = 21 * ui::theme::grid;
/// The room's code, its server's addresses and its link.
void draw_invitation(ui::Canvas& canvas, ui::Rect plate, const RoomInfo& room, const Invitation& invitation);

}  // namespace shackle::shell
