#pragma once

#include <variant>

#include "shackle/shell/chat_box.hpp"

namespace shackle::shell {

/// All that the lobby shows.
struct LobbySheet {
  const RoomStatus& room;
  std::span<const Conversation::Line> chat{};
  std::span<const std::string> addresses{};
  Physique body = Physique::medium;
  std::size_t people = 1;  ///< At this screen, who change teams together.
  std::string_view notice{};
};

using LobbyWish = std::variant<std::monostate, ChooseTeam, ChooseBody, SetReady, Say, LeaveRoom>;

/// `page` is of the list of teams.
LobbyWish lobby_page(ui::Context& context, const LobbySheet& sheet, ChatBox& chat, std::size_t& page,
                     float openness);

inline constexpr float invitation_height = 15 * ui::theme::grid;
/// What a friend needs to get into a room.
void draw_invitation(ui::Canvas& canvas, ui::Rect plate, const RoomInfo& room,
                     std::span<const std::string> addresses);

}  // namespace shackle::shell
