#pragma once

#include "shackle/modes/factory/shared/enemy_kind.hpp"
#include "shackle/modes/factory/shared/layout.hpp"
#include "shackle/modes/factory/shared/run_settings.hpp"
#include "shackle/modes/factory/shared/script.hpp"
#include "shackle/modes/factory/shared/turret_kind.hpp"

namespace shackle::factory {

/// The tables that clients need too, each under its file's name.
struct Manual {
  RunSettings run;
  Catalogue<TurretKind> turrets;
  Catalogue<EnemyKind> enemies;
  Script script;

  void prepare(Complaints& complaints) const {
    if (std::ranges::none_of(turrets, &TurretKind::starter))
      complaints.add("turrets", "expected at least one with starter = true");
  }
  static void fields(auto& field) {
    field("run", &Manual::run);
    field("turrets", &Manual::turrets, at_most(most_turret_kinds));
    field("enemies", &Manual::enemies, at_most(most_enemy_kinds));
    field("script", &Manual::script);
  }
};

/// The level's annex.
struct Plan {
  Manual manual;
  Layout layout;
  /// A hash of the rest of what decides how hard a run is, so that best runs are ranked like with like.
  std::uint64_t terms = 0;

  static void fields(auto& field) {
    field("manual", &Plan::manual);
    field("layout", &Plan::layout);
    field("terms", &Plan::terms);
  }
};

}  // namespace shackle::factory
