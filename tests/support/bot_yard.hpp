#pragma once

#include <set>

#include "shackle/bots/bots.hpp"
#include "shackle/sim/step.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/results.hpp"
#include "support/sketch.hpp"

namespace shackle::test {

/// A game with no rules of its own, whose goals a test sets.
struct OpenPlay final : Mode, SharedRules, BotGoals {
  Vec3 landing{0};
  std::optional<SafeArea> safe;
  std::optional<Vec3> sent_to;
  float bold = 1;
  std::optional<Outcome> no_outcome;

  void before_move(Character& /*character*/, const Command& /*command*/, Tick /*tick*/) const override {}
  void write_state(BitWriter& /*writer*/) const override {}
  void read_state(BitReader& /*reader*/) override {}

  const SharedRules& shared() const override { return *this; }
  void set_up(World& /*world*/) override {}
  void before_step(World& /*world*/) override {}
  void after_step(World& /*world*/) override {}
  const std::optional<Outcome>& outcome() const override { return no_outcome; }

  Vec3 choose_landing(const World& /*world*/, Random& /*random*/) const override { return landing; }
  bool should_jump(const World& /*world*/, Vec3 /*landing*/) const override { return true; }
  std::optional<SafeArea> safe_area(const World& /*world*/, Vec2 /*position*/) const override { return safe; }
  float boldness(const World& /*world*/) const override { return bold; }
  std::optional<Errand> errand(const World& /*world*/, ActorId /*seat*/) const override {
    return sent_to ? std::optional{Errand{sent_to}} : std::nullopt;
  }
};

inline RuleSet royale_rules(const std::vector<std::string>& settings = {}, std::string_view name = "royale") {
  return must(RuleSet::load(must(DataFolders::locate()), name, settings));
}

/// Bots in a sketched level, with the game's own tables. Seat 0 is `bot`, and seat 1 is `other`.
struct Yard {
  static constexpr ActorId bot_id{0};
  static constexpr ActorId other_id{1};

  explicit Yard(const Sketch& sketch, const std::vector<std::string>& settings = {}, std::uint64_t seed = 1,
                int seats = 2, std::string_view rule_set = "royale")
      : rules(royale_rules(settings, rule_set)),
        tables(with_seats(must(rules.tables<Tables>()), seats)),
        baked(must(bake_level(sketch.level, {tables.body, tables.movement, tables.physiques}, {}))),
        world({&tables, &baked->level, &baked->collision}, seed),
        bots(*baked, must(rules.table<BotSettings>("bots")), world.characters.size(), seed),
        commands(world.characters.size()) {
    // Out of everyone's sight until a test places it.
    other.mover.position = {0, 1000, 0};
    other.mover.move = Move::ride;
  }

  static Tables with_seats(Tables tables, int seats) {
    tables.match.players = seats;
    return tables;
  }

  static void stand(Character& character, Vec3 position, float yaw = 0) {
    character.mover = {.position = position + up * skin, .move = Move::walk, .grounded = true};
    character.yaw = yaw;
  }

  ItemId item(std::string_view name) const { return tables.items.find(name); }

  /// A weapon comes with spare rounds.
  void give(Character& character, std::string_view name) const {
    character.inventory.take(fresh_stack(item(name), tables.items), tables.items);
    if (const auto& weapon = tables.items[item(name)].weapon)
      character.inventory.take({weapon->ammo_item, 150}, tables.items);
  }

  void lay(std::string_view name, Vec3 position) {
    world.place({fresh_stack(item(name), tables.items), position});
  }

  /// Steps until `done()`, and returns whether that came in time.
  bool run(float seconds, auto&& done) {
    for (Tick left = to_ticks(seconds); left > 0; --left) {
      for (const std::size_t seat : bot_seats) commands[seat] = bots.command(world, play, ActorId{seat});
      step_world(world, play, commands);
      events.insert(events.end(), world.events.begin(), world.events.end());
      if (done()) return true;
    }
    return false;
  }
  void run(float seconds) {
    run(seconds, [] { return false; });
  }

  /// How many events of a type the bot has caused.
  template <class T>
  std::ptrdiff_t count() const {
    return std::ranges::count_if(
        events, [](const Event& event) { return event.as<T>() && event.as<T>()->actor == bot_id; });
  }

  RuleSet rules;
  Tables tables;
  std::shared_ptr<const BakedLevel> baked;
  World world;
  Bots bots;
  OpenPlay play;
  std::set<std::size_t> bot_seats{0};
  std::vector<Command> commands;  ///< Those of the other seats stay as a test leaves them.
  std::vector<Event> events;
  Character& bot = world[bot_id];
  Character& other = world[other_id];
};

}  // namespace shackle::test
