#include "fuzz/games.hpp"

#include "apps/games/games.hpp"
#include "apps/games/match_flags.hpp"
#include "apps/rules/rules.hpp"
#include "fuzz/script.hpp"
#include "shackle/client/client_match.hpp"
#include "support/results.hpp"

namespace shackle::fuzz {
namespace {

std::shared_ptr<const Game> load_small(const char* mode, int players, std::vector<std::string> settings) {
  return test::must(load_game(test::must(load_rules({mode, players, {}, {}, std::move(settings)}))));
}

}  // namespace

const std::vector<std::shared_ptr<const Game>>& small_games() {
  static const std::vector games{
      load_small(
          "duos", 4,
          {"island.width=70", "flight.enabled=false", "loot.starting_items=['rifle', 'frag', 'bandage']"}),
      load_small("chained", 4, {}), load_small("course", 1, {}),
      load_small("factory", 2, {"halls.rooms=[5, 5]"}),
      load_small("race", 4, {"race.choosing_seconds=1", "race.countdown_seconds=0.1"})};
  return games;
}

SmallMatch::SmallMatch(const std::shared_ptr<const Game>& game)
    : roster_({.code = {},
               .name = {},
               .title = {},
               .seats = game->tables.match.players,
               .team_size = game->tables.match.team_size},
              false) {
  roster_.add({network_.listen()->accept()}, {});
  roster_.settle();
  host_.emplace(game, 0, true, roster_.guests());
}

std::vector<Packet> SmallMatch::step() {
  host_->step(roster_.guests());
  host_->publish(roster_.guests(), {}, {});
  std::vector<Packet> sent;
  while (std::optional<Packet> packet = link_->receive()) sent.push_back(*std::move(packet));
  return sent;
}

Command busy_command(int frame) {
  Command command;
  command.move = {0.5F, 1};
  command.yaw = static_cast<float>(frame % 90) * 4;
  command.buttons.set(static_cast<Button>(static_cast<std::size_t>(frame / 3) % count_of<Button>));
  command.buttons.set(Button::fire, frame % 20 < 10);
  return command;
}

Transcript transcribe(const std::shared_ptr<const Game>& game,
                      const std::optional<std::filesystem::path>& replay_folder) {
  constexpr int frames = 60;
  SmallMatch match{game};
  if (replay_folder)
    match.host().record(*replay_folder,
                        [](std::string_view /*line*/, bool trouble) { SHACKLE_ASSERT(!trouble); });
  MemoryNetwork network;
  const std::unique_ptr<Link> uplink = network.connect();
  const std::unique_ptr<Link> arrivals = network.listen()->accept();
  std::unique_ptr<SharedRules> rules = make_shared_rules(game->name);
  test::must(rules->adopt(game->setting()));
  ClientMatch client{game->setting(), std::move(rules), 1, std::array{ActorId{0}}, false};

  Transcript transcript;
  for (int frame = 0; frame < frames; ++frame) {
    for (const Packet& packet : match.step()) {
      const bool is_snapshot = packet.channel == Channel::unreliable;
      add_packet(transcript.to_client, packet.channel, packet.bytes, is_snapshot ? 2 : 0);
      if (is_snapshot) {
        client.take_snapshot(packet.bytes);
        continue;
      }
      const ServerMessage message = test::must(decode_server_message(packet.bytes));
      const auto* const start = std::get_if<MatchStart>(&message);
      test::must(client.take_news(start != nullptr ? start->news : std::get<News>(message)));
    }
    client.advance(tick_seconds, std::array{busy_command(frame)}, *uplink);
    while (const std::optional<Packet> packet = arrivals->receive()) {
      add_packet(transcript.to_server, packet->channel, packet->bytes, 1);
      match.take_commands(packet->bytes);
    }
  }
  return transcript;
}

}  // namespace shackle::fuzz
