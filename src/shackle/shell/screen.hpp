#pragma once

#include "shackle/core/fields.hpp"

namespace shackle::shell {

enum class Screen : std::uint8_t {
  welcome,  ///< What a link opens on.
  menu,
  setup,
  game,  ///< The page of one of the `MenuGame`s.
  join,
  host,
  rejoin,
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
  pause,
  replays,
  replay,
  error
};
constexpr auto names_of(Screen /*tag*/) {
  return names("welcome", "menu", "setup", "game", "join", "host", "rejoin", "settings", "loading",
               "key_warning", "reconnecting", "rooms", "create", "password", "lobby", "match", "chat",
               "pause", "replays", "replay", "error");
}

}  // namespace shackle::shell
