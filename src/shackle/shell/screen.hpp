#pragma once

#include "shackle/core/fields.hpp"

namespace shackle::shell {

enum class Screen : std::uint8_t {
  welcome,  ///< What a link opens on.
  menu,
  game,  ///< The page of one of the `MenuGame`s.
  join,
  host,
  rejoin,
  guide,  ///< What the controls do in each game.
  settings,
  loading,
  key_warning,
  reconnecting,
  rooms,
  create,
  password,
  lobby,
  match,
  chat,
  people,  ///< Of the room, to mute or kick.
  pause,
  replays,
  replay,
  error
};
constexpr auto names_of(Screen /*tag*/) {
  return names("welcome", "menu", "game", "join", "host", "rejoin", "guide", "settings", "loading",
               "key_warning", "reconnecting", "rooms", "create", "password", "lobby", "match", "chat",
               "people", "pause", "replays", "replay", "error");
}

}  // namespace shackle::shell
