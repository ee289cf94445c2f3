// What a hostile server may send a client.

#include "apps/rules/rules.hpp"
#include "fuzz/games.hpp"
#include "fuzz/script.hpp"
#include "fuzz/target.hpp"
#include "shackle/client/client_match.hpp"
#include "shackle/transport/secure_link.hpp"
#include "support/online.hpp"

namespace shackle::fuzz {
namespace {

constexpr std::size_t most_packets_to_client = 60;
constexpr int most_frames = 80;

/// The first byte picks a game, whose level is sound. All that is said of the match may be anything.
void follow_a_match(ByteSpan input) {
  if (input.empty()) return;
  const Game& game = *small_game(input[0]);
  std::unique_ptr<SharedRules> rules = make_shared_rules(game.name);
  test::must(rules->adopt(game.setting()));
  const bool is_live = rules->is_live();
  ClientMatch client{game.setting(), std::move(rules), 1, std::array{ActorId{0}}, false};
  MemoryNetwork network;
  const std::unique_ptr<Link> link = network.connect();
  bool started = false;
  int frame = 0;
  for (const Step& step : steps_in(input.subspan(1), most_packets_to_client)) {
    if (step.channel() == Channel::reliable) {
      const Result<ServerMessage> message = decode_server_message(step.bytes);
      if (!message) continue;
      const auto* const start = std::get_if<MatchStart>(&*message);
      const News* const news = start != nullptr ? &start->news : std::get_if<News>(&*message);
      // As in `Client`, a match starts with its state, and ends with news that is refused.
      if (news == nullptr || (!started && !is_live && !news->mode_state)) continue;
      if (!client.take_news(*news)) return;
      started = true;
    } else if (started) {
      client.take_snapshot(step.bytes);
    }
    for (int count = 0; started && count < step.ticks_after() && frame < most_frames; ++count)
      client.advance(tick_seconds, std::array{busy_command(frame++)}, *link);
  }
}

std::vector<Bytes> followed_matches() {
  std::vector<Bytes> scripts;
  for (std::uint8_t game = 0; game < small_games().size(); ++game) {
    Bytes script = transcribe(small_game(game)).to_client;
    script.insert(script.begin(), game);
    scripts.push_back(std::move(script));
  }
  return scripts;
}

/// A real client has agreed keys with a server, which then sends any tables and level, and any match on them.
void join_behind_the_encryption(ByteSpan input) {
  static const Identity identity = Identity::generate();
  MemoryNetwork network;
  Client client{secure_link(network.connect()), {}, make_shared_rules};
  const std::unique_ptr<Link> link = secure_listener(network.listen(), identity)->accept();
  link->receive();
  int frame = 0;
  for (const Step& step : steps_in(input, most_packets_to_client)) {
    link->send(step.channel(), step.bytes);
    for (int count = 0; count < step.ticks_after() && frame < most_frames; ++count)
      client.advance(tick_seconds, std::array{busy_command(frame++)});
  }
}

std::vector<Bytes> joinings() {
  static test::Director director;
  // The island would be most of every input, so the royale is played in the yard.
  Game royale = *test::yard_game(director, {"match.players=4"});
  royale.name = "royale";
  std::vector<Bytes> scripts;
  for (const std::shared_ptr<const Game>& game :
       {std::make_shared<const Game>(royale), small_game(2), small_game(3), small_game(4)}) {
    const RoomInfo info{"BCDFG", "Ours", game->title, game->tables.match.players,
                        game->tables.match.team_size};
    const RoomStatus status{RoomPhase::playing, {{"Player", Team{0}}, {"Bo"}}, 0, false, info};
    Bytes& script = scripts.emplace_back();
    add_packet(script, Channel::reliable, HostedGame{game}.welcome, 2);
    for (const ServerMessage& message :
         std::vector<ServerMessage>{Ticket{}, status, RoomChange::between(status, status),
                                    ChatLine{"Bo", ChatScope::all, "hello"}, MapPing{ActorId{0}}})
      add_packet(script, Channel::reliable, encode_server_message(message), 0);
    std::ranges::copy(transcribe(game).to_client, std::back_inserter(script));
  }
  Bytes& browsing = scripts.emplace_back();
  for (const ServerMessage& message : std::vector<ServerMessage>{
           RoomList{{{}}, {{"royale", "Royale"}}}, Refusal{RefusalKind::other, "no"}, Farewell{"bye"}})
    add_packet(browsing, Channel::reliable, encode_server_message(message), 1);
  return scripts;
}

}  // namespace

Target snapshots_target() { return {"snapshots", follow_a_match, followed_matches}; }
Target level_target() { return {"level", join_behind_the_encryption, joinings}; }

}  // namespace shackle::fuzz
