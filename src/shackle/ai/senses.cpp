#include "shackle/ai/senses.hpp"

namespace shackle::ai {
namespace {

constexpr float wall_gap_metres = 0.5F;

const Subject* nearest_sensed(const Observer& observer, std::span<const Subject> subjects,
                              const Subject* known, const SenseSettings& settings, const Space& space) {
  const Subject* best = nullptr;
  float least = std::numeric_limits<float>::max();
  for (const Subject& subject : subjects) {
    const bool same = known != nullptr && known->id == subject.id;
    const float metres = glm::distance(observer.eye, subject.position) * (same ? settings.loyalty_share : 1);
    if (metres >= least || !(touches(observer, subject.position, settings, space) ||
                             sees(observer, subject.position, settings, space)))
      continue;
    least = metres;
    best = &subject;
  }
  return best;
}

}  // namespace

bool sees(const Observer& observer, Vec3 point, const SenseSettings& settings, const Space& space) {
  const Vec3 offset = point - observer.eye;
  return length_squared(offset) <= square(settings.sight_metres) &&
         std::abs(wrap_degrees(yaw_of(offset) - observer.yaw)) <= settings.sight_degrees / 2 &&
         space.sees(observer.eye, point);
}

bool touches(const Observer& observer, Vec3 point, const SenseSettings& settings, const Space& space) {
  return length_squared(point - observer.eye) <= square(settings.touch_metres) &&
         !space.ray(observer.eye, point, Blocks::movement);
}

float audibility(const Observer& observer, const Noise& noise, const SenseSettings& settings,
                 const Space& space) {
  const float carries = noise.loudness * settings.hearing;
  const float metres = glm::distance(observer.eye, noise.position);
  if (metres > carries || space.sees(observer.eye, noise.position)) return carries - metres;
  return carries * settings.muffled_share - metres;
}

Vec3 predict(const Subject& lost, const SenseSettings& settings, const Space& space) {
  const Vec3 way = flattened(lost.velocity) * settings.lead_seconds;
  const Hit wall = space.ray(lost.position, lost.position + way, Blocks::movement);
  if (!wall) return lost.position + way;
  return approach(lost.position + way * wall.fraction, lost.position, wall_gap_metres);
}

void perceive(const Observer& observer, std::span<const Subject> subjects, std::span<const Noise> noises,
              const SenseSettings& settings, const Space& space, const SenseKeys& keys, Blackboard& board) {
  const Subject* const known = board.find<Subject>(keys.target);
  const Subject* const sensed = nearest_sensed(observer, subjects, known, settings, space);
  if (sensed != nullptr) {
    board.set(keys.target, *sensed, to_ticks(settings.memory_seconds));
    board.forget(keys.guess);
    board.forget(keys.noise);
  } else if (known != nullptr && board.has(keys.in_sight)) {
    board.set(keys.guess, predict(*known, settings, space), to_ticks(settings.guess_seconds));
  }
  board.set_flag(keys.in_sight, sensed != nullptr);
  if (sensed != nullptr) return;

  float loudest = 0;
  for (const Noise& noise : noises) {
    const float margin = audibility(observer, noise, settings, space);
    if (margin <= loudest) continue;
    loudest = margin;
    board.set(keys.noise, noise.position, to_ticks(settings.noise_seconds));
  }
}

}  // namespace shackle::ai
