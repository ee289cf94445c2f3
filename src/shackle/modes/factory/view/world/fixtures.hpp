#pragma once

#include "shackle/modes/factory/view/world/fireworks.hpp"
#include "shackle/modes/factory/view/world/showing.hpp"

namespace shackle::factory::world {

/// The containers, the levers and the teleporter.
class Fixtures {
 public:
  void observe(const Showing& showing, float seconds, Fireworks& fireworks, audio::Cues& cues);
  void show(const Showing& showing, render::Scene& scene) const;

 private:
  struct Fixture {
    Thing thing = Thing::container;
    Spot spot;
    RoomId room{};
    std::size_t index = 0;  ///< Of a container, in its room.
    bool open = false;
    float openness = 0;

    bool is_open(const State& state) const;
  };

  void place(const Rules& rules);

  std::vector<Fixture> fixtures_;
  Phase phase_ = Phase::choosing;
};

}  // namespace shackle::factory::world
