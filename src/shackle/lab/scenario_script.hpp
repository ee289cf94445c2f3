#pragma once

#include "shackle/lab/scenario_file.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::lab {

/// Turns a scenario's inputs into commands. A look direction lasts after its input ends. Where inputs
/// overlap, buttons add up and the later one's values win.
class ScenarioScript {
 public:
  explicit ScenarioScript(const ScenarioFile& file);

  /// For an actor with no ping, who sees the world as it is.
  Command command(Tick tick, ActorId actor, const World& world) const;
  /// For one who has only a client's screen to go by.
  Command command(Tick tick, const WorldView& view) const;

 private:
  struct Input {
    const ScenarioInput* written;
    ActorId aim_at;
  };

  /// `pose_of(ActorId)` gives an optional pose.
  Command scripted(Tick tick, ActorId actor, const Character& character, const Tables& tables,
                   auto&& pose_of) const;

  std::vector<std::vector<Input>> inputs_;  ///< By `ActorId`.
};

}  // namespace shackle::lab
