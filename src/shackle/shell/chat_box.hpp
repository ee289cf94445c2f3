#pragma once

#include "shackle/client/conversation.hpp"
#include "shackle/replication/room_messages.hpp"
#include "shackle/shell/page.hpp"

namespace shackle::shell {

/// The room's chat, with the line that the player is typing. That line outlasts the change from a match to
/// the next lobby.
class ChatBox {
 public:
  struct Typed {
    bool submitted = false;
    std::optional<Say> say{};  ///< None if the line was blank.
  };

  /// Where the log lies over a match.
  static ui::Rect match_area(const ui::Canvas& canvas);

  void address(ChatScope scope) { scope_ = scope; }
  /// Without `teams`, everything is said to all.
  Typed draw(ui::Context& context, ui::Rect area, std::span<const Conversation::Line> lines, bool teams);

 private:
  ChatScope scope_ = ChatScope::all;
  std::string draft_;
};

}  // namespace shackle::shell
