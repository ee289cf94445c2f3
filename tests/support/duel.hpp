#pragma once

#include <set>

#include "support/online.hpp"

namespace shackle::test {

enum class Evasion : std::uint8_t { strafing, jumping, vaulting };
constexpr auto names_of(Evasion /*tag*/) { return names("strafing", "jumping", "vaulting"); }

struct DuelTally {
  int hits = 0;  ///< On the shooter's screen.
  int confirmed = 0;
  int misses = 0;
  int misses_that_hit = 0;
  int shots_in_the_act = 0;  ///< Fired while the target was shown in the middle of its evasion.

  double confirmed_share() const { return static_cast<double>(confirmed) / hits; }
};

/// Two real clients, 15 m apart. One evades, and the other sidesteps and fires at points that are spread
/// evenly over and around the figure on its screen, so that many of its hits are grazes.
class Duel {
 public:
  Duel(Evasion evasion, const LinkConditions& link, std::vector<std::string> settings = {})
      : evasion_(evasion), online_(with_a_steady_rifle(std::move(settings)), {.lobby_seconds = 2}, range()) {
    online_.network.set_conditions(link);
    online_.director.next_step = [this](World& world) {
      world.characters[0].mover.position = {0, 0, 15};
      world.characters[1].mover.position = {3.5F, 0, evasion_ == Evasion::vaulting ? 0 : 3};
      for (Character& character : world.characters) {
        character.immortal = true;
        character.inventory.issue(online_.item("rifle"), world.tables.items);
      }
    };
    shooter_ = &online_.join();
    online_.run(0.9);
    target_ = &online_.join();
    online_.run(5);
  }

  Online& online() { return online_; }
  Person& shooter() { return *shooter_; }

  DuelTally fight(double seconds) {
    shooter_->events.clear();
    shots_in_the_act_ = 0;
    online_.run(seconds, [this] {
      evade();
      shoot();
    });
    shooter_->commands[0].buttons = {};
    online_.run(1.5);
    return tally();
  }

 private:
  static constexpr Tick ticks_between_shots = 8;

  static std::vector<std::string> with_a_steady_rifle(std::vector<std::string> settings) {
    settings.insert(settings.end(), {"match.players=2", "items.rifle_ammo.endless=true"});
    for (const char* key :
         {"hip_spread=0", "moving_spread=0", "recoil_up=0", "recoil_sideways=0", "magazine=999"})
      settings.push_back(std::string{"items.rifle.weapon."} + key);
    return settings;
  }

  static Level range() {
    Sketch sketch{24};
    sketch.box({-0.05F, 0, -1.5F}, {0.05F, 1.1F, 1.5F});
    return sketch.level;
  }

  void evade() {
    Command& command = target_->commands[0];
    const Mover& mover = target_->view().character.mover;
    if (evasion_ == Evasion::vaulting) {
      command.move = {0, 1};
      command.buttons.set(Button::parkour);
      if (std::abs(mover.position.x) > 3) command.yaw = yaw_of(-flattened(mover.position));
      return;
    }
    command.yaw = 180;
    if (command.move.x == 0 || random_.chance(0.03F)) command.move.x = command.move.x > 0 ? -1 : 1;
    if (std::abs(mover.position.x) > 6) command.move.x = mover.position.x > 0 ? 1 : -1;
    command.buttons.set(Button::jump, evasion_ == Evasion::jumping && frame_ % 2 == 0);
  }

  bool in_the_act(const Pose& pose) const {
    if (evasion_ == Evasion::strafing) return std::abs(pose.velocity.x) > 1;
    return pose.move == (evasion_ == Evasion::jumping ? Move::air : Move::vault);
  }

  void shoot() {
    const WorldView& view = shooter_->view();
    const Figure* figure = view.figure(ActorId{1});
    Command& command = shooter_->commands[0];
    command.move.x = frame_ / 50 % 2 == 0 ? 1 : -1;
    command.buttons.set(Button::fire, ++frame_ % ticks_between_shots == 0 && figure != nullptr);
    if (figure == nullptr) return;
    if (command.buttons.has(Button::fire) && in_the_act(figure->pose)) ++shots_in_the_act_;
    const float across = random_.uniform(-0.4F, 0.4F);
    const Vec3 point = figure->pose.position + Vec3{across, random_.uniform(0, 1.9F), 0};
    const Vec3 way = point - eye_position(view.character.mover, view.tables().body);
    command.yaw = yaw_of(way);
    command.pitch = pitch_of(way);
  }

  // A client predicts its own impacts, and is told of its hits.
  DuelTally tally() const {
    std::set<Tick> hit_ticks;
    for (const Event& event : shooter_->events) {
      if (event.as<HitEvent>() != nullptr) hit_ticks.insert(event.tick);
    }
    DuelTally tally{.shots_in_the_act = shots_in_the_act_};
    for (const Event& event : shooter_->events) {
      const auto* impact = event.as<ImpactEvent>();
      if (impact == nullptr) continue;
      const auto next = hit_ticks.lower_bound(event.tick);
      const bool counted = next != hit_ticks.end() && *next < event.tick + ticks_between_shots / 2;
      ++(impact->on_body ? tally.hits : tally.misses);
      if (counted) ++(impact->on_body ? tally.confirmed : tally.misses_that_hit);
    }
    return tally;
  }

  Evasion evasion_;
  Online online_;
  Person* shooter_ = nullptr;
  Person* target_ = nullptr;
  Random random_{11};
  int frame_ = 0;
  int shots_in_the_act_ = 0;
};

}  // namespace shackle::test
