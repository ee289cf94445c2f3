#pragma once

// A real server and real clients on a simulated network, playing a small game that the test directs.

#include <deque>

#include "shackle/client/client.hpp"
#include "shackle/modes/royale/shared/rules.hpp"
#include "shackle/net/memory_network.hpp"
#include "shackle/server/match.hpp"
#include "shackle/server/server.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/results.hpp"
#include "support/sketch.hpp"

namespace shackle::test {

/// What a test has the game do.
struct Director {
  std::optional<Flight> flight;  ///< Without one, seats start in a row on the ground, 3 m apart along X.
  std::function<void(World&)> next_step;  ///< Runs once, before the next step.
  std::optional<Outcome> next_outcome;
};

class DirectedMode final : public Mode {
 public:
  explicit DirectedMode(Director& director) : director_(&director) {}

  const SharedRules& shared() const override { return rules_; }
  void set_up(World& world) override {
    rules_.state.flight = director_->flight.value_or(Flight{});
    for (Character& character : world.characters) {
      character.mover.position = {3 * static_cast<float>(world.id_of(character).index()), 0, 0};
      if (director_->flight) character.mover.move = Move::ride;
    }
  }
  void before_step(World& world) override {
    if (const auto act = std::exchange(director_->next_step, nullptr)) act(world);
  }
  void after_step(World& /*world*/) override {
    if (director_->next_outcome) outcome_ = std::exchange(director_->next_outcome, std::nullopt);
  }
  const std::optional<Outcome>& outcome() const override { return outcome_; }

 private:
  Director* director_;
  royale::Rules rules_;
  std::optional<Outcome> outcome_;
};

/// Sends bots to one corner, and keeps them out of fights.
class CornerGoals final : public BotGoals {
 public:
  Vec3 choose_landing(const World& /*world*/, Random& /*random*/) const override { return {}; }
  bool should_jump(const World& /*world*/, Vec3 /*landing*/) const override { return true; }
  std::optional<SafeArea> safe_area(const World& /*world*/, Vec2 /*position*/) const override {
    return SafeArea{{{12, 12}, 2}, 0};
  }
  float boldness(const World& /*world*/) const override { return 0; }
};

/// A walled yard 32 m across, with a ramp, a step, and rows of free-standing doors.
inline Level yard_level() {
  Sketch sketch{16};
  for (const float side : {-16.0F, 15.0F}) {
    sketch.box({side, 0, -16}, {side + 1, 90, 16});
    sketch.box({-16, 0, side}, {16, 90, side + 1});
  }
  sketch.ramp({-14, 0, 1}, {-9, 2, 3});
  sketch.box({-8, 0, -2}, {-6, 0.3F, 2});
  for (const float z : {-10.0F, -4.0F, 5.0F}) {
    for (const float x : {-12.0F, -6.0F, 0.0F, 6.0F})
      sketch.door({x - 1, 0, z}, {x + 1, 2.2F, z + 0.1F}, {2, 0, 0});
  }
  return sketch.level;
}

/// The game's own tables, changed by `settings`, in the yard. `director` must outlive it.
inline std::shared_ptr<const Game> yard_game(Director& director, const std::vector<std::string>& settings,
                                             const Level& level = yard_level(),
                                             std::string_view rule_set = "royale") {
  const RuleSet rules = must(RuleSet::load(must(DataFolders::locate()), rule_set, settings));
  Game game{"yard",
            "Yard",
            must(rules.tables<Tables>()),
            nullptr,
            must(rules.table<BotSettings>("bots")),
            [&director] {
              return MatchRules{std::make_unique<DirectedMode>(director), std::make_unique<CornerGoals>()};
            }};
  game.level = must(bake_level(level, bake_rules_of(game.tables), {}));
  return std::make_shared<const Game>(std::move(game));
}

inline std::unique_ptr<SharedRules> yard_rules(std::string_view game) {
  return game == "yard" ? std::make_unique<royale::Rules>() : nullptr;
}

/// A client, what its player is doing, and every event that its first seat has been shown.
struct Person {
  Person(std::unique_ptr<Link> link, const Hello& hello)
      : client(std::in_place, std::move(link), hello, yard_rules), commands(hello.names.size()) {}

  std::optional<Client> client;  ///< Reset it to leave.
  std::vector<Command> commands;
  std::vector<Event> events;

  const WorldView& view(std::size_t seat = 0) const {
    if (client->view(seat) == nullptr)
      throw std::runtime_error{"no match is on show: " + client->why_closed()};
    return *client->view(seat);
  }
  /// Of everyone in its room.
  std::vector<std::string> names() const {
    std::vector<std::string> all;
    for (const Member& member : client->room().people) all.push_back(member.name);
    return all;
  }
  template <class T>
  std::ptrdiff_t count() const {
    return std::ranges::count_if(events, [](const Event& event) { return event.as<T>() != nullptr; });
  }
  void advance(double seconds) {
    if (!client) return;
    client->advance(seconds, commands);
    for (Command& command : commands) command.request = Nothing{};
    if (const WorldView* shown = client->view())
      events.insert(events.end(), shown->events.begin(), shown->events.end());
  }
};

struct Online {
  explicit Online(const std::vector<std::string>& settings,
                  const RoomSettings& room = {.lobby_seconds = 0.5F}, const Level& level = yard_level(),
                  Hosting hosting = {}, std::string_view rule_set = "royale")
      : game(yard_game(director, settings, level, rule_set)),
        server(
            game, room, network.listen(), [this](const LogEntry& entry) { log.push_back(entry.line()); },
            std::move(hosting)) {}

  Director director;
  MemoryNetwork network{1};
  std::shared_ptr<const Game> game;
  std::vector<std::string> log;
  Server server;
  std::deque<Person> people;
  double frame_seconds = 1.0 / 60;  ///< Of the clients. The server runs every few milliseconds.

  Person& join(const Hello& hello = {}, std::string from = "this process") {
    return people.emplace_back(network.connect(std::move(from)), hello);
  }

  /// Calls `each_frame` before each of the clients' frames.
  void run(double seconds, const std::function<void()>& each_frame = {}) {
    const int slices = 1 + static_cast<int>(frame_seconds / 0.004);
    for (auto frames = std::lround(seconds / frame_seconds); frames > 0; --frames) {
      if (each_frame) each_frame();
      for (Person& person : people) person.advance(frame_seconds);
      for (int slice = 0; slice < slices; ++slice) {
        network.advance(frame_seconds / slices);
        server.advance(frame_seconds / slices);
      }
    }
  }

  const World& world() const {
    if (server.match() == nullptr) throw std::runtime_error{"no match is on"};
    return server.match()->world();
  }
  ItemId item(std::string_view name) const { return game->tables.items.find(name); }

  void issue(std::size_t seat, const std::vector<std::string>& names) {
    director.next_step = [=, this](World& world) {
      for (const std::string& name : names)
        world.characters[seat].inventory.issue(item(name), world.tables.items);
    };
    run(2 * frame_seconds);
  }
  void kill(std::size_t seat, ActorId by = {}) {
    // The first blow may only down it.
    for (int blow = 0; blow < 2 && world().characters[seat].alive(); ++blow) {
      director.next_step = [=](World& world) {
        world.harms.push_back({ActorId{seat}, 1e4, Cause::weapon, by});
      };
      run(0.1);
    }
  }
};

}  // namespace shackle::test
