#include "shackle/render/effects.hpp"

#include <algorithm>

#include "shackle/render/channels.hpp"
#include "shackle/render/ease.hpp"

namespace shackle::render {
namespace {

constexpr float flash_seconds = 0.055F;
/// A spark is as long as it flies in this time.
constexpr float spark_seconds = 0.03F;

template <class T>
void push_bounded(std::deque<T>& list, std::size_t most, const T& value) {
  if (list.size() == most) list.pop_front();
  list.push_back(value);
}

Vec3 any_direction(Random& random) {
  const float yaw = random.uniform(-180, 180);
  const float height = random.uniform(-1, 1);
  return forward_of(yaw) * std::sqrt(1 - square(height)) + up * height;
}

}  // namespace

void Effects::advance(float seconds) {
  const auto age = [&](auto& list) {
    for (auto& effect : list) effect.age += seconds;
    std::erase_if(list, [](const auto& effect) { return effect.age >= effect.seconds; });
  };
  age(motes_);
  age(tracers_);
  age(flashes_);
}

void Effects::add_bursts(const Bursts& bursts, Vec3 position, Vec3 normal, Colour surface, Vec3 drift) {
  for (const Burst& burst : bursts) {
    for (int count = 0; count < burst.count; ++count) {
      Vec3 way = normalized_or(normal + any_direction(random_) * burst.scatter, up);
      if (glm::dot(way, normal) < 0) way = glm::reflect(way, normal);
      Speck speck{burst, {position + normal * (burst.radius.x / 2), way * burst.speed}};
      speck.start.velocity *= random_.uniform(0.3F, 1);
      speck.burst.radius *= random_.uniform(0.75F, 1.15F);
      speck.burst.colour = mix_colours(burst.colour, surface, burst.surface_share);
      speck.drift = drift;
      speck.spin = random_.uniform(0, 360);
      push_bounded(motes_, most_motes, {speck, burst.seconds * random_.uniform(0.65F, 1)});
    }
  }
}

void Effects::shift_motes(Vec3 by) {
  for (Aging<Speck>& mote : motes_) mote.what.start.position += by;
}

void Effects::add_tracer(const Tracer& tracer) {
  const float lingering = tracer.trail ? settings_->trail_seconds : 0;
  push_bounded(tracers_, most_tracers, {tracer, tracer.flight_seconds + lingering});
}

void Effects::add_light(Vec3 position, float radius, float intensity, float seconds) {
  push_bounded(flashes_, most_flashes, {{position, radius, settings_->fire_colour, intensity}, seconds});
}

void Effects::add_muzzle_flash(Vec3 muzzle, Vec3 direction, float size) {
  const auto flame = [&](Mote mote, Vec3 position, Vec3 velocity, float radius) {
    Burst burst;
    burst.mote = mote;
    burst.drag = 60;
    burst.radius = Vec2{radius};
    burst.colour = settings_->fire_colour;
    push_bounded(motes_, most_motes, {{burst, {position, velocity}}, flash_seconds});
  };
  for (const float along : {0.15F, 0.5F, 0.8F}) {
    flame(Mote::glow, muzzle + direction * (size * along), Vec3{0}, size * 0.5F * (1.05F - along));
  }
  for (int ray = 0; ray < 4; ++ray) {
    const Vec3 reach = (direction * 0.6F + any_direction(random_) * 0.55F) * size;
    flame(Mote::spark, muzzle + reach, reach / spark_seconds, size * 0.04F);
  }
  add_light(muzzle + direction * size, 5, 1.6F, flash_seconds);
  add_bursts(settings_->muzzle, muzzle, direction);
}

void Effects::show(Scene& scene) const {
  for (const auto& [speck, seconds, age] : motes_) {
    const Burst& burst = speck.burst;
    const float spent = age / seconds;
    const float slowed = ease_share(burst.drag, age);
    const Vec3 position = speck.start.position + speck.drift * age +
                          speck.start.velocity * (slowed / burst.drag) -
                          up * (burst.gravity * square(age) / 2);
    const float radius = glm::mix(burst.radius.x, burst.radius.y, std::sqrt(spent));
    const Colour colour = burst.colour.faded(1 - square(spent));
    if (burst.mote == Mote::spark) {
      const Vec3 velocity = speck.start.velocity * (1 - slowed) - up * (burst.gravity * age);
      scene.streaks.push_back({position - velocity * spark_seconds, position, 2 * radius, colour});
    } else {
      const Blend blend = burst.mote == Mote::glow ? Blend::additive : Blend::soft;
      scene.particles.push_back({position, radius, colour, blend, speck.spin + 25 * age});
    }
  }
  for (const auto& [tracer, seconds, age] : tracers_) show_tracer(tracer, age, scene);
  // Gunfire lights a whole room many times a second.
  if (scene.reduced_motion) return;
  for (const auto& [light, seconds, age] : flashes_) {
    scene.lights.push_back(light);
    scene.lights.back().intensity *= 1 - age / seconds;
  }
}

void Effects::show_tracer(const Tracer& tracer, float age, Scene& scene) const {
  const auto point = [&](float time) {
    const float joined = fraction_between(0, tracer.flight_seconds, time);
    return tracer.start.after(std::min(time, tracer.flight_seconds), tracer.gravity).position +
           (tracer.muzzle - tracer.start.position) * (1 - joined);
  };
  if (age < tracer.flight_seconds) {
    const float length_seconds = settings_->tracer_metres / glm::length(tracer.start.velocity);
    scene.streaks.push_back({point(age), point(age + length_seconds), 0.03F, settings_->fire_colour});
  }
  if (!tracer.trail) return;

  const float oldest = std::max(0.0F, age - settings_->trail_seconds);
  const float piece_seconds = (std::min(age, tracer.flight_seconds) - oldest) / trail_pieces;
  for (int piece = 0; piece < trail_pieces && piece_seconds > 0; ++piece) {
    // A streak fades to its tail, so each piece starts half way along the one before.
    const float head = oldest + piece_seconds * static_cast<float>(piece + 1);
    const float faded = (age - head) / settings_->trail_seconds;
    scene.streaks.push_back({point(std::max(oldest, head - 2 * piece_seconds)), point(head),
                             0.03F + 0.07F * faded, settings_->trail_colour.faded(1 - faded)});
  }
}

}  // namespace shackle::render
