#include "shackle/bots/decision.hpp"

#include "shackle/bots/destinations.hpp"
#include "shackle/bots/gear.hpp"
#include "shackle/bots/team.hpp"
#include "shackle/bots/threats.hpp"

namespace shackle {
namespace {

constexpr float anywhere_metres = 1e4F;
constexpr float winding_share = 1.4F;  // Of the straight line, that a real way takes.
constexpr float last_moment_seconds = 4;
constexpr float peace_seconds = 2.5F;
constexpr float running_fight_metres = 20;
constexpr float wary_metres = 28;
constexpr float beside_metres = 4;
constexpr float errand_seconds = 25;

/// One thought: what the needs have in common, and a function for each.
class Needs {
 public:
  Needs(const Situation& at, const Memory& memory, const Plan& current)
      : at_(at),
        memory_(memory),
        current_(current),
        safe_(at.goals.safe_area(at.world, map_point(at.feet))),
        enemy_(at.self.downed() ? nullptr : choose_enemy(at, memory, current.target)),
        armed_(is_armed(at.self.inventory, at.tables.items)) {
    if (safe_ && !safe_->area.contains(map_point(at.feet))) {
      const float metres = glm::distance(map_point(at.feet), safe_->area.centre) - safe_->area.radius;
      slack_seconds_ = safe_->seconds_left - metres * winding_share / at.tables.movement.sprint_speed;
    } else if (safe_) {
      bounds_ = safe_->area;
    }
  }

  Plan most_pressing() const {
    if (at_.in_tow()) {
      // Where to go is for the other end of the chain to decide.
      for (const auto need : {&Needs::crawl, &Needs::fight, &Needs::heal, &Needs::collect}) {
        if (std::optional<Plan> plan = (this->*need)()) return with_target(*plan);
      }
      return with_target({});
    }
    for (const auto need : {&Needs::crawl, &Needs::escape, &Needs::outrun_zone, &Needs::hide, &Needs::fight,
                            &Needs::revive, &Needs::heal, &Needs::migrate, &Needs::avoid, &Needs::regroup,
                            &Needs::collect, &Needs::hunt, &Needs::search, &Needs::roam}) {
      if (std::optional<Plan> plan = (this->*need)()) return with_target(*plan);
    }
    return with_target(doing(Activity::rest)
                           ? current_
                           : Plan{Activity::rest, {}, at_.in_seconds(at_.random.uniform(2, 8))});
  }

 private:
  bool doing(Activity activity) const { return current_.activity == activity && at_.now < current_.expires; }

  std::optional<Plan> go(Activity activity, std::optional<Vec3> destination, float seconds,
                         ActorId other = {}) const {
    const auto rules_out = [&](const DeadEnd& end) {
      return at_.now < end.until && glm::distance(end.position, *destination) < 1;
    };
    if (!destination || memory_.dead_ends.any(rules_out)) return std::nullopt;
    return Plan{activity, destination, at_.in_seconds(seconds), other};
  }

  // A new way is costly, so one to somebody who moves is kept until they are well away from its end.
  std::optional<Plan> follow(Activity activity, ActorId other, Vec3 position) const {
    const bool still_good =
        doing(activity) && current_.other == other && current_.destination &&
        glm::distance(*current_.destination, position) < std::max(at_.distance_to(position) / 4, 0.6F);
    return still_good ? current_ : go(activity, position, errand_seconds, other);
  }

  // Shooting means not sprinting, so a bot that runs for its life fires only at close quarters.
  Plan with_target(Plan plan) const {
    const bool running = plan.activity == Activity::escape || plan.activity == Activity::migrate ||
                         plan.activity == Activity::hide;
    const bool shoots =
        enemy_ != nullptr &&
        (!running || (enemy_->visible && at_.distance_to(enemy_->position) < running_fight_metres));
    plan.target = shoots ? enemy_->actor : ActorId{};
    return plan;
  }

  bool can_heal() const {
    return static_cast<bool>(
        best_healing(at_.self.inventory, at_.tables.items, health_as_medium(at_.self, at_.tables)));
  }

  std::optional<Plan> crawl() const {
    if (!at_.self.downed()) return std::nullopt;
    const ActorId mate = nearest_standing(at_.world, at_.seat, at_.feet);
    // Crawling on would only spoil the revive.
    if (!mate || at_.distance_to(at_.world[mate].mover.position) < 2 * beside_metres)
      return Plan{Activity::crawl};
    return follow(Activity::crawl, mate, at_.world[mate].mover.position).value_or(Plan{Activity::crawl});
  }

  std::optional<Plan> escape() const {
    const Danger& danger = memory_.danger;
    if (doing(Activity::escape)) return current_;
    if (at_.now >= danger.until || at_.distance_to(danger.position) > danger.radius) return std::nullopt;
    return go(Activity::escape, ground_away_from(at_, danger.position, danger.radius, {{}, anywhere_metres}),
              to_seconds(danger.until - at_.now));
  }

  std::optional<Plan> head_for_safety() const {
    const bool still_good =
        doing(Activity::migrate) && safe_->area.contains(map_point(*current_.destination));
    return still_good ? current_ : go(Activity::migrate, way_into(at_, memory_, safe_->area), errand_seconds);
  }

  std::optional<Plan> outrun_zone() const {
    return slack_seconds_ < last_moment_seconds ? head_for_safety() : std::nullopt;
  }

  std::optional<Plan> migrate() const {
    const bool due = slack_seconds_ < at_.tactics.spare_seconds || (safe_ && doing(Activity::migrate));
    return due ? head_for_safety() : std::nullopt;
  }

  std::optional<Plan> hide() const {
    const bool hurt = at_.health_share() < at_.tactics.hide_below && can_heal();
    const bool empty = at_.self.arms.task == Task::reloading;
    if (doing(Activity::hide)) {
      const bool flushed_out =
          enemy_ != nullptr && enemy_->shootable && at_.distance_to(*current_.destination) < 1;
      const bool busy = hurt || empty || at_.self.arms.task == Task::healing;
      return busy && !flushed_out ? std::optional{current_} : std::nullopt;
    }
    if (enemy_ == nullptr || enemy_->downed || !enemy_->armed || !(hurt || empty)) return std::nullopt;
    // Asked four times a second, so a part of the chance each time.
    if (at_.distance_to(enemy_->position) < beside_metres || !at_.random.chance(at_.skill.cover_chance / 2))
      return std::nullopt;
    return go(Activity::hide, cover_from(at_, enemy_->position), errand_seconds, enemy_->actor);
  }

  std::optional<Plan> fight() const {
    if (enemy_ == nullptr) return std::nullopt;
    const bool in_range = is_near_enough(at_, at_.distance_to(enemy_->position));
    // One that has just ducked away will likely come back to the same place.
    const bool holding = enemy_->shootable || (!enemy_->visible && at_.seconds_since(enemy_->sensed) < 1);
    const Plan stand{Activity::fight, {}, at_.in_seconds(errand_seconds), enemy_->actor};
    if (in_range && holding) return stand;
    const bool pursues =
        enemy_->shootable || enemy_->downed || boldness_towards(at_, *enemy_) > at_.tactics.pursuing_boldness;
    if (pursues && !at_.in_tow() && bounds_.contains(map_point(enemy_->position))) {
      if (const auto closing = follow(Activity::fight, enemy_->actor, enemy_->position)) return closing;
    }
    return enemy_->shootable && armed_ ? std::optional{stand} : std::nullopt;
  }

  std::optional<Plan> revive() const {
    const ActorId patient =
        pick_teammate(at_.world, at_.seat, [&](const Character& mate) -> std::optional<float> {
          const ActorId helper = mate.revive.partner;
          if (!mate.downed() || (helper && helper != at_.seat)) return std::nullopt;
          return at_.distance_to(mate.mover.position);
        });
    return patient ? follow(Activity::revive, patient, at_.world[patient].mover.position) : std::nullopt;
  }

  std::optional<Plan> heal() const {
    const bool wanted = at_.health_share() < at_.tactics.heal_below &&
                        at_.seconds_since(memory_.hurt) > peace_seconds && can_heal();
    if (!wanted && at_.self.arms.task != Task::healing) return std::nullopt;
    return Plan{Activity::heal};
  }

  std::optional<Plan> avoid() const {
    if (doing(Activity::avoid)) return current_;
    const Contact* enemy = nearest_enemy(at_, memory_, 1);
    if (enemy == nullptr) return std::nullopt;
    if (provoked_by(at_, *enemy)) {
      if (const auto cover = cover_from(at_, enemy->position))
        return go(Activity::avoid, cover, 3, enemy->actor);
    } else if ((armed_ && boldness_towards(at_, *enemy) >= at_.tactics.hunting_boldness) ||
               at_.distance_to(enemy->position) > wary_metres || at_.leader != at_.seat ||
               (!armed_ && current_.activity == Activity::collect)) {
      return std::nullopt;
    }
    return go(Activity::avoid, ground_away_from(at_, enemy->position, wary_metres / 2, bounds_), 3,
              enemy->actor);
  }

  std::optional<Plan> regroup() const {
    const Character& leader = at_.world[at_.leader];
    const Vec3 position = leader.mover.position;
    // An unarmed bot is no help yet, and is given more rope.
    const float leash = at_.tactics.team_metres * (doing(Activity::regroup) ? 0.4F : 1) * (armed_ ? 1 : 2.0F);
    if (!leader.on_foot() || at_.distance_to(position) < leash) return std::nullopt;
    const auto on_ground = at_.ground_near(position);
    const auto meeting =
        on_ground ? on_ground->position : at_.commons.atlas.foothold_near(map_point(position), leash);
    if (!meeting || at_.distance_to(*meeting) < beside_metres) return std::nullopt;
    return follow(Activity::regroup, at_.leader, *meeting);
  }

  std::optional<Plan> collect() const {
    if (doing(Activity::collect)) return current_;
    const ItemHandle item = best_item_in_sight(at_, memory_, team_bounds());
    if (!item) return std::nullopt;
    return Plan{Activity::collect,
                at_.world.items.find(item)->position,
                at_.in_seconds(errand_seconds / 2),
                {},
                item};
  }

  std::optional<Plan> hunt() const {
    const Contact* enemy = nearest_enemy(at_, memory_, at_.senses.memory_seconds);
    if (!armed_ || enemy == nullptr || boldness_towards(at_, *enemy) < at_.tactics.hunting_boldness)
      return std::nullopt;
    if (!team_bounds().contains(map_point(enemy->position))) return std::nullopt;
    return follow(Activity::hunt, enemy->actor, enemy->position);
  }

  std::optional<Plan> search() const {
    if (doing(Activity::search)) return current_;
    if (doing(Activity::roam) || doing(Activity::rest) ||
        is_well_equipped(at_.self.inventory, at_.tables.items))
      return std::nullopt;
    return go(Activity::search, spot_to_search(at_, memory_, team_bounds()), errand_seconds);
  }

  std::optional<Plan> roam() const {
    if (doing(Activity::roam)) return current_;
    if (doing(Activity::rest) || !at_.random.chance(glm::mix(0.4F, 0.95F, at_.commons.boldness)))
      return std::nullopt;
    return go(Activity::roam, place_to_roam(at_, memory_, team_bounds()), errand_seconds);
  }

  // Where errands may lead: near the leader, who answers for staying safe.
  Circle team_bounds() const {
    const Character& leader = at_.world[at_.leader];
    if (at_.leader == at_.seat || !leader.on_foot()) return bounds_;
    if (at_.in_tow()) return {map_point(leader.mover.position), at_.tables.chain.slack_metres * 0.8F};
    return {map_point(leader.mover.position), at_.tactics.team_metres * (armed_ ? 0.8F : 1.6F)};
  }

  const Situation& at_;
  const Memory& memory_;
  const Plan& current_;
  std::optional<SafeArea> safe_;
  const Contact* enemy_;
  bool armed_;
  /// How long it can stay before it must run for safety.
  float slack_seconds_ = std::numeric_limits<float>::max();
  Circle bounds_{map_point(at_.feet), anywhere_metres};  ///< Once in the safe area, it stays there.
};

}  // namespace

Plan decide(const Situation& at, const Memory& memory, const Plan& current) {
  return Needs{at, memory, current}.most_pressing();
}

}  // namespace shackle
