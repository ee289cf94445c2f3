#pragma once

#include "shackle/gameplay/loot.hpp"
#include "shackle/modes/royale/shared/rules.hpp"

namespace shackle::royale {

/// The royale's own tables, each under its file's name. They stay on the server.
struct Settings {
  FlightSettings flight;
  ZoneSettings zone;
  LootSettings loot;

  static void fields(auto& field) {
    field("flight", &Settings::flight);
    field("zone", &Settings::zone);
    field("loot", &Settings::loot);
  }
};

/// Drop, loot, and outlast the other teams inside a shrinking zone.
class RoyaleMode final : public Mode {
 public:
  /// `settings` must outlive the mode.
  explicit RoyaleMode(const Settings& settings) : settings_(&settings) {}

  const State& state() const { return rules_.state; }

  const SharedRules& shared() const override { return rules_; }
  void set_up(World& world) override;
  void before_step(World& world) override;
  void after_step(World& world) override;
  const std::optional<Outcome>& outcome() const override { return outcome_; }

 private:
  void board_plane(World& world);
  void announce_circles(World& world);
  void finish(World& world);

  const Settings* settings_;
  Rules rules_;
  std::vector<ZoneStage> zone_plan_;
  std::optional<Outcome> outcome_;
};

}  // namespace shackle::royale
