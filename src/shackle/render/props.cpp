#include "shackle/render/props.hpp"

#include <algorithm>

namespace shackle::render {
namespace {

constexpr int smoke_puffs = 16;
/// How far to either side of its edge a cloud seen from outside turns into a veil.
constexpr float veil_metres = 0.7F;
/// Spreads any number of points evenly around an axis.
constexpr float golden_degrees = 137.508F;

Colour shaded(Colour colour, float light) {
  const auto channel = [&](std::uint8_t value) {
    return static_cast<std::uint8_t>(static_cast<float>(value) * light);
  };
  return {channel(colour.red), channel(colour.green), channel(colour.blue), colour.alpha};
}

}  // namespace

void show_loot(const WorldView& view, const Staging& staging, Scene& scene) {
  const LootLook& look = staging.loot;
  for (const auto& [handle, ground] : view.items) {
    if (scene.cutaway && ground.position.y > scene.cutaway->height) continue;
    if (scene.darkness && !scene.darkness->shows(map_point(ground.position))) continue;
    const Item& item = view.tables().items[ground.stack.item];
    const ModelId model = staging.model_of(item);
    const Box& bounds = staging.bounds[model.index()];
    const Vec3 size = bounds.size();
    const float least = scene.cutaway ? look.overhead_metres : look.least_metres;
    const float scale = std::max(1.0F, least / std::max({size.x, size.y, size.z}));
    const float beat = std::sin(view.tick * tick_seconds * 2.2F + static_cast<float>(handle.index));
    const Vec3 middle = ground.position + up * (look.hover_metres * (1 + 0.2F * beat) + size.y * scale / 2);
    // A gun leans over, to show its outline from above as well as from the side.
    Mat3 rotation = rotation_of(ground.yaw, 0, item.weapon ? 35.0F : 0.0F);
    // From above, a gun lies on its side, and everything else turns its face up to the camera.
    if (scene.cutaway)
      rotation =
          item.weapon ? rotation_of(ground.yaw, 0, 80) : rotation_of(0, scene.camera.pitch + 12, 9 * beat);
    const Transform placed{middle - rotation * bounds.centre() * scale, rotation};
    scene.instances.push_back({model, placed, Vec3{scale}, {}, 0.06F + 0.03F * beat});
    if (scene.cutaway) {
      scene.instances.back().glow += staging.marks.figure_glow;
      const Colour light = look.colours[item.category()].faded(0.5F + 0.1F * beat);
      scene.marks.push_back({ground.position, look.overhead_metres, light, 0, Emblem::pool});
      continue;
    }

    const float distance = glm::distance(middle, scene.camera.position);
    const float strength = fraction_between(look.beacon_metres, look.beacon_metres * 0.6F, distance);
    if (strength == 0) continue;
    const Colour colour = look.colours[item.category()];
    const float height = item.category() == Category::ammo ? 0.5F : 1.1F;
    scene.particles.push_back(
        {ground.position + up * look.hover_metres, 0.34F, colour.faded(0.22F * strength), Blend::additive});
    scene.streaks.push_back({middle + up * height, middle, 0.035F, colour.faded(0.4F * strength)});
  }
}

void show_grenades(const WorldView& view, const Staging& staging, Scene& scene) {
  for (const SeenGrenade& grenade : view.grenades) {
    const Item& item = view.tables().items[grenade.item];
    // It tumbles by where it is, and so stops when it comes to rest.
    const Vec3 position = grenade.position;
    const Mat3 tumble = rotation_of(70 * position.x, 110 * (position.x + position.z), 90);
    scene.instances.push_back({staging.model_of(item), {position, tumble}, Vec3{1.3F}});
    if (item.throwable && item.throwable->blast_damage > 0) {
      const float blink = scene.reduced_motion ? 1 : square(std::sin(view.tick * tick_seconds * 12));
      const Colour warning = staging.loot.colours[Category::throwable].faded(blink);
      scene.particles.push_back({position + up * 0.08F, 0.22F, warning, Blend::additive});
    }
  }
}

void show_smoke(const Smoke& smoke, float tick, Colour colour, float clear_metres, Scene& scene) {
  const float radius = smoke.radius_at(tick);
  if (radius <= 0) return;
  const float age = (tick - static_cast<float>(smoke.start)) * tick_seconds;
  const Colour cloud = colour.faded(fraction_between(0, 0.3F, radius / smoke.radius));

  // From inside, most puffs are behind the camera, and the rest would each fill the screen. One veil takes
  // their place. It is twice as far as it should seem, because the renderer brings a large puff half way in.
  const Camera& camera = scene.camera;
  const float depth = radius - glm::distance(camera.position, smoke.centre);
  if (depth > -veil_metres) {
    const float metres = 2 * clear_metres;
    scene.particles.push_back({camera.position + direction_of(camera.yaw, camera.pitch) * metres, 7 * metres,
                               cloud.faded(1 + depth / veil_metres), Blend::soft, 4 * age});
  }
  if (depth >= veil_metres) return;

  // A puff is solid only towards its middle, so each is wider than what it has to hide.
  const Colour billow = cloud.faded(1 - depth / veil_metres);
  scene.particles.push_back({smoke.centre, radius * 1.55F, shaded(billow, 0.8F), Blend::soft, 4 * age});
  for (int puff = 0; puff < smoke_puffs; ++puff) {
    const auto index = static_cast<float>(puff);
    const float height = glm::mix(-0.1F, 0.95F, index / smoke_puffs);
    const Vec3 way =
        forward_of(golden_degrees * index + 5 * age) * std::sqrt(1 - square(height)) + up * height;
    const float swell = 0.8F + 0.05F * std::sin(age * 0.9F + index * 2);
    const float light = 0.84F + 0.1F * height + 0.06F * std::sin(index * 5);
    scene.particles.push_back({smoke.centre + way * (radius * 0.75F), radius * swell, shaded(billow, light),
                               Blend::soft, golden_degrees * index + (puff % 2 == 0 ? 7.0F : -7.0F) * age});
  }
}

}  // namespace shackle::render
