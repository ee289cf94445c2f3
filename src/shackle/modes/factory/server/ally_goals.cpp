#include "shackle/modes/factory/server/ally_goals.hpp"

#include "shackle/modes/factory/shared/workshop.hpp"
#include "shackle/sim/reach.hpp"

namespace shackle::factory {
namespace {

constexpr Tick ticks_per_thought = 8;
constexpr float heard_metres = 6;
constexpr float threat_metres = 14;
constexpr float job_patience_seconds = 25;
constexpr float working_share = 0.75F;  ///< Of its reach, so that a nudge does not put the thing out of it.
constexpr float firing_degrees = 6;
constexpr int refuge_directions = 12;
constexpr float refuge_metres = 3;
/// While it looks for somewhere to build, it turns this far ahead of itself.
constexpr float surveying_degrees = 12;

const Character& leader_of(const Run& run) {
  return *std::ranges::min_element(run.world.characters, {}, [&](const Character& robot) {
    return std::pair{!robot.standing(), !run.is_person(run.world.id_of(robot))};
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
  const bool shot_at = std::ranges::any_of(noticed_, [&](const Enemy* enemy) {
    return run().kind_of(*enemy).attack.style == AttackStyle::shoot && enemy->act != Act::idle &&
           enemy->act != Act::rising;
  });
  if (peril_at(feet) == 0 && !(shot_at && ally.job.kind == Job::Kind::guard)) return std::nullopt;

  const NavGrid& floor = run().floor_router().grid();
  const Vec3 start = run().floor_router().nearest(feet, refuge_metres).value_or(feet);
  const Vec3 heading = normalized_or(flattened(self.mover.velocity));
  std::optional<Vec3> best;
  float least = std::numeric_limits<float>::max();
  for (int direction = 0; direction < refuge_directions; ++direction) {
    const Vec3 way = forward_of(360.0F * static_cast<float>(direction) / refuge_directions);
    const Vec3 place = start + way * refuge_metres;
    if (!run().floor_router().is_passable(start, place)) continue;
    const bool cornered = floor.cell_at(place + way * refuge_metres) == NavGrid::no_cell;
    const float astray =
        std::max(glm::distance(place, ally.job.at) - run().settings.allies.follow_metres, 0.0F);
    const float cost = peril_at(place) + peril_at(glm::mix(start, place, 0.4F)) + astray +
                       (cornered ? 3.0F : 0.0F) - 2 * glm::dot(way, heading);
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
    if (metres <= threat_metres && seen) outlook.threat += enemy.health;
    const float rank = enemy.handle == ally.target ? metres / 2 : metres;
    if (!seen || rank >= nearest) continue;
    nearest = rank;
    target = &enemy;
  }
  if (!ally.target) ally.target_seen = now.now();
  ally.target = target != nullptr ? target->handle : EntityHandle{};
  ally.aim_error = glm::mix(ally.aim_error, random_->in_disc(2 * skill_.aim_error), 0.5F);
  if (outlook.threat > 0) ally.threatened = now.now();
  outlook.calm_seconds = to_seconds(now.now() - ally.threatened);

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

  if (job.kind == Job::Kind::build) {
    errand.goal = now.floor_router().nearest(feet + forward_of(self.yaw + 90) * refuge_metres, refuge_metres);
    if (ally.target) return false;
    errand.aim = feet + forward_of(self.yaw + surveying_degrees) * now.manual.run.build.metres[0];
    if (now.now() < ally.job_began + ticks_per_second) errand.goal.reset();
    return true;
  }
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
  errand = {};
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

void AllyGoals::deliberate(const World& world, ActorId seat) {
  if (!random_) random_ = Random{world.seed, "allies"};
  Ally& ally = allies_[seat.index()];
  const Character& self = world[seat];
  ally.errand = {};
  if (!run().state.playing() || !self.standing()) return;
  if ((world.tick + static_cast<Tick>(seat.index())) % ticks_per_thought == 0 || ally.job == Job{})
    think(ally, self);

  const bool busy = !ally.refuge && work(ally, self);
  if (ally.refuge) ally.errand.goal = ally.refuge;
  if (!busy) shoot(ally, self);
  if (!ally.to_build) return;
  const Site site = building_site(self, self.yaw, self.pitch, ally.to_build, run().rules,
                                  {&world.tables, &world.level, &world.collision}, world.space());
  if (site.obstacle == Obstacle::none)
    ally.errand.request = ask(Verb::build, std::exchange(ally.to_build, {}).index());
}

}  // namespace shackle::factory
