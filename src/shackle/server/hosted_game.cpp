#include "shackle/server/hosted_game.hpp"

#include "shackle/replication/protocol.hpp"
#include "shackle/server/game.hpp"

namespace shackle {
namespace {

Bytes encode_welcome(const Game& game) {
  return encode_server_message(
      Welcome{game.name, game.title, game.tables, public_part_of(game.level->level)});
}

}  // namespace

HostedGame::HostedGame(std::shared_ptr<const Game> loaded)
    : game(std::move(loaded)), welcome(encode_welcome(*game)) {}

}  // namespace shackle
