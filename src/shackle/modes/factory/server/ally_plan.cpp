#include "shackle/modes/factory/server/ally_plan.hpp"

#include "shackle/modes/factory/shared/workshop.hpp"

namespace shackle::factory {
namespace {

constexpr int unreachable = std::numeric_limits<int>::max();
constexpr float shunned_seconds = 45;
constexpr float camp_offset_metres = 3.5F;
constexpr float forage_metres = 30;
/// It travels on, and takes turrets down, only after this long of calm.
constexpr float settled_seconds = 1;
constexpr float packing_seconds = 4;
constexpr float least_service_seconds = 8;
/// The enemy health that it means to meet with each turret, in a fight away from its camp.
constexpr float threat_a_turret = 130;
constexpr float repair_below = 0.6F;
constexpr float further_scouting_share = 0.2F;

/// By room: how many open doors lie between it and that one.
std::array<int, most_rooms> doors_from(const Run& run, RoomId start) {
  std::array<int, most_rooms> doors{};
  doors.fill(unreachable);
  FixedVector<RoomId, most_rooms> reached;
  if (start) doors[reached.push_back(start).index()] = 0;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (std::size_t door = 0; door < run.world.doors.size(); ++door) {
      const RoomId beyond = run.layout.passages[door].beyond(reached[next]);
      if (beyond && run.world.doors[door].open && doors[beyond.index()] == unreachable)
        doors[reached.push_back(beyond).index()] = doors[reached[next].index()] + 1;
    }
  }
  return doors;
}

/// The index of the lever that the party is at, which is the last once all are pulled.
std::size_t stage_of(const State& state) {
  return std::min(static_cast<std::size_t>(state.levers), lever_count - 1);
}

int wealth_of(const Run& run) {
  int wealth = run.state.scrap;
  for (const Emplacement& turret : run.state.turrets) wealth += refund_for(turret, 1, run.manual);
  return wealth;
}

/// Keeps the nearest of the jobs that it is offered.
struct NearestJob {
  Vec3 from{0};
  float least = std::numeric_limits<float>::max();
  std::optional<Job> job{};

  void offer(const Job& other, float extra_metres = 0) {
    const float metres = glm::distance(from, other.at) + extra_metres;
    if (metres >= least) return;
    least = metres;
    job = other;
  }
};

}  // namespace

Vec3 inside_door(const Run& run, DoorId door, RoomId room, float metres) {
  const Vec3 threshold = run.layout.passages[door.index()].at;
  const Vec3 size = run.world.collision.doorway(door).size();
  const Vec3 axis = size.x < size.z ? Vec3{1, 0, 0} : Vec3{0, 0, 1};
  return threshold +
         axis * std::copysign(metres, glm::dot(run.layout[room].bounds.centre() - threshold, axis));
}

Vec3 by_open_doors(const Run& run, Vec3 from, Vec3 goal) {
  const RoomId here = run.layout.room_at(from);
  const RoomId there = run.layout.room_at(goal);
  if (!here || !there || here == there) return goal;
  const std::array<int, most_rooms> doors = doors_from(run, there);
  for (std::size_t door = 0; door < run.world.doors.size(); ++door) {
    const RoomId beyond = run.layout.passages[door].beyond(here);
    if (beyond && run.world.doors[door].open && doors[beyond.index()] < doors[here.index()])
      return inside_door(run, DoorId{door}, beyond, 2);
  }
  return goal;
}

void AllyPlan::shun(Vec3 place, Tick now) {
  if (shunned_.full()) shunned_.erase(0);
  shunned_.push_back({place, now + to_ticks(shunned_seconds)});
}

bool AllyPlan::is_shunned(const Run& run, Vec3 place) const {
  return std::ranges::any_of(
      shunned_, [&](const Shunned& shunned) { return run.now() < shunned.until && shunned.place == place; });
}

void AllyPlan::choose_camp(const Run& run, const Character& leader) {
  const State& state = run.state;
  if (std::exchange(camped_after_, state.levers) != state.levers || scouting_) camped_ = run.now();
  const bool impatient =
      !run.frenzy() && run.now() > camped_ + to_ticks(run.settings.allies.camp_patience_seconds);
  if (state.teleporter_works())
    leaving_ =
        leaving_ || impatient || (!run.frenzy() && wealth_of(run) >= run.settings.allies.scrap_for_boss);
  const auto explored = static_cast<float>(std::ranges::count_if(state.rooms, &RoomState::open)) /
                        static_cast<float>(state.rooms.size());
  const bool scouted = scouting_;
  // Once for each lever, or the price of its camp would send it off again.
  if (!run.frenzy() && state.levers > scouted_for_) scouting_ = !state.teleporter_works();
  if (scouting_ && std::exchange(scouted_for_, state.levers) < state.levers)
    explored_wanted_ = run.settings.allies.explored_at_lever[stage_of(state)];
  // With few rooms open, so few enemies come that repairs can eat all that a camp earns.
  if (impatient && !leaving_) {
    scouting_ = true;
    explored_wanted_ = std::min(explored + further_scouting_share, 1.0F);
  }
  if (explored >= explored_wanted_ || state.scrap >= run.manual.run.scrap.for_lever[stage_of(state)])
    scouting_ = false;
  if (camp_ && !scouted &&
      (!state.rooms[camp_.index()].lever_pulled || run.frenzy() || state.teleporter_works()))
    return;
  float nearest = std::numeric_limits<float>::max();
  for (std::size_t room = 0; room < state.rooms.size(); ++room) {
    const Hall& hall = run.layout.rooms[room];
    const float metres = glm::distance(hall.centre(), map_point(leader.mover.position));
    if (!hall.lever || state.rooms[room].lever_pulled || metres >= nearest) continue;
    nearest = metres;
    camp_ = RoomId{room};
  }
}

bool AllyPlan::in_camp(const Run& run, Vec3 place) const {
  return run.state.phase == Phase::arena ||
         (camp_ && !leaving_ && !scouting_ && run.layout[camp_].holds(place));
}

int AllyPlan::turrets_wanted(const Run& run, const Outlook& outlook) const {
  const AllySettings& settings = run.settings.allies;
  const int for_threat =
      outlook.calm_seconds > 0 ? 0 : 1 + static_cast<int>(outlook.threat / threat_a_turret);
  if (run.has_person()) return std::min(for_threat, settings.turrets_for_people);
  if (run.state.phase == Phase::arena) return run.manual.run.build.most;
  const int for_lever = settings.turrets_at_lever[stage_of(run.state)];
  return std::max(in_camp(run, outlook.self.mover.position) || run.frenzy() ? for_lever : 0, for_threat);
}

// Whichever kind it has fewest of. One repair turret is enough, and only with others to keep.
TurretKindId AllyPlan::turret_to_build(const Run& run, const Outlook& outlook) const {
  const State& state = run.state;
  const Vec3 feet = outlook.self.mover.position;
  const auto counts = [&](const Emplacement& turret) {
    return (in_camp(run, feet) && in_camp(run, turret.at)) ||
           glm::distance(turret.at, feet) <= run.settings.allies.camp_metres;
  };
  const auto built = std::ranges::count_if(state.turrets, counts);
  const bool has_room = std::ssize(state.turrets) < run.manual.run.build.most ||
                        std::ranges::any_of(
                            state.turrets,
                            [&](const Emplacement& turret) {
                              return glm::distance(turret.at, feet) > run.manual.run.build.recall_metres;
                            });
  if (state.arsenal.empty() || !has_room || built >= turrets_wanted(run, outlook)) return {};
  const TurretKindId kind = std::ranges::min(state.arsenal, {}, [&](TurretKindId id) {
    const auto have = std::ranges::count_if(
        state.turrets, [&](const Emplacement& turret) { return turret.kind == id && counts(turret); });
    const TurretStyle style = run.manual.turrets[id].style;
    const bool supports = style == TurretStyle::repair || style == TurretStyle::frost;
    return std::pair{supports && (have > 0 || built < 2), have};
  });
  return state.scrap >= run.manual.turrets[kind].levels[0].cost ? kind : TurretKindId{};
}

std::optional<Job> AllyPlan::tend_turrets(const Run& run, const Outlook& outlook) const {
  const bool with_person = run.has_person();
  const int level_wanted = run.state.phase == Phase::arena
                               ? static_cast<int>(most_turret_levels)
                               : run.settings.allies.levels_at_lever[stage_of(run.state)];
  NearestJob nearest{outlook.self.mover.position};
  for (std::size_t index = 0; index < run.state.turrets.size(); ++index) {
    const Emplacement& turret = run.state.turrets[index];
    const float health = run.entity(run.turrets[index]).health;
    const Prospect prospect = prospect_at(turret, index, health, run.manual);
    const bool kept = with_person ? glm::distance(turret.at, outlook.leader.mover.position) <=
                                        run.settings.allies.camp_metres
                                  : in_camp(run, turret.at);
    const bool wanted = health < repair_below || (!with_person && turret.level < level_wanted &&
                                                  prospect.deed != Prospect::Deed::admire);
    if (kept && wanted && prospect.cost <= run.state.scrap && !is_shunned(run, turret.at))
      nearest.offer({Job::Kind::use, turret.at});
  }
  return nearest.job;
}

std::optional<Job> AllyPlan::forage(const Run& run, const Outlook& outlook, int most_doors) const {
  const Vec3 centre = outlook.leader.mover.position;
  const std::array<int, most_rooms> doors = doors_from(run, run.layout.room_at(centre));
  NearestJob nearest{outlook.self.mover.position};
  for (const Pile& pile : run.piles) {
    const Vec3 place = run.entity(pile).position;
    const RoomId room = run.layout.room_at(place);
    if (!pile.drawn && (!room || doors[room.index()] <= most_doors) &&
        glm::distance(place, centre) < forage_metres && !is_shunned(run, place))
      nearest.offer({Job::Kind::go, place});
  }
  for (std::size_t room = 0; room < run.layout.rooms.size(); ++room) {
    const std::vector<Spot>& containers = run.layout.rooms[room].containers;
    for (std::size_t index = 0; index < containers.size() && doors[room] <= most_doors; ++index) {
      if (!run.state.rooms[room].is_emptied(index) && !is_shunned(run, containers[index].at))
        nearest.offer({Job::Kind::use, containers[index].at});
    }
  }
  return nearest.job;
}

std::optional<Job> AllyPlan::pack_up(const Run& run, const Outlook& outlook) const {
  if (outlook.calm_seconds < packing_seconds) return std::nullopt;
  NearestJob nearest{outlook.self.mover.position, forage_metres};
  for (std::size_t index = 0; index < run.turrets.size(); ++index) {
    const Vec3 place = run.state.turrets[index].at;
    if (run.now() >= run.turrets[index].works + to_ticks(least_service_seconds) && !in_camp(run, place) &&
        !is_shunned(run, place))
      nearest.offer({Job::Kind::dismantle, place});
  }
  return nearest.job;
}

std::optional<Job> AllyPlan::explore(const Run& run, Vec3 from, Vec3 towards) const {
  constexpr float metres_a_door = 4;
  const std::array<int, most_rooms> doors = doors_from(run, run.layout.room_at(from));
  NearestJob nearest{towards};
  for (std::size_t door = 0; door < run.world.doors.size(); ++door) {
    const auto [first, second] = run.layout.passages[door].rooms;
    if (run.state.rooms[first.index()].open == run.state.rooms[second.index()].open) continue;
    const RoomId side = run.state.rooms[first.index()].open ? first : second;
    const Vec3 place = inside_door(run, DoorId{door}, side, 1.5F);
    if (!is_shunned(run, place))
      nearest.offer({Job::Kind::open_door, place, DoorId{door}},
                    metres_a_door * static_cast<float>(doors[side.index()]));
  }
  return nearest.job;
}

Job AllyPlan::lead(const Run& run, const Outlook& outlook) {
  const State& state = run.state;
  const Vec3 feet = outlook.self.mover.position;
  if (leaving_ || !camp_) return {Job::Kind::use, run.layout.teleporter.at};
  const Spot& lever = *run.layout[camp_].lever;
  const Vec3 hearth = lever.at + forward_of(lever.yaw) * camp_offset_metres;
  if (scouting_) return explore(run, feet, feet).value_or(Job{Job::Kind::guard, feet});
  if (!state.rooms[camp_.index()].open)
    return explore(run, feet, hearth).value_or(Job{Job::Kind::guard, feet});

  const bool pulled = state.rooms[camp_.index()].lever_pulled;
  if (!pulled && state.scrap >= run.manual.run.scrap.for_lever[stage_of(state)] && in_camp(run, feet) &&
      !turret_to_build(run, outlook))
    return {Job::Kind::use, lever.at};

  return {Job::Kind::guard, hearth};
}

Job AllyPlan::choose_job(const Run& run, const Outlook& outlook) {
  const Vec3 feet = outlook.self.mover.position;
  const bool with_person = run.has_person();
  const bool leads = &outlook.self == &outlook.leader && !with_person;
  const bool arena = run.state.phase == Phase::arena;
  if (leads && !arena) choose_camp(run, outlook.leader);

  NearestJob patient{feet};
  for (const Character& ally : run.world.characters) {
    if (ally.downed() && (!ally.revive.partner || ally.revive.partner == run.world.id_of(outlook.self)))
      patient.offer({Job::Kind::revive, ally.mover.position, run.world.id_of(ally)});
  }
  if (patient.job) return *patient.job;
  if (const std::optional<Job> job = tend_turrets(run, outlook)) return *job;

  const bool settled = outlook.calm_seconds >= settled_seconds && !run.frenzy();
  if (settled || arena) {
    if (const std::optional<Job> job = forage(run, outlook, leads ? 1 : 0)) return *job;
  }
  if (const std::optional<Job> job = settled && !with_person ? pack_up(run, outlook) : std::nullopt)
    return *job;
  if (!leads) return {Job::Kind::guard, outlook.leader.mover.position};
  if (settled && !arena) return lead(run, outlook);

  NearestJob cover{feet, arena ? std::numeric_limits<float>::max() : forage_metres};
  for (const Emplacement& turret : run.state.turrets) cover.offer({Job::Kind::guard, turret.at});
  return cover.job.value_or(Job{Job::Kind::guard, feet});
}

}  // namespace shackle::factory
