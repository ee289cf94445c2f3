#include "shackle/modes/factory/view/world/fireworks.hpp"

namespace shackle::factory::world {
namespace {

constexpr float shard_seconds = 2.2F;
constexpr float shard_gravity = 16;
constexpr float tremor_seconds = 0.5F;
constexpr float tremor_metres = 28;
constexpr float bolt_piece_metres = 0.6F;
constexpr int most_bolt_pieces = 16;
constexpr float bolt_flickers_a_second = 24;
constexpr int most_rim_bursts = 28;

template <class List>
void push_within(List& list, std::size_t most, const typename List::value_type& value) {
  if (list.size() == most) list.pop_front();
  list.push_back(value);
}

render::Bursts scaled(render::Bursts bursts, float factor) {
  for (render::Burst& burst : bursts) {
    burst.speed *= factor;
    burst.radius *= factor;
  }
  return bursts;
}

Vec3 point_in(const Box& box, Random& random) {
  Vec3 point{0};
  for (int axis = 0; axis < 3; ++axis) point[axis] = random.uniform(box.min[axis], box.max[axis]);
  return point;
}

Vec3 jitter(float most, Random& random) { return point_in(Box::around(Vec3{0}, Vec3{most}), random); }

}  // namespace

void Fireworks::advance(float seconds) {
  motes_.advance(seconds);
  fumes_.advance(seconds);
  const auto age = [&](auto& list) {
    for (auto& lasting : list) lasting.age += seconds;
    std::erase_if(list, [](const auto& lasting) { return lasting.age >= lasting.seconds; });
  };
  age(bolts_);
  age(ripples_);
  age(flashes_);
  age(shards_);
  age(tremors_);
}

void Fireworks::start(const Spectacle& spectacle, const Occasion& occasion, audio::Cues& cues) {
  const float metres = occasion.radius > 0 ? occasion.radius : glm::distance(occasion.from, occasion.to);
  const float factor = spectacle.made_for_metres > 0 && metres > 0
                           ? std::clamp(metres / spectacle.made_for_metres, 0.4F, 2.5F)
                           : 1;
  motes_.add_bursts(scaled(spectacle.bursts, factor), occasion.to, up);
  motes_.add_bursts(scaled(spectacle.jet, factor), occasion.from, occasion.way);
  if (const std::optional<Beam>& beam = spectacle.beam)
    push_within(bolts_, most_of_a_kind, {{*beam, occasion.from, occasion.to, random_.next()}, beam->seconds});
  if (spectacle.ripple) start_ripple(*spectacle.ripple, occasion);
  if (const std::optional<Lamp>& light = spectacle.light) {
    const Vec3 at = occasion.from + occasion.way * std::min(light->radius / 5, 1.5F);
    push_within(flashes_, most_of_a_kind,
                {{at, light->radius * factor, light->colour, light->intensity}, spectacle.light_seconds});
  }
  if (spectacle.shake > 0)
    push_within(tremors_, most_of_a_kind, {{occasion.to, spectacle.shake}, tremor_seconds});
  if (!spectacle.sound.empty()) cues.sounds.push_back({spectacle.sound, occasion.from});
}

void Fireworks::start_ripple(const Ripple& ripple, const Occasion& occasion) {
  const float radius = occasion.radius > 0 ? occasion.radius : ripple.metres;
  push_within(ripples_, most_of_a_kind,
              {{occasion.floor, radius, ripple.colour, 0, render::Emblem::outline}, ripple.seconds});
  const int count = std::clamp(static_cast<int>(3 * radius), 8, most_rim_bursts);
  const float first = random_.uniform(0, 360);
  for (int index = 0; index < count; ++index) {
    const Vec3 outwards = forward_of(first + 360 * static_cast<float>(index) / static_cast<float>(count));
    const Vec3 at = occasion.floor + outwards * (radius * random_.uniform(0.6F, 0.9F));
    motes_.add_bursts(ripple.rim, at, glm::normalize(outwards + up * 0.6F));
  }
}

void Fireworks::give_off(const Aura& aura, const Box& body, float seconds, audio::Cues& cues, float pitch) {
  if (!aura.sound.empty()) cues.sounds.push_back({aura.sound, body.centre(), 1, pitch});
  if (random_.chance(aura.per_second * seconds)) fumes_.add_bursts(aura.bursts, point_in(body, random_), up);
}

void Fireworks::shatter(std::span<const render::Instance> parts, Vec3 middle, float floor) {
  for (const render::Instance& part : parts) {
    Shard shard{part, normalized_or(flattened(part.transform.position - middle)) * 2.0F + up * 4.0F};
    shard.velocity += jitter(1.6F, random_);
    shard.spin = jitter(420, random_);
    shard.floor = std::min(floor + 0.05F, part.transform.position.y);
    push_within(shards_, most_shards, {shard, shard_seconds * random_.uniform(0.7F, 1)});
  }
}

void Fireworks::show_bolt(const Lasting<Bolt>& bolt, render::Scene& scene) {
  const auto& [beam, from, to, seed] = bolt.what;
  const Colour colour = beam.colour.faded(1 - square(bolt.spent()));
  const int pieces =
      beam.jag_metres > 0
          ? std::clamp(static_cast<int>(glm::distance(from, to) / bolt_piece_metres), 2, most_bolt_pieces)
          : 1;
  const float flickers = scene.reduced_motion ? 0 : bolt.age * bolt_flickers_a_second;
  Random random{seed, "bolt", static_cast<std::uint64_t>(flickers)};
  for (int strand = 0; strand < beam.strands; ++strand) {
    const float width = beam.width / static_cast<float>(1 + strand);
    Vec3 tail = from;
    for (int piece = 1; piece <= pieces; ++piece) {
      const Vec3 head = glm::mix(from, to, static_cast<float>(piece) / static_cast<float>(pieces)) +
                        jitter(piece < pieces ? beam.jag_metres : 0, random);
      // A streak fades to its tail, so two that face each other make an even line.
      scene.streaks.push_back({tail, head, width, colour});
      scene.streaks.push_back({head, tail, width, colour});
      tail = head;
    }
  }
}

void Fireworks::show_shard(const Lasting<Shard>& shard, render::Scene& scene) {
  const auto& [part, velocity, spin, floor] = shard.what;
  const float drop = part.transform.position.y - floor;
  const float landing =
      (velocity.y + std::sqrt(square(velocity.y) + 2 * shard_gravity * drop)) / shard_gravity;
  const float flown = std::min(shard.age, landing);
  const Vec3 turned = spin * flown;
  render::Instance shown = part;
  shown.transform.position += velocity * flown - up * (shard_gravity * square(flown) / 2);
  shown.transform.rotation *= rotation_of(turned.x, turned.y, turned.z);
  shown.scale *= fraction_between(1, 0.7F, shard.spent());
  // Its lights go out.
  shown.tint = Colour::rgb(0x302824);
  shown.wash = fraction_between(0.2F, 1.2F, shard.age) * 0.9F;
  shown.glow = fraction_between(0.25F, 0, shard.age);
  scene.instances.push_back(shown);
}

void Fireworks::show(render::Scene& scene) const {
  motes_.show(scene);
  fumes_.show(scene);
  for (const Lasting<Bolt>& bolt : bolts_) show_bolt(bolt, scene);
  for (const Lasting<Shard>& shard : shards_) show_shard(shard, scene);
  for (const Lasting<render::Mark>& ripple : ripples_) {
    render::Mark& mark = scene.marks.emplace_back(ripple.what);
    mark.radius *= 1 - 0.8F * square(square(1 - ripple.spent()));
    mark.colour = mark.colour.faded(1 - square(ripple.spent()));
  }
  if (scene.reduced_motion) return;
  for (const Lasting<render::PointLight>& flash : flashes_)
    scene.lights.emplace_back(flash.what).intensity *= 1 - flash.spent();
  // A tremor only rolls the picture, which leaves the crosshair on its target.
  float roll = 0;
  for (const Lasting<Tremor>& tremor : tremors_) {
    const float near =
        fraction_between(tremor_metres, 0, glm::distance(tremor.what.at, scene.camera.position));
    roll += tremor.what.strength * square(near * (1 - tremor.spent())) * std::sin(tremor.age * 45);
  }
  scene.camera.roll += 3 * std::clamp(roll, -1.0F, 1.0F);
}

}  // namespace shackle::factory::world
