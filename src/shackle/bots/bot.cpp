#include "shackle/bots/bot.hpp"

#include "shackle/bots/gear.hpp"
#include "shackle/bots/rehearsal.hpp"
#include "shackle/bots/threats.hpp"
#include "shackle/sim/reach.hpp"

namespace shackle {
namespace {

constexpr Tick think_ticks = 15;
// Going nearer than it must keeps a nudge from taking the thing out of reach again.
constexpr float reach_share = 0.7F;
constexpr float startled_seconds = 1.5F;
constexpr float startling_metres = 35;
constexpr float smoke_screen_metres = 7;
constexpr float dead_end_seconds = 8;

void start_healing(const Situation& at, Controls& controls) {
  controls.buttons.set(Button::crouch);
  if (at.self.arms.task != Task::none) return;
  if (const ItemId item =
          best_healing(at.self.inventory, at.tables.items, health_as_medium(at.self, at.tables)))
    controls.request = ApplyItem{item};
}

// Each seat has its favourite of the weapons, which changes from match to match.
bool buy_upgrade_if_able(const Situation& at, Controls& controls) {
  const UpgradeSettings& upgrades = at.tables.upgrades;
  if (!upgrades.enabled) return false;
  const Upgraded& upgraded = at.self.upgraded;
  const std::size_t path =
      upgraded.level > 0
          ? upgraded.path
          : Random::secret(at.world.seed, "upgrade", at.seat.index()).below(upgrades.paths.size());
  const UpgradeLevel* const next = next_level(upgraded, path, upgrades);
  if (next == nullptr || at.self.inventory.count(upgrades.token_item) < next->cost) return false;
  controls.request = BuyUpgrade{static_cast<std::uint8_t>(path)};
  return true;
}

}  // namespace

Controls Bot::act(const Situation& at) {
  const std::optional<Errand> errand = at.goals.errand(at.world, at.seat);
  if (!errand) {
    perception_.update(at, plan_.target, memory_);
    if (at.every(think_ticks)) think(at);
  }

  Controls controls;
  travelling_ = true;
  if (route_.see_link_through(at, controls)) return controls;
  if (errand) {
    run_errand(at, *errand, controls);
  } else {
    follow_plan(at, controls);
  }
  if (route_.needs_whole_body(at.now)) return controls;
  if (!errand && at.self.standing()) use_hands(at, controls);
  if (!controls.look) look_about(at, controls);
  dodger_.steer(at, controls);
  // Nobody has looked at what lies beyond such a climb, and by hand it goes over any drop.
  if (controls.buttons.has(Button::jump) && jump_would_climb(at, controls))
    controls.buttons.set(Button::jump, false);
  return controls;
}

void Bot::run_errand(const Situation& at, const Errand& errand, Controls& controls) {
  const bool routed = errand.goal && !errand.straight;
  const Route::State state =
      routed ? route_.follow(at, {*errand.goal, Range::anywhere}, controls) : Route::State::arrived;
  travelling_ = state != Route::State::arrived;
  if (!routed || state == Route::State::failed) route_.stop();
  if (errand.goal && errand.straight) controls.heading = normalized_or(map_point(*errand.goal - at.feet));
  if (route_.needs_whole_body(at.now)) return;
  if (errand.aim) controls.look_along(*errand.aim - at.eyes);
  controls.buttons.bits |= errand.buttons.bits;
  if (!std::holds_alternative<Nothing>(errand.target)) controls.target = errand.target;
  controls.request = errand.request;
}

void Bot::follow_plan(const Situation& at, Controls& controls) {
  const bool reviving = plan_.activity == Activity::revive && plan_.other == at.self.chained_to;
  const bool busy = plan_.activity == Activity::collect || plan_.activity == Activity::fight;
  travelling_ = partnering_.take_over(at, busy, reviving, controls);
  if (travelling_) return route_.stop();
  if (work(at, controls) || !plan_.destination) {
    route_.stop();
  } else {
    travel(at, controls);
  }
  Partnering::keep_slack(at, controls);
}

void Bot::think(const Situation& at) {
  if (plan_.destination && at.now >= plan_.expires) finish_plan(at);
  plan_ = decide(at, memory_, plan_);
  if (at.self.standing() && thrower_.ready(at)) consider_grenades(at);
}

// Done or not, it is noted so that the bot turns to something else.
void Bot::finish_plan(const Situation& at) {
  if (plan_.activity == Activity::collect) memory_.tried.add(plan_.item);
  if (plan_.activity == Activity::search) memory_.searched.add(*plan_.destination);
  if (plan_.activity == Activity::hunt || plan_.activity == Activity::fight) {
    const Contact* enemy = memory_.find(plan_.other);
    if (enemy != nullptr && !enemy->visible && !provoked_by(at, *enemy)) memory_.forget(plan_.other);
  }
  plan_ = {.target = plan_.target};
  stooped_ticks_ = 0;
  route_.stop();
}

void Bot::travel(const Situation& at, Controls& controls) {
  const Route::State state = route_.follow(at, {*plan_.destination}, controls);
  travelling_ = state != Route::State::arrived;
  if (state == Route::State::under_way) return;
  const bool stays = plan_.activity == Activity::hide || plan_.activity == Activity::escape;
  // Getting to somebody without being able to fight or revive them is as good as finding no way.
  const bool in_vain = state == Route::State::failed || plan_.activity == Activity::fight ||
                       plan_.activity == Activity::revive;
  if (in_vain) memory_.dead_ends.add({*plan_.destination, at.in_seconds(dead_end_seconds)});
  if (in_vain || !stays) finish_plan(at);
}

bool Bot::work(const Situation& at, Controls& controls) {
  switch (plan_.activity) {
    case Activity::collect:
      return collect(at, controls);
    case Activity::revive:
      return revive(at, controls);
    case Activity::heal:
      start_healing(at, controls);
      return true;
    case Activity::hide:
      if (at.distance_to(*plan_.destination) > at.tables.body.width) return false;
      controls.buttons.set(Button::crouch);
      if (at.health_share() < at.tactics.hide_below) start_healing(at, controls);
      return true;
    case Activity::fight:
      if (const Contact* enemy = memory_.find(plan_.other);
          enemy != nullptr && enemy->visible && !plan_.destination) {
        fighter_.dodge(at, *enemy, controls);
      }
      return false;
    case Activity::rest:
      controls.buttons.set(Button::crouch, at.commons.boldness < at.tactics.hunting_boldness);
      return true;
    default:
      return false;
  }
}

bool Bot::collect(const Situation& at, Controls& controls) {
  if (glm::distance(at.eyes, *plan_.destination) >
      at.tables.use.reach * (stooped_ticks_ > 0 ? 1 : (1 + reach_share) / 2))
    return false;
  const GroundItem* item = at.world.items.find(plan_.item);
  if (item == nullptr) {
    finish_plan(at);
    return true;
  }
  if (is_taken_by_touch(item->stack.item, at.tables) ||
      !reaches_item(at.self, *item, at.tables, at.world.space()))
    return false;
  controls.look_along(item->position - at.eyes);
  const Inventory& inventory = at.self.inventory;
  if (at.tables.items[item->stack.item].weapon) {
    // With both slots full, the new weapon replaces the one in hand.
    const std::uint8_t slot = slot_to_fill(inventory, at.tables.items, item->stack);
    if (inventory.weapons[slot] && slot != inventory.selected) {
      controls.request = SelectWeapon{slot};
      return true;
    }
  }
  if (++stooped_ticks_ > to_ticks(at.skill.reaction_seconds) && controls.press(Button::use, at.self)) {
    controls.target = plan_.item;
    finish_plan(at);
  }
  return true;
}

bool Bot::revive(const Situation& at, Controls& controls) {
  const Character& patient = at.world[plan_.other];
  if (!patient.downed()) {
    finish_plan(at);
    return true;
  }
  const Vec3 position = patient.mover.position;
  const bool begun = at.self.revive.partner == plan_.other;
  if (!begun && at.distance_to(position) > at.tables.combat.revive_reach * reach_share) return false;
  if (!reaches_downed(at.self, position, at.tables, at.world.space())) return false;
  controls.look_along(position - at.eyes);
  controls.buttons.set(Button::use);
  controls.buttons.set(Button::crouch);
  controls.target = plan_.other;
  return true;
}

void Bot::use_hands(const Situation& at, Controls& controls) {
  if (at.every(think_ticks) && buy_upgrade_if_able(at, controls)) return;
  if (thrower_.steer(at, controls)) return;
  if (const Contact* enemy = memory_.find(plan_.target)) {
    fighter_.attack(at, *enemy, controls);
    return;
  }
  const bool hands_free = std::holds_alternative<Nothing>(controls.request) &&
                          !controls.buttons.has(Button::use) && stooped_ticks_ == 0;
  if (hands_free && at.every(think_ticks)) ready_weapons(at, controls);
}

// A blast is for an enemy that will still be there; smoke covers a retreat or a revive.
void Bot::consider_grenades(const Situation& at) {
  const Inventory& inventory = at.self.inventory;
  if (const ItemId frag = grenade_with(&Throwable::blast_damage, inventory, at.tables.items)) {
    if (const Contact* enemy = choose_blast_target(at, memory_, plan_.target))
      thrower_.consider(at, frag, enemy->position);
  }
  if (plan_.activity == Activity::hide || (plan_.activity == Activity::revive && !at.self.revive.partner)) {
    const Contact* enemy = nearest_enemy(at, memory_, startled_seconds);
    if (enemy != nullptr && enemy->visible && at.distance_to(enemy->position) > 3 * smoke_screen_metres) {
      const Vec3 screen = at.feet + normalized_or(enemy->position - at.feet) * smoke_screen_metres;
      thrower_.consider(at, grenade_with(&Throwable::smoke_radius, inventory, at.tables.items), screen);
    }
  }
}

// On the move it looks where it goes, standing it turns this way and that, and a noise draws its eye.
void Bot::look_about(const Situation& at, Controls& controls) {
  // Something that has just come into view holds the eye until it is taken in.
  const auto dawning = [&](const Contact& contact) { return contact.visible && at.now < contact.reacts; };
  if (std::ranges::any_of(memory_.contacts, dawning)) return;
  const bool moving = controls.heading != Vec2{0};
  const bool fleeing = plan_.activity == Activity::avoid || plan_.activity == Activity::migrate ||
                       plan_.activity == Activity::escape || plan_.activity == Activity::hide;
  const Contact* noise = moving && fleeing ? nullptr : nearest_enemy(at, memory_, startled_seconds);
  if (noise != nullptr && (at.distance_to(noise->position) < startling_metres || provoked_by(at, *noise))) {
    glance_yaw_ = yaw_of(noise->position - at.feet);
    glance_ends_ = at.in_seconds(startled_seconds);
  } else if (moving) {
    glance_yaw_ = yaw_of(at_height(controls.heading, 0));
    glance_ends_ = at.in_seconds(startled_seconds / 2);
  } else if (at.now >= glance_ends_) {
    glance_yaw_ = at.self.yaw + at.random.uniform(-120, 120);
    glance_ends_ = at.in_seconds(at.random.uniform(0.8F, 2.5F));
  }
  controls.look = Vec2{glance_yaw_, 0};
}

}  // namespace shackle
