#include "shackle/modes/factory/server/ally_goals.hpp"

#include "shackle/modes/factory/shared/workshop.hpp"
#include "shackle/sim/reach.hpp"

namespace shackle::factory {
namespace {

constexpr Tick ticks_per_thought = 8;
constexpr float heard_metres = 6;
constexpr float threat_metres = 11;
constexpr float job_patience_seconds = 25;
constexpr float working_share = 0.75F;  ///< Of its reach, so that a nudge does not put the thing out of it.
constexpr float firing_degrees = 6;
constexpr int refuge_directions = 12;
constexpr float refuge_metres = 3;
constexpr float widest_pit_metres = 8;
/// While it looks for somewhere to build, it turns this far ahead of itself.
constexpr float surveying_degrees = 15;
constexpr Tick surveying_ticks = 40;
constexpr float missile_watch_seconds = 0.8F;
constexpr float missile_berth_metres = 0.9F;
constexpr float missile_peril = 12;

const Character& leader_of(const Run& run) {
  return *std::ranges::min_element(run.world.characters, {}, [&](const Character& robot) {
    return std::pair{!robot.alive() || !run.is_person(run.world.id_of(robot)), !robot.standing()};
  });
}

/// How near to that enemy's edge a robot should not be.
float berth_for(const Run& run, const Enemy& enemy) {
  if (enemy.act == Act::overloading) return run.settings.boss.desperation.radius + 1;
  const float berth = run.settings.allies.danger_metres;
  return enemy.handle == run.boss.handle                         ? 1.5F * berth
         : run.kind_of(enemy).attack.style == AttackStyle::shoot ? berth / 2
                                                                 : berth;
}

/// The nearest floor, for a robot that is well below it.
std::optional<Vec3> rim_of_pit(const Run& run, const Character& robot) {
  const Vec3 feet = robot.mover.position;
  const float lowest = run.layout.start.at.y - run.world.tables.body.step_height;
  return feet.y < lowest ? run.floor_router().nearest(feet, widest_pit_metres) : std::nullopt;
}

/// For a button that acts when it goes down.
void tap_use(Errand& errand, const Character& self) {
  errand.buttons.set(Button::use, !self.held.has(Button::use));
}

}  // namespace

std::optional<Vec3> AllyGoals::find_refuge(const Ally& ally, const Character& self) const {
  const Vec3 feet = self.mover.position;
  const auto peril_at = [&](Vec3 place) {
    float peril = 0;
    for (const Enemy* enemy : noticed_) {
      const Entity& body = run().entity(*enemy);
      peril += square(
          std::max(berth_for(run(), *enemy) + body.radius - glm::distance(body.position, place), 0.0F));
    }
    return peril;
  };
  // For a robot that walks that way from now on.
  const auto missiles_met = [&](Vec3 way) {
    return static_cast<float>(std::ranges::count_if(run().missiles, [&](const Missile& missile) {
      const Vec2 offset = map_point(run().entity(missile).position - feet);
      const Vec2 closing = map_point(missile.velocity - way * run().world.tables.movement.walk_speed);
      const float seconds = -glm::dot(offset, closing) / std::max(length_squared(closing), 1.0F);
      const float flown_seconds =
          glm::distance(missile.origin, run().entity(missile).position) / glm::length(missile.velocity);
      return seconds > 0 && seconds < missile_watch_seconds && flown_seconds >= skill_.reaction_seconds / 4 &&
             glm::length(offset + closing * seconds) < missile_berth_metres;
    }));
  };
  const Vec3 heading = normalized_or(flattened(self.mover.velocity));
  const bool shot_at = std::ranges::any_of(noticed_, [&](const Enemy* enemy) {
    return run().kind_of(*enemy).attack.style == AttackStyle::shoot && enemy->act != Act::idle &&
           enemy->act != Act::rising;
  });
  if (peril_at(feet) == 0 && missiles_met(heading) == 0 && (!shot_at || ally.job.kind != Job::Kind::guard))
    return std::nullopt;

  const NavGrid& floor = run().floor_router().grid();
  const Vec3 start = run().floor_router().nearest(feet, refuge_metres).value_or(feet);
  std::optional<Vec3> best;
  float least = std::numeric_limits<float>::max();
  for (int direction = 0; direction < refuge_directions; ++direction) {
    const Vec3 way = forward_of(360.0F * static_cast<float>(direction) / refuge_directions);
    const Vec3 place = start + way * refuge_metres;
    if (!run().floor_router().is_passable(start, place)) continue;
    const bool cornered = floor.cell_at(place + way * refuge_metres) == NavGrid::no_cell;
    const float astray =
        std::max(glm::distance(place, ally.job.at) - run().settings.allies.follow_metres, 0.0F);
    const float cost = missile_peril * missiles_met(way) + peril_at(place) +
                       peril_at(glm::mix(start, place, 0.4F)) + astray + (cornered ? 3.0F : 0.0F) -
                       2 * glm::dot(way, heading);
    if (cost >= least) continue;
    least = cost;
    best = place;
  }
  return best;
}

void AllyGoals::think(Ally& ally, const Character& self) {
  const Run& now = run();
  const Vec3 eye = eye_position(self.mover, now.world.tables.body);
  Outlook outlook{self, leader_of(now)};
  noticed_.clear();
  int pressing = 0;
  const Enemy* target = nullptr;
  float nearest = std::numeric_limits<float>::max();
  for (const Enemy& enemy : now.enemies) {
    const Vec3 middle = now.entity(enemy).middle();
    const float metres = glm::distance(eye, middle);
    const bool seen = metres <= now.settings.allies.sight_metres &&
                      !now.world.space().ray(eye, middle, Blocks::shots | Blocks::sight);
    if (!seen &&
        (metres > heard_metres || !now.layout.room_at(middle) ||
         now.layout.room_at(middle) != now.layout.room_at(eye)) &&
        enemy.act != Act::overloading)
      continue;
    noticed_.push_back(&enemy);
    if (metres <= threat_metres && seen) {
      outlook.threat += enemy.health;
      ++pressing;
    }
    const float rank = enemy.handle == ally.target ? metres / 2 : metres;
    if (!seen || rank >= nearest) continue;
    nearest = rank;
    target = &enemy;
  }
  if (!ally.target) ally.target_seen = now.now();
  ally.target = target != nullptr ? target->handle : EntityHandle{};
  ally.aim_error = glm::mix(ally.aim_error, random_->in_disc(2 * skill_.aim_error), 0.5F);
  const float health = self.health / most_health(self, now.world.tables);
  ally.resting =
      health < (ally.resting ? now.settings.allies.rested_health : now.settings.allies.resting_health);
  if (pressing > now.settings.allies.brushed_aside || ally.resting) threatened_ = now.now();
  outlook.calm_seconds = to_seconds(now.now() - threatened_);

  const Job job = plan_.choose_job(now, outlook);
  if (std::exchange(ally.job, job) != job) ally.job_began = now.now();
  if (now.now() >= ally.job_began + to_ticks(job_patience_seconds))
    plan_.shun(job.at, std::exchange(ally.job_began, now.now()) + to_ticks(job_patience_seconds));
  ally.to_build = plan_.turret_to_build(now, outlook);
  const bool tending = self.revive.partner && self.health > most_health(self, now.world.tables) / 2;
  ally.refuge = tending ? std::nullopt : find_refuge(ally, self);
}

bool AllyGoals::work(Ally& ally, const Character& self) const {
  const Run& now = run();
  const World& world = now.world;
  const Job& job = ally.job;
  Errand& errand = ally.errand;
  const Vec3 feet = self.mover.position;
  const float metres = glm::distance(feet, job.at);
  const bool same_room = now.layout.room_at(feet) == now.layout.room_at(job.at);
  const float near_metres =
      job.kind == Job::Kind::guard ? now.settings.allies.follow_metres * working_share : 0;
  if (metres > near_metres || !same_room) errand.goal = by_open_doors(now, feet, job.at);

  if (job.kind == Job::Kind::revive &&
      metres < world.tables.combat.revive_reach * (self.revive.partner ? 1 : working_share) &&
      reaches_downed(self, job.at, world.tables, world.space())) {
    errand = {.aim = job.at, .target = job.target};
    errand.buttons.set(Button::use);
    return true;
  }
  if (job.kind == Job::Kind::open_door &&
      reaches_door(self, std::get<DoorId>(job.target), world.tables, world.collision)) {
    errand.target = job.target;
    tap_use(errand, self);
  }
  if ((job.kind != Job::Kind::use && job.kind != Job::Kind::dismantle) || metres > now.manual.run.reach ||
      !same_room)
    return false;

  errand.aim = job.at + up;
  const Prospect prospect = prospect_of(self, self.yaw, now.rules, world.space(),
                                        [&](std::uint16_t serial) { return now.health_of_turret(serial); });
  if (prospect.deed == Prospect::Deed::none || prospect.at != job.at) return true;
  errand.goal.reset();
  if (job.kind == Job::Kind::dismantle) errand.request = ask(Verb::dismantle);
  if (job.kind == Job::Kind::use) tap_use(errand, self);
  ally.job = {Job::Kind::guard, feet};
  return true;
}

void AllyGoals::shoot(Ally& ally, const Character& self) const {
  const Entity* const target = run().world.entities.find(ally.target);
  if (target == nullptr || run().now() < ally.target_seen + to_ticks(skill_.reaction_seconds)) return;
  const Vec3 eye = eye_position(self.mover, run().world.tables.body);
  const Vec3 offset = target->middle() - eye;
  const Vec3 way =
      direction_of(yaw_of(offset) + ally.aim_error.x,
                   pitch_of(offset) + ally.aim_error.y - self.arms.recoil.y * skill_.recoil_control);
  ally.errand.aim = eye + way;
  ally.errand.buttons.set(Button::fire,
                          glm::dot(way, direction_of(self.yaw, self.pitch)) > cos_degrees(firing_degrees));
}

// Wherever it happens to look, and failing that at its feet, all round.
void AllyGoals::build(Ally& ally, const Character& self) const {
  const World& world = run().world;
  ally.building_ticks = ally.to_build ? ally.building_ticks + 1 : 0;
  if (!ally.to_build || self.revive.partner) return;
  const Site site = building_site(self, self.yaw, self.pitch, ally.to_build, run().rules,
                                  {&world.tables, &world.level, &world.collision}, world.space());
  if (site.obstacle == Obstacle::none && run().floor_router().grid().cell_at(site.at) != NavGrid::no_cell) {
    ally.errand.request = ask(Verb::build, std::exchange(ally.to_build, {}).index());
  } else if (ally.building_ticks % (2 * surveying_ticks) > surveying_ticks / 2) {
    ally.errand.aim =
        self.mover.position + forward_of(self.yaw + surveying_degrees) * run().manual.run.build.metres[0];
    ally.errand.buttons = {};
  }
}

void AllyGoals::deliberate(const World& world, ActorId seat) {
  if (!random_) random_ = Random{world.seed, "allies"};
  Ally& ally = allies_[seat.index()];
  const Character& self = world[seat];
  ally.errand = {};
  if (!run().state.playing() || !self.standing()) return;
  if ((world.tick + static_cast<Tick>(seat.index())) % ticks_per_thought == 0 || ally.job == Job{})
    think(ally, self);

  if (const std::optional<Vec3> rim = rim_of_pit(run(), self)) {
    ally.errand = {.goal = rim, .aim = *rim + up * world.tables.body.height, .straight = true};
    return ally.errand.buttons.set(Button::parkour);
  }
  const bool busy = !ally.refuge && work(ally, self);
  if (ally.refuge) ally.errand = {.goal = ally.refuge, .straight = true};
  if (!busy) shoot(ally, self);
  build(ally, self);
}

}  // namespace shackle::factory
