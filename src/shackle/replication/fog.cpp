#include "shackle/replication/fog.hpp"

#include <algorithm>

#include "shackle/gameplay/outline.hpp"

namespace shackle {
namespace {

constexpr float glance_metres = 40;
constexpr Tick usual_survey_ticks = 8;
constexpr Tick crowd_survey_ticks = 12;
/// A clear line is the costliest to follow, so a survey passes over one who will outlast this many more.
constexpr Tick surveys_to_outlast = 2;
/// A client predicts this much further ahead than its ping alone: a frame, and a margin for its commands.
constexpr Tick command_lead_ticks = 4;
/// Eyes that are only guessed at need not find every chink.
constexpr float guessed_opening_metres = 1;
/// In a crowd, one look in so many at a distant enemy searches for chinks.
constexpr std::size_t looks_a_search = 8;
constexpr std::size_t outlines_a_batch = 64;
constexpr std::size_t lookouts_a_batch = 8;

}  // namespace

Fog::Fog(const World& world)
    : world_(world),
      space_(world.space()),
      sight_(space_, {}, 0, 0),
      space_ahead_(space_),
      sight_ahead_(sight_),
      lookouts_(world.characters.size()),
      quarries_(lookouts_.size()),
      outlines_(lookouts_.size()) {
  for (std::size_t seat = 0; seat < lookouts_.size(); ++seat) along_x_.emplace_back(seat);
}

void Fog::Lookout::forget_the_lost(Tick now) {
  known.each([&](ActorId target) {
    if (now >= known_until[target.index()]) known.remove(target);
  });
}

void Fog::post(ActorId actor) {
  if (std::exchange(posted_tick_, world_.tick) != world_.tick) posted_.clear();
  Lookout& lookout = lookouts_[actor.index()];
  if (std::exchange(lookout.posted, world_.tick) == world_.tick) return;
  posted_.push_back(actor);
  lookout.known_until.resize(lookouts_.size(), never);
  lookout.memories.resize(lookouts_.size());
  lookout.ridges.resize(lookouts_.size());
}

void Fog::note_hit(ActorId target, ActorId attacker) {
  if (crowded() && target && attacker) lookouts_[target.index()].attackers.add(attacker);
}

void Fog::look(const Workers& workers) {
  if (posted_tick_ != world_.tick) posted_.clear();
  take_stock();
  if (posted_.empty()) return;
  survey_those_due(workers);
  if (crowded()) return;
  outline_everyone(Look::glance, workers);
  std::ranges::sort(along_x_, {}, [&](ActorId actor) { return quarries_[actor.index()].position.x; });
  workers.each(posted_.size(), 4 * lookouts_a_batch, [this](std::size_t index) { glance(posted_[index]); });
}

void Fog::look_between_snapshots(const Workers& workers) {
  if (posted_tick_ != world_.tick - 1) return;
  take_stock();
  survey_those_due(workers);
}

void Fog::take_stock() {
  std::vector<Smoke> smokes;
  world_.smokes.each([&](Handle<Smoke>, const Smoke& smoke) { smokes.push_back(smoke); });
  const auto now = static_cast<float>(world_.tick);
  const float longest_lead = world_.tables.fog.longest_ping_ms / 1000 * ticks_per_second +
                             static_cast<float>(world_.tables.match.interpolation_ticks() +
                                                command_lead_ticks + wait_of(Look::survey));
  doors_ahead_ = world_.doors;
  space_ = world_.space();
  space_ahead_ = {world_.collision, doors_ahead_, world_.tick};
  sight_ = {space_, smokes, now, now};
  sight_ahead_ = {space_ahead_, smokes, now, now + longest_lead};
  if (posted_.empty()) return;
  open_doors_that_may_open();
  std::ranges::transform(world_.characters, quarries_.begin(), [](const Character& character) {
    return Quarry{character.mover.position, character.team, character.alive(),
                  character.mover.move == Move::ride};
  });
}

// A client draws a door at its own present, which is ahead of the figures behind it. So by the time that the
// server knows of a door's opening, it is too late to send them.
void Fog::open_doors_that_may_open() {
  constexpr DoorState wide_open{.open = true};
  constexpr float approach_seconds = 0.2F;
  for (DoorState& door : doors_ahead_) {
    if (door.moving(world_.tick)) door = wide_open;
  }
  for (const Character& character : world_.characters) {
    if (!character.on_foot()) continue;
    const Vec3 eye = eye_position(character.mover, world_.tables.body);
    const float reach = world_.tables.use.reach + glm::length(character.mover.velocity) * approach_seconds;
    world_.collision.each_door_in(Box::around(eye, Vec3{reach}), [&](DoorId door) {
      const Vec3 way = world_.collision.doorway(door).nearest_to(eye) - eye;
      if (glm::length(way) <= reach && glm::dot(way, forward_of(character.yaw)) >= 0)
        doors_ahead_[door.index()] = wide_open;
    });
  }
}

Tick Fog::survey_ticks() const { return crowded() ? crowd_survey_ticks : usual_survey_ticks; }

Tick Fog::wait_of(Look look) const {
  const Tick snapshot_ticks = world_.tables.match.ticks_per_snapshot();
  // A survey is made up to a snapshot before the first one that uses it.
  return look == Look::glance ? snapshot_ticks : survey_ticks() + snapshot_ticks - 1;
}

void Fog::outline_everyone(Look look, const Workers& workers) {
  workers.each(outlines_.size(), outlines_a_batch, [this, look](std::size_t seat) {
    if (!quarries_[seat].riding && (quarries_[seat].alive || look == Look::survey))
      outlines_[seat] = outline(world_.characters[seat], look);
  });
}

Box Fog::outline(const Character& target, Look look) const {
  const Tables& tables = world_.tables;
  const Tick snapshot_ticks = tables.match.ticks_per_snapshot();
  // Others are shown as of a snapshot's own tick, so they need only last until the next, or the one after a
  // loss.
  Vec3 motion = target.mover.velocity * to_seconds(wait_of(look) + snapshot_ticks);
  float slack_metres = 0;
  if (target.standing()) {
    slack_metres = tables.movement.acceleration * square(to_seconds(wait_of(look))) / 2;
    if (target.mover.grounded)
      motion.y = jump_speed(tables.body, tables.movement) * to_seconds(snapshot_ticks);
  }
  return outline_of(pose_of(target, tables), tables.body, space_ahead_, motion, slack_metres);
}

Fog::Gaze Fog::gaze_of(ActorId actor, Look look) const {
  const Tables& tables = world_.tables;
  const float ping_seconds =
      std::min(lookouts_[actor.index()].ping_seconds, tables.fog.longest_ping_ms / 1000);
  const float lead_seconds =
      ping_seconds + to_seconds(tables.match.interpolation_ticks() + command_lead_ticks + wait_of(look));
  // What a guessed eye has seen is kept until the real one can have got there.
  return {eye_position(world_[actor].mover, tables.body),
          LookAhead{world_[actor], lead_seconds, tables, space_ahead_},
          wait_of(Look::survey) + to_ticks(std::max(tables.fog.linger_seconds, lead_seconds))};
}

void Fog::survey_those_due(const Workers& workers) {
  due_.clear();
  for (const ActorId actor : posted_) {
    if (world_.tick >= lookouts_[actor.index()].next_survey) due_.push_back(actor);
  }
  if (due_.empty()) return;
  outline_everyone(Look::survey, workers);
  // Neighbours look past the same brushes, which are then in the cache.
  std::ranges::sort(due_, {}, [&](ActorId actor) {
    const Vec3 position = quarries_[actor.index()].position;
    return std::pair{static_cast<int>(position.x / 128), position.z};
  });
  workers.each(due_.size(), lookouts_a_batch, [this](std::size_t index) { survey(due_[index]); });
}

std::size_t Fog::turns_at(float distance_squared) const {
  const FogSettings& settings = world_.tables.fog;
  if (!crowded() || distance_squared <= square(settings.crowd_near_metres)) return 1;
  const bool very_far = distance_squared > square(2 * settings.crowd_near_metres);
  return static_cast<std::size_t>(very_far ? 2 * settings.crowd_turns : settings.crowd_turns);
}

ActorSet Fog::shortlist(ActorId actor, const Gaze& gaze) {
  const FogSettings& settings = world_.tables.fog;
  Lookout& lookout = lookouts_[actor.index()];
  const Quarry self = quarries_[actor.index()];
  const Skyline& hills = skyline();
  const float glanced_squared = crowded() ? -1 : square(glance_metres);
  const float range_squared = square(settings.range_metres + settings.swerve_metres);
  const float near_squared = crowded() ? std::min(square(settings.crowd_near_metres), range_squared) : -1;
  const auto turns = static_cast<std::size_t>(crowded() ? settings.crowd_turns : 1);
  ActorSet listed;
  const auto consider = [&](std::size_t seat, float distance_squared) {
    const Quarry& target = quarries_[seat];
    if (target.team == self.team || target.riding || (target.alive && distance_squared <= glanced_squared) ||
        (lookout.known.has(ActorId{seat}) &&
         lookout.known_until[seat] >
             world_.tick +
                 (surveys_to_outlast + static_cast<Tick>(turns_at(distance_squared))) * survey_ticks()) ||
        hills.hides(gaze.ahead.bounds(), outlines_[seat], lookout.ridges[seat]))
      return;
    listed.add(ActorId{seat});
    __builtin_prefetch(&lookout.memories[seat]);
  };
  for (std::size_t seat = lookout.surveys % turns; seat < quarries_.size(); seat += turns) {
    const float distance_squared = length_squared(quarries_[seat].position - self.position);
    if (distance_squared > near_squared && distance_squared <= range_squared &&
        (turns_at(distance_squared) == turns || (lookout.surveys + seat) / turns % 2 == 0))
      consider(seat, distance_squared);
  }
  for (std::size_t seat = 0; near_squared > 0 && seat < quarries_.size(); ++seat) {
    const float distance_squared = length_squared(quarries_[seat].position - self.position);
    if (distance_squared <= near_squared) consider(seat, distance_squared);
  }
  lookout.attackers.each([&](ActorId attacker) {
    const float distance_squared = length_squared(quarries_[attacker.index()].position - self.position);
    if (distance_squared <= range_squared) consider(attacker.index(), distance_squared);
  });
  return listed;
}

void Fog::survey(ActorId actor) {
  Lookout& lookout = lookouts_[actor.index()];
  // Lookouts take turns, on the ticks just before snapshots.
  const Tick now = world_.tick;
  const Tick snapshot_ticks = world_.tables.match.ticks_per_snapshot();
  const Tick turn = (static_cast<Tick>(actor.index()) * snapshot_ticks + snapshot_ticks - 1) % survey_ticks();
  lookout.next_survey = now + survey_ticks() - (now + survey_ticks() - turn) % survey_ticks();

  const Gaze gaze = gaze_of(actor, Look::survey);
  const Vec3 here = quarries_[actor.index()].position;
  const ActorSet listed = shortlist(actor, gaze);
  listed.each([&](ActorId target) { lookout.memories[target.index()].prefetch_brushes(); });
  listed.each([&](ActorId target) { lookout.memories[target.index()].prefetch_faces(); });
  listed.each([&](ActorId target) {
    const std::size_t seat = target.index();
    const float distance_squared = length_squared(quarries_[seat].position - here);
    const bool near = distance_squared <= square(glance_metres);
    const std::size_t turns = turns_at(distance_squared);
    const bool searches = near || !crowded() || lookout.attackers.has(target) ||
                          (lookout.surveys / turns + seat) % looks_a_search == 0;
    SightMemory& memory = lookout.memories[seat];
    // One who waits its turn is late in any case, so looking ahead would not help.
    const bool seen = !searches   ? glimpses(gaze, outlines_[seat], turns == 1, memory)
                      : turns > 1 ? sight_.sees(gaze.eye, outlines_[seat], memory)
                                  : will_see(gaze, outlines_[seat], near, memory);
    if (!seen) return;
    lookout.known_until[seat] = now + gaze.kept_ticks + static_cast<Tick>(turns) * survey_ticks();
    lookout.known.add(target);
  });
  ++lookout.surveys;
  lookout.attackers = {};
  lookout.forget_the_lost(now);
}

void Fog::glance(ActorId actor) {
  const FogSettings& settings = world_.tables.fog;
  Lookout& lookout = lookouts_[actor.index()];
  const Tick now = world_.tick;
  lookout.forget_the_lost(now);

  const Quarry self = quarries_[actor.index()];
  const float reach = std::min(glance_metres, settings.range_metres + settings.swerve_metres);
  const auto x_of = [&](ActorId other) { return quarries_[other.index()].position.x; };
  // One who is known already is looked for only as often as in a survey.
  const bool renewing = lookout.next_survey - now > survey_ticks() - world_.tables.match.ticks_per_snapshot();
  std::optional<Gaze> gaze;
  for (auto other = std::ranges::lower_bound(along_x_, self.position.x - reach, {}, x_of);
       other != along_x_.end() && x_of(*other) <= self.position.x + reach; ++other) {
    const std::size_t seat = other->index();
    const Quarry& target = quarries_[seat];
    if (length_squared(target.position - self.position) > square(reach) || target.team == self.team ||
        !target.alive || target.riding || (lookout.known.has(*other) && !renewing))
      continue;
    if (!gaze) gaze = gaze_of(actor, Look::glance);
    if (!will_see(*gaze, outlines_[seat], true, lookout.memories[seat])) continue;
    lookout.known_until[seat] = std::max(lookout.known_until[seat], now + gaze->kept_ticks);
    lookout.known.add(*other);
  }
}

bool Fog::glimpses(const Gaze& gaze, const Box& outline, bool ahead, SightMemory& memory) const {
  const Vec3 top = at_height(map_point(outline.centre()), outline.max.y);
  PointLanes eyes = PointLanes::all(gaze.eye);
  PointLanes points = PointLanes::all(top);
  points.set(1, memory.clear_point_of(outline));
  if (!ahead) return sight_.first_seen(eyes, points, 0b11, memory).has_value();
  const LookAhead::Eyes guesses = gaze.ahead.towards(top);
  const Vec3 aside = normalized_or(glm::cross(top - gaze.eye, up)) * outline.size() / 2.0F;
  eyes.set(0, guesses[0]);
  for (const auto& [lane, side] : {std::pair{2U, -1.0F}, {3U, 1.0F}}) {
    eyes.set(lane, guesses[lane - 1]);
    points.set(lane, top + aside * side);
  }
  return sight_ahead_.first_seen(eyes, points, 0b1111, memory).has_value();
}

bool Fog::will_see(const Gaze& gaze, const Box& outline, bool near, SightMemory& memory) const {
  if (sight_.sees(gaze.eye, outline, memory)) return true;
  const LookAhead::Eyes guesses = gaze.ahead.towards(outline.centre());
  if (near) {
    return std::ranges::any_of(guesses, [&](Vec3 guess) {
      return sight_ahead_.sees(guess, outline, memory, guessed_opening_metres);
    });
  }
  // Most pairs are far apart, where a step sweeps the view across a whole figure: its shoulders will do.
  const Vec3 aside = normalized_or(glm::cross(outline.centre() - gaze.eye, up)) * outline.size() / 2.0F;
  const Vec3 top = at_height(map_point(outline.centre()), outline.max.y);
  PointLanes eyes;
  for (std::size_t lane = 0; lane < guesses.size(); ++lane) eyes.set(lane, guesses[lane]);
  const LaneSet lanes = (1U << guesses.size()) - 1;
  return sight_ahead_.first_seen(eyes, PointLanes::all(top + aside), lanes, memory) ||
         sight_ahead_.first_seen(eyes, PointLanes::all(top - aside), lanes, memory);
}

}  // namespace shackle
