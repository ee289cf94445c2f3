#include "shackle/server/hosted_game.hpp"

#include "shackle/replication/protocol.hpp"
#include "shackle/server/game.hpp"

namespace shackle {
namespace {

Bytes encode_welcome(const Game& game) {
  Welcome welcome{game.name, game.title, game.tables, game.level->level};
  // Only the server has a use for these.
  welcome.level.loot_spots.clear();
  welcome.level.footholds.clear();
  return encode_server_message(std::move(welcome));
}

}  // namespace

HostedGame::HostedGame(std::shared_ptr<const Game> loaded)
    : game(std::move(loaded)), welcome(encode_welcome(*game)) {}

}  // namespace shackle
