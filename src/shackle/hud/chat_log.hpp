#pragma once

// What has been said in a room, newest at the bottom. Text is drawn as it came: nothing in it is markup.

#include <span>

#include "shackle/client/conversation.hpp"
#include "shackle/hud/style.hpp"

namespace shackle::hud {

inline constexpr float chat_fading_seconds = 12;

enum class ChatLook : std::uint8_t {
  plain,
  fading,  ///< For over a match: only recent lines, each on a backing of its own.
};

/// As many of the newest lines as fit.
void draw_chat_log(Canvas& canvas, Rect area, std::span<const Conversation::Line> lines, ChatLook look);

}  // namespace shackle::hud
