// A new game that edits nothing in the library. Whoever has stood on the hill for 8 seconds wins. A real
// server and a real client play it against bots, over encrypted UDP on loopback.

#include <chrono>
#include <thread>

#include <fmt/format.h>
#include <shackle/client/client.hpp>
#include <shackle/core/wire.hpp>
#include <shackle/server/game.hpp>
#include <shackle/server/server.hpp>
#include <shackle/transport/secure_udp.hpp>

using namespace shackle;

namespace {

constexpr int seats = 4;
constexpr int winning_seconds = 8;
constexpr Box hill{{-3, 0, -3}, {3, 1.2F, 3}};
constexpr Vec3 summit{0, 1.2F, 0};

/// What both ends have. The server sends the state whenever it changes.
class HillRules final : public SharedRules {
 public:
  std::array<int, seats> seconds_held{};

  void before_move(Character& /*character*/, const Command& /*command*/, Tick /*tick*/) const override {}
  void write_state(BitWriter& writer) const override { write_value(writer, seconds_held); }
  void read_state(BitReader& reader) override { read_value(reader, seconds_held); }
};

/// The server's side of one match.
class HillMode final : public Mode {
 public:
  const SharedRules& shared() const override { return rules_; }
  const std::optional<Outcome>& outcome() const override { return outcome_; }

  void set_up(World& world) override {
    for (std::size_t seat = 0; seat < seats; ++seat)
      world.characters[seat].mover.position = forward_of(90 * static_cast<float>(seat)) * 16.0F + up * skin;
  }
  void before_step(World& /*world*/) override {}
  void after_step(World& world) override {
    if (outcome_ || world.tick % ticks_per_second != 0) return;
    Outcome outcome;
    for (std::size_t seat = 0; seat < seats; ++seat) {
      const bool on_top = hill.moved(up * 0.5F).contains(world.characters[seat].mover.position);
      if (on_top && ++rules_.seconds_held[seat] == winning_seconds) outcome.winners.emplace_back(seat);
    }
    if (outcome.winners.empty()) return;
    world.announce(MatchEndEvent{outcome.winners});
    outcome_ = outcome;
  }

 private:
  HillRules rules_;
  std::optional<Outcome> outcome_;
};

/// Bots are told only where to be. They find the way, and the climb, for themselves.
class HillGoals final : public BotGoals {
 public:
  std::optional<Errand> errand(const World& /*world*/, ActorId /*seat*/) const override {
    return Errand{.goal = summit};
  }
};

Result<std::shared_ptr<const Game>> make_game() {
  Level level;
  const MaterialId stone = level.materials.add("stone", {});
  level.solids = {{planes_of(Box{{-20, -1, -20}, {20, 0, 20}}), stone}, {planes_of(hill), stone}};
  level.boundary = {{{-20, -20}, {20, -20}, {20, 20}, {-20, 20}}};
  Tables tables;
  tables.match.players = seats;
  const auto baked = bake_level(std::move(level), bake_rules_of(tables), {});
  if (!baked) return baked.error();
  const auto make_rules = [] {
    return MatchRules{std::make_unique<HillMode>(), std::make_unique<HillGoals>()};
  };
  return std::make_shared<const Game>(Game{"hill", "King of the hill", tables, *baked, {}, make_rules});
}

/// In your game this comes from the player's keys and mouse.
Command head_for_the_hill(const WorldView& view) {
  const Vec3 way = flattened(summit - view.character.mover.position);
  Command command{.move = {0, glm::length(way) > 2 ? 1 : 0}, .yaw = yaw_of(way)};
  command.buttons.set(Button::parkour, glm::length(way) > 3);
  return command;
}

Status play() {
  const auto game = make_game();
  if (!game) return game.error();
  auto port = listen_securely({"127.0.0.1", 0}, Identity::generate());
  if (!port) return port.error();
  Server server{*game, {.seed = 1, .lobby_seconds = 0}, std::move(port->listener)};

  auto link = connect_securely(port->address, nullptr);
  if (!link) return link.error();
  Client client{*std::move(link), {.names = {"You"}}, [](std::string_view name) {
                  return name == "hill" ? std::make_unique<HillRules>() : nullptr;
                }};

  // Neither end has a clock of its own, so this runs faster than real time.
  for (Tick frame = 0; frame < to_ticks(120) && client.phase() != ClientPhase::result; ++frame) {
    if (client.phase() == ClientPhase::closed) return Error{client.why_closed()};
    const Command command = client.view() != nullptr ? head_for_the_hill(*client.view()) : Command{};
    client.advance(tick_seconds, {&command, 1});
    server.advance(tick_seconds);
    std::this_thread::sleep_for(std::chrono::milliseconds{1});
  }
  if (client.phase() != ClientPhase::result) return Error{"nobody won"};

  const WorldView& view = *client.view();
  const auto& held = static_cast<const HillRules&>(*view.rules).seconds_held;
  for (std::size_t seat = 0; seat < seats; ++seat)
    fmt::print("{:<16}{} s\n", view.players[seat].name, held[seat]);
  if (std::ranges::min(held) == 0) return Error{"somebody never got up the hill"};
  return Done{};
}

}  // namespace

int main() {
  const Status played = play();
  if (!played) fmt::print(stderr, "{}\n", played.error().message);
  return played ? 0 : 1;
}
