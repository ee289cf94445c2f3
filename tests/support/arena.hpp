#pragma once

#include <algorithm>
#include <memory>

#include "shackle/sim/step.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/results.hpp"
#include "support/sandbox.hpp"
#include "support/sketch.hpp"

namespace shackle::test {

inline const RuleSet& royale_rules() {
  static const RuleSet rules = must(RuleSet::load(must(DataFolders::locate()), "royale"));
  return rules;
}

/// The game's own tables.
inline const Tables& game_tables() {
  static const Tables tables = must(royale_rules().tables<Tables>());
  return tables;
}

inline ItemId item(std::string_view name) { return game_tables().items.find(name); }

/// A world on a sketched level, stepped with commands that stay as they are set.
class Arena {
 public:
  /// One character at each place, in teams of neighbours.
  Arena(Level level, const std::vector<Vec3>& places, int team_size = 1, std::uint64_t seed = 1)
      : tables_(tables_for(places.size(), team_size)),
        level_(std::move(level)),
        collision_(level_),
        world_({&tables_, &level_, &collision_}, seed),
        commands_(places.size()) {
    for (std::size_t seat = 0; seat < places.size(); ++seat)
      world_.characters[seat].mover.position = places[seat];
  }
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() = default;

  World& world() { return world_; }
  Tables& tables() { return tables_; }
  Character& operator[](std::size_t seat) { return world_.characters[seat]; }
  Command& command(std::size_t seat) { return commands_[seat]; }

  void use_mode(Mode& mode) {
    mode_ = &mode;
    mode.set_up(world_);
  }
  void give(std::size_t seat, std::string_view name) {
    (*this)[seat].inventory.issue(item(name), tables_.items);
  }
  void aim(std::size_t seat, Vec3 point) {
    const Vec3 way = point - eye_position((*this)[seat].mover, tables_.body);
    commands_[seat].yaw = yaw_of(way);
    commands_[seat].pitch = pitch_of(way);
  }
  Vec3 centre(std::size_t seat, BodyPart part = BodyPart::chest) {
    return centre_of(part, pose_of((*this)[seat], tables_), tables_.body);
  }
  /// Lands on the next step.
  void harm(std::size_t seat, float damage, Cause cause, ActorId by = {}) {
    world_.harms.push_back({ActorId{seat}, damage, cause, by});
  }

  void run(int ticks = 1) {
    for (; ticks > 0; --ticks) {
      step_world(world_, *mode_, commands_);
      events_.insert(events_.end(), world_.events.begin(), world_.events.end());
    }
  }
  /// Holds a button for one tick, and lets it go for one.
  void tap(std::size_t seat, Button button) {
    commands_[seat].buttons.set(button);
    run();
    commands_[seat].buttons.set(button, false);
    run();
  }
  void request(std::size_t seat, const Request& request) {
    commands_[seat].request = request;
    run();
    commands_[seat].request = {};
  }

  /// Every event of one type so far.
  template <class T>
  std::vector<T> all() const {
    std::vector<T> found;
    for (const Event& event : events_) {
      if (const T* wanted = event.as<T>()) found.push_back(*wanted);
    }
    return found;
  }

 private:
  static Tables tables_for(std::size_t players, int team_size) {
    Tables tables = game_tables();
    tables.match.players = static_cast<int>(players);
    tables.match.team_size = team_size;
    return tables;
  }

  Tables tables_;
  Level level_;
  LevelCollision collision_;
  World world_;
  std::vector<Command> commands_;
  Sandbox sandbox_;
  Mode* mode_ = &sandbox_;
  std::vector<Event> events_;
};

}  // namespace shackle::test
