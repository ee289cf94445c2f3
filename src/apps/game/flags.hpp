#pragma once

#include <variant>

#include "apps/games/match_flags.hpp"
#include "shackle/movement/physique.hpp"
#include "shackle/net/link_conditions.hpp"
#include "shackle/transport/address.hpp"

namespace shackle {

struct GameFlags {
  MatchFlags match;
  std::optional<std::string> connect;
  std::string room;
  Address listen{"0.0.0.0", default_port};  ///< For a game that is hosted from the menu.
  std::optional<LinkConditions> link;
  bool tcp = false;
  std::optional<std::string> name;
  std::optional<Physique> body;
  std::optional<std::filesystem::path> replay;
  bool record = false;
  std::size_t seats = 1;  ///< At this screen.
  bool autopilot = false;
  bool overlay = false;
  bool net_overlay = false;
  glm::ivec2 size{1280, 720};
  std::optional<std::filesystem::path> events;
  std::optional<std::filesystem::path> screenshot;
  std::optional<int> at_tick;
  std::optional<std::string> show;
};

/// The flags, or the exit status if the program should end now: it has then printed why.
std::variant<GameFlags, int> read_game_flags(int argc, const char* const* argv);

}  // namespace shackle
