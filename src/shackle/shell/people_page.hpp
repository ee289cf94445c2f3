#pragma once

#include <variant>

#include "shackle/client/conversation.hpp"
#include "shackle/shell/page.hpp"

namespace shackle::shell {

/// Lists the others in a room, to mute any of them; and for the room's owner, to kick one.
class PeoplePage {
 public:
  struct Back {};
  struct Mute {
    std::string name;
    bool muted = true;
  };
  using Wish = std::variant<std::monostate, Back, Mute, Kick>;

  /// `own_people` are those at this screen.
  Wish draw(ui::Context& context, const RoomStatus& room, std::size_t own_people,
            const Conversation& conversation, float openness);

 private:
  Wish draw_row(ui::Context& context, ui::Rect row, const Member& member, bool muted, bool may_kick);

  std::size_t page_ = 0;
  std::string doubted_;  ///< Whom one more press kicks.
};

}  // namespace shackle::shell
