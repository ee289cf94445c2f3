#pragma once

// The names that the factory's trees may use. docs/factory.md says what each means.

#include "shackle/ai/agent.hpp"
#include "shackle/ai/senses.hpp"

namespace shackle::factory {

enum class Fact : std::uint8_t {
  target,
  in_sight,
  guess,
  noise,
  target_metres,
  target_health,
  in_range,
  frenzy,
  turret,
  turret_metres,
  turret_in_range,
  blockage,
  spot,
  point,
  point_metres,
  under_limit,
  own_turrets,
  turret_harm,
  desperate,
};
constexpr auto names_of(Fact /*tag*/) {
  return names("target", "in_sight", "guess", "noise", "target_metres", "target_health", "in_range", "frenzy",
               "turret", "turret_metres", "turret_in_range", "blockage", "spot", "point", "point_metres",
               "under_limit", "own_turrets", "turret_harm", "desperate");
}
constexpr ai::Key key(Fact fact) { return ai::Key{static_cast<std::size_t>(fact)}; }

inline constexpr ai::SenseKeys sense_keys{key(Fact::target), key(Fact::in_sight), key(Fact::guess),
                                          key(Fact::noise)};

enum class Chore : std::uint8_t {
  walk_to,
  run_to,
  pursue,
  close_in,
  face,
  attack,
  look_around,
  pick_spot,
  forget,
  build,
  overload
};
constexpr auto names_of(Chore /*tag*/) {
  return names("walk_to", "run_to", "pursue", "close_in", "face", "attack", "look_around", "pick_spot",
               "forget", "build", "overload");
}

enum class Duty : std::uint8_t { senses, scan_turrets };
constexpr auto names_of(Duty /*tag*/) { return names("senses", "scan_turrets"); }

inline ai::Vocabulary vocabulary() {
  const auto list = [](const auto& words) { return std::vector<std::string>(words.begin(), words.end()); };
  return {list(names_of(Fact{})), list(names_of(Chore{})), list(names_of(Duty{}))};
}

}  // namespace shackle::factory
