#pragma once

#include <variant>

#include "shackle/shell/chat_box.hpp"
#include "shackle/shell/invitation.hpp"

namespace shackle::shell {

/// All that the lobby shows.
struct LobbySheet {
  const RoomStatus& room;
  std::span<const Conversation::Line> chat{};
  Invitation invitation{};
  Physique body = Physique::medium;
  std::size_t people = 1;  ///< At this screen, who change teams together.
  std::string_view notice{};
};

struct CopyLink {};
struct ShowPeople {};
using LobbyWish =
    std::variant<std::monostate, ChooseTeam, ChooseBody, SetReady, Say, CopyLink, ShowPeople, LeaveRoom>;

/// `page` is of the list of teams.
LobbyWish lobby_page(ui::Context& context, const LobbySheet& sheet, ChatBox& chat, std::size_t& page,
                     float openness);

}  // namespace shackle::shell
