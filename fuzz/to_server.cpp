// What a client or a stranger may send a server's game port.

#include "fuzz/games.hpp"
#include "fuzz/script.hpp"
#include "fuzz/target.hpp"
#include "shackle/net/message_sizes.hpp"
#include "shackle/net/socket_frames.hpp"
#include "shackle/transport/cookie.hpp"
#include "shackle/transport/handshake.hpp"
#include "shackle/transport/screening.hpp"
#include "shackle/transport/secure_link.hpp"
#include "support/online.hpp"

namespace shackle::fuzz {
namespace {

constexpr std::size_t most_packets = 100;

const Identity& server_identity() {
  static const Identity identity = Identity::generate();
  return identity;
}

/// Everything that is read before, or in place of, a verified packet: at either end.
void shake_hands(ByteSpan input) {
  static const KeyOffer offer;
  Opener opener{CipherKey{}};
  is_modest(input, longest_frame_of(longest_to_server));
  read_challenge(input);
  read_socket_message(input);
  opener.open(input);
  const std::optional<Bytes> unpacked = unpack(input, longest_to_server);
  SHACKLE_ASSERT(!unpacked || unpacked->size() <= longest_to_server);
  static_cast<void>(answer_offer(input, server_identity()));
  // The offer's key is new in each run, so no input can hold a sound answer to it.
  SHACKLE_ASSERT(!offer.conclude(input));
  if (const Result<Hello> hello = decode_hello(input)) SHACKLE_ASSERT(decode_hello(encode_hello(*hello)));
}

std::vector<Bytes> handshakes() {
  const KeyOffer offer;
  // ENet's header, a checksum, and a reliable packet of two bytes.
  const Bytes datagram{0x80, 0, 0, 0, 0, 0, 0, 0, 0x86, 0, 0, 1, 0, 2, 7, 7};
  return {offer.message(),
          answer_offer(offer.message(), server_identity()).message,
          write_challenge({1, 2}),
          Sealer{CipherKey{}}.seal(Bytes(40)),
          pack(Bytes(3000)),
          encode_hello(
              {.names = {"Ann", "Bo"}, .room = JoinRoom{"BCDFG", "pw"}, .create = CreateRoom{{"yard", 4}}}),
          datagram};
}

/// Gives every room the same game, at once.
class InstantLoader final : public RoomLoader {
 public:
  explicit InstantLoader(std::shared_ptr<const Game> game)
      : hosted_(std::make_shared<const HostedGame>(std::move(game))) {}

  const std::vector<ModeInfo>& modes() const override { return modes_; }
  PendingGame load(const GameChoice& /*choice*/, std::uint64_t /*seed*/) override {
    return [this] { return LoadedGame{hosted_}; };
  }

 private:
  std::shared_ptr<const HostedGame> hosted_;
  std::vector<ModeInfo> modes_{{"yard", "Yard", 4, 2}};
};

/// Two clients have agreed keys with a real server, and then say anything at all.
void talk_behind_the_encryption(ByteSpan input) {
  static test::Director director;
  static const auto game = test::yard_game(director, {"match.players=4", "match.team_size=2"});
  static const auto loader = std::make_shared<InstantLoader>(game);
  static const auto packer = std::make_shared<Packer>();
  MemoryNetwork network;
  // A server outlives a room's broken invariant, and a fuzzer must not.
  const ServerLog log = [](const LogEntry& entry) {
    if (!entry.trouble) return;
    fmt::print(stderr, "{}\n", entry.line());
    std::abort();
  };
  Server server{game,
                {.lobby_seconds = 0.1F, .owned = true},
                secure_listener(network.listen(), server_identity(), packer),
                log,
                {loader, 3}};
  const std::array links{secure_link(network.connect("192.0.2.1:1")),
                         secure_link(network.connect("192.0.2.2:1"))};
  const auto pass = [&](int ticks) {
    server.advance(static_cast<double>(ticks) / ticks_per_second);
    for (const std::unique_ptr<Link>& link : links) {
      while (link->receive()) continue;
    }
  };
  pass(0);
  for (const Step& step : steps_in(input, most_packets)) {
    links[step.kind >> 4 & 1]->send(step.channel(), step.bytes);
    pass(step.ticks_after());
  }
}

std::vector<Bytes> conversations() {
  const std::vector<ClientMessage> in_a_room{Ready{},
                                             ChooseTeam{0, Team{1}},
                                             ChooseBody{0, Physique::heavy},
                                             SetReady{},
                                             Say{0, ChatScope::team, "hello"},
                                             PlacePing{},
                                             WatchNext{},
                                             SetPaused{},
                                             Restart{},
                                             Kick{"Bo"},
                                             LeaveRoom{},
                                             ListRooms{},
                                             CreateRoom{{"yard"}, "Ours"},
                                             Ready{},
                                             LeaveRoom{},
                                             JoinRoom{},
                                             Ready{}};
  std::vector<Bytes> scripts;
  for (const Hello& hello :
       {Hello{{"Ann", "Cy"}},
        Hello{.browse = true, .ticket = Ticket{}, .create = CreateRoom{.game = {"yard"}, .solo = true}}}) {
    Bytes& script = scripts.emplace_back();
    add_packet(script, Channel::reliable, encode_hello(hello), 1);
    for (const ClientMessage& message : in_a_room) {
      add_packet(script, Channel::reliable, encode_client_message(message), 3);
      if (&message != &in_a_room.front()) continue;
      constexpr std::size_t from_the_second = 1 << 4;
      add_step(script, from_the_second, encode_hello({{"Bo"}}));
      add_step(script, from_the_second, encode_client_message(Ready{}));
    }
    CommandPacket commands{.match = 1, .stamp = 0, .acks = {1}, .first_tick = 8, .ticks = {SeatCommands{}}};
    for (std::size_t seat = 0; seat < hello.names.size(); ++seat)
      commands.ticks[0].push_back(busy_command(0));
    add_packet(script, Channel::unreliable, encode_commands(commands), 7);
  }
  return scripts;
}

/// The first byte picks a game, whose real rules then run the commands.
void play_commands(ByteSpan input) {
  if (input.empty()) return;
  SmallMatch match{small_game(input[0])};
  match.step();
  match.step();
  int ticks_left = 60;
  for (const Step& step : steps_in(input.subspan(1), most_packets)) {
    match.take_commands(step.bytes);
    for (int tick = 0; tick < step.ticks_after() && ticks_left-- > 0; ++tick) match.step();
  }
}

std::vector<Bytes> played_commands() {
  std::vector<Bytes> scripts;
  for (std::uint8_t game = 0; game < small_games().size(); ++game) {
    Bytes script = transcribe(small_game(game)).to_server;
    script.insert(script.begin(), game);
    scripts.push_back(std::move(script));
  }
  return scripts;
}

}  // namespace

Target handshake_target() { return {"handshake", shake_hands, handshakes}; }
Target messages_target() { return {"messages", talk_behind_the_encryption, conversations}; }
Target commands_target() { return {"commands", play_commands, played_commands}; }

}  // namespace shackle::fuzz
