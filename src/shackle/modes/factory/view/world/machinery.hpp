#pragma once

#include "shackle/modes/factory/view/world/fireworks.hpp"
#include "shackle/modes/factory/view/world/showing.hpp"

namespace shackle::factory::world {

/// The moving parts of the halls' machines. They are only for show: a prefab marks the place of each with a
/// hidden box, whose material has the name of a row of `Looks::machines`.
class Machinery {
 public:
  void observe(const Showing& showing, float seconds, Fireworks& fireworks, audio::Cues& cues);
  void show(const Showing& showing, render::Scene& scene) const;

 private:
  struct Machine {
    Id<Look> look;
    Transform place;
    float scale = 1;
  };

  static std::vector<Machine> find_all(const Level& level, const Looks& looks);

  std::optional<std::vector<Machine>> machines_;
};

}  // namespace shackle::factory::world
