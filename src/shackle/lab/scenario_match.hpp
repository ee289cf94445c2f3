#pragma once

#include "shackle/lab/scenario_script.hpp"
#include "shackle/replication/bulletin.hpp"

namespace shackle::lab {

/// A scenario's world, with a server's feed to each actor. An actor with a ping plays through a real client
/// on a simulated link, and the rest are commanded directly.
class ScenarioMatch {
 public:
  /// Borrows both. If any actor has a ping, it first runs with everyone held in place until the clients'
  /// clocks have settled.
  ScenarioMatch(const Setting& setting, const ScenarioFile& file);
  ~ScenarioMatch();

  void step();

  const World& world() const { return world_; }
  /// The world's tick that is the scenario's tick 0.
  Tick start() const;
  /// The others whose positions are being sent to this actor.
  std::vector<ActorId> known_to(ActorId actor) const;

 private:
  class Rules;
  class Attendee;

  World world_;
  ScenarioScript script_;
  std::unique_ptr<Rules> rules_;
  std::optional<Bulletin> bulletin_;
  std::vector<std::unique_ptr<Attendee>> attendees_;  ///< By `ActorId`.
  std::vector<Command> commands_;
};

}  // namespace shackle::lab
