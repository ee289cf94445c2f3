#pragma once

#include "shackle/core/ticks.hpp"
#include "shackle/movement/pose.hpp"
#include "shackle/sim/command.hpp"

namespace shackle {

/// How the server judged a shot, for the debug view.
struct ShotReport {
  /// Whoever it hit, or else came nearest to.
  struct Mark {
    ActorId actor;
    Pose rewound;
    Pose live;
    bool hit = false;

    bool operator==(const Mark&) const = default;
    static void fields(auto& field) {
      field("actor", &Mark::actor);
      field("rewound", &Mark::rewound);
      field("live", &Mark::live);
      field("hit", &Mark::hit);
    }
  };

  ActorId shooter;
  Tick fired = 0;
  Vec3 from{0};
  Vec3 to{0};
  float rewound_ticks = 0;
  std::optional<Mark> mark{};

  bool operator==(const ShotReport&) const = default;
  static void fields(auto& field) {
    field("shooter", &ShotReport::shooter);
    field("fired", &ShotReport::fired);
    field("from", &ShotReport::from, position_limits);
    field("to", &ShotReport::to, position_limits);
    field("rewound_ticks", &ShotReport::rewound_ticks, view_delay_limits);
    field("mark", &ShotReport::mark);
  }
};

}  // namespace shackle
