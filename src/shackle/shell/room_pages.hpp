#pragma once

// The pages that find or make a room. Each edits what the player is asking for, and says when to ask.

#include "shackle/shell/menu_pages.hpp"

namespace shackle::shell {

/// "Royale  ·  Duos  ·  20 players".
std::string describe(const ui::Words& words, const RoomInfo& info);
/// Whether there is a point in talking to one's team alone.
inline bool has_rival_teams(const RoomInfo& info) { return info.team_size > 1 && !info.cooperative(); }

/// What the player has entered on the list of rooms.
struct RoomSearch {
  std::string typed_code;
  std::size_t page = 0;
  JoinRoom wish;
  std::size_t people = 1;  ///< At this screen.
};

/// A server, as its list of rooms shows it.
struct ServerSheet {
  const RoomList& list;
  std::string_view address;
  bool own = false;            ///< Leaving it closes it.
  std::string_view refusal{};  ///< Why the last attempt failed.
  bool home = false;           ///< No page comes before this one, so it also asks how many play.
};

/// Offers `enter_room`, with `search.wish` set, and `set_up_room` and `leave`.
Choice rooms_page(ui::Context& context, const ServerSheet& server, RoomSearch& search, float openness);
/// `refusal` is of the last password, if one was tried. Offers `enter_room` and `back`.
Choice password_page(ui::Context& context, std::string& password, std::string_view refusal, float openness);

enum class RoomFormUse : std::uint8_t { create, host };
/// Offers `create_room` or `host`, and `back`. Picking a mode resets the options to the mode's own.
Choice room_form_page(ui::Context& context, RoomFormUse use, std::span<const ModeInfo> modes,
                      CreateRoom& wish, float openness);

}  // namespace shackle::shell
