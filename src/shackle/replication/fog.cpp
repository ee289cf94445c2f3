#include "shackle/replication/fog.hpp"

#include "shackle/replication/protocol.hpp"

namespace shackle {
namespace {

constexpr float glance_metres = 40;
constexpr Tick snapshots_per_survey = 4;
constexpr Tick survey_ticks = snapshots_per_survey * ticks_per_snapshot;
/// A client predicts this much further ahead than its ping alone: a frame, and a margin for its commands.
constexpr Tick command_lead_ticks = 4;
/// Others are shown as of a snapshot's own tick, so they need only last until the next, or the one after a
/// loss.
constexpr Tick figure_lead_ticks = 2 * ticks_per_snapshot;
/// Eyes that are only guessed at need not find every chink.
constexpr float guessed_opening_metres = 1;

}  // namespace

Fog::Fog(const World& world)
    : world_(world),
      space_(world.space()),
      sight_(space_, {}, 0, 0),
      space_ahead_(space_),
      sight_ahead_(sight_),
      lookouts_(world.characters.size()) {}

void Fog::refresh() {
  std::vector<Smoke> smokes;
  world_.smokes.each([&](Handle<Smoke>, const Smoke& smoke) { smokes.push_back(smoke); });
  const auto now = static_cast<float>(world_.tick);
  const float longest_lead = world_.tables.fog.longest_ping_ms / 1000 * ticks_per_second +
                             interpolation_ticks + command_lead_ticks + survey_ticks;
  doors_ahead_ = world_.doors;
  doors_foreseen_ = false;
  space_ = world_.space();
  space_ahead_ = {world_.collision, doors_ahead_, world_.tick};
  sight_ = {space_, smokes, now, now};
  sight_ahead_ = {space_ahead_, smokes, now, now + longest_lead};
  outlines_.assign(world_.characters.size(), {});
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

void Fog::reveal(ActorId lookout, std::vector<bool>& known) {
  if (!std::exchange(doors_foreseen_, true)) open_doors_that_may_open();
  if (std::exchange(lookouts_[lookout.index()].looked, world_.tick) != world_.tick) look_around(lookout);
  const std::vector<Pair>& pairs = lookouts_[lookout.index()].pairs;
  for (std::size_t target = 0; target < pairs.size(); ++target) {
    if (world_.tick < pairs[target].known_until) known[target] = true;
  }
}

void Fog::look_around(ActorId actor) {
  const FogSettings& settings = world_.tables.fog;
  const Character& character = world_[actor];
  Lookout& lookout = lookouts_[actor.index()];
  lookout.pairs.resize(world_.characters.size());
  const Tick now = world_.tick;
  const bool its_turn =
      (now / ticks_per_snapshot + static_cast<Tick>(actor.index())) % snapshots_per_survey == 0;
  const bool surveying = its_turn || now - lookout.surveyed >= survey_ticks;
  if (surveying) lookout.surveyed = now;

  const Vec3 eye = eye_position(character.mover, world_.tables.body);
  const float ping_seconds = std::min(lookout.ping_seconds, settings.longest_ping_ms / 1000);
  std::array<std::optional<LookAhead>, 2> aheads;
  for (const Character& target : world_.characters) {
    if (target.team == character.team || target.mover.move == Move::ride) continue;
    Pair& pair = lookout.pairs[world_.id_of(target).index()];
    const float distance = glm::distance(character.mover.position, target.mover.position);
    const Look look = distance <= glance_metres && target.alive() ? Look::glance : Look::survey;
    const bool due = surveying || (look == Look::glance && now >= pair.known_until);
    if (!due || distance > settings.range_metres + settings.swerve_metres) continue;

    const Tick wait = look == Look::glance ? ticks_per_snapshot : survey_ticks;
    const float lead_seconds =
        ping_seconds + static_cast<float>(interpolation_ticks + command_lead_ticks + wait) * tick_seconds;
    std::optional<LookAhead>& ahead = aheads[static_cast<std::size_t>(look)];
    if (!ahead) ahead.emplace(character, lead_seconds, world_.tables, space_ahead_);
    // What a guessed eye has seen is kept until the real one can have got there.
    if (will_see(eye, *ahead, outline(target, look), look, pair.memory))
      pair.known_until = now + survey_ticks + to_ticks(std::max(settings.linger_seconds, lead_seconds));
  }
}

const Box& Fog::outline(const Character& target, Look look) {
  std::optional<Box>& outline = outlines_[world_.id_of(target).index()][static_cast<std::size_t>(look)];
  if (outline) return *outline;
  const Tables& tables = world_.tables;
  const Tick wait = look == Look::glance ? 0 : survey_ticks - ticks_per_snapshot;
  const float seconds = static_cast<float>(figure_lead_ticks + wait) * tick_seconds;
  Vec3 motion = target.mover.velocity * seconds;
  float slack_metres = 0;
  if (target.standing()) {
    const float unseen_seconds = static_cast<float>(ticks_per_snapshot + wait) * tick_seconds;
    slack_metres = tables.movement.acceleration * square(unseen_seconds) / 2;
    if (target.mover.grounded)
      motion.y = jump_speed(tables.body, tables.movement) * ticks_per_snapshot * tick_seconds;
  }
  return outline.emplace(
      outline_of(pose_of(target, tables), tables.body, space_ahead_, motion, slack_metres));
}

bool Fog::will_see(Vec3 eye, const LookAhead& ahead, const Box& outline, Look look,
                   SightMemory& memory) const {
  if (sight_.sees(eye, outline, memory)) return true;
  const LookAhead::Eyes guesses = ahead.towards(outline.centre());
  if (look == Look::glance) {
    return std::ranges::any_of(guesses, [&](Vec3 guess) {
      return sight_ahead_.sees(guess, outline, memory, guessed_opening_metres);
    });
  }
  // Most pairs are far apart, where a step sweeps the view across a whole figure: its shoulders will do.
  const Vec3 aside = normalized_or(glm::cross(outline.centre() - eye, up)) * outline.size() / 2.0F;
  const Vec3 top = at_height(map_point(outline.centre()), outline.max.y);
  return std::ranges::any_of(guesses, [&](Vec3 guess) {
    return sight_ahead_.sees(guess, top + aside, memory) || sight_ahead_.sees(guess, top - aside, memory);
  });
}

}  // namespace shackle
