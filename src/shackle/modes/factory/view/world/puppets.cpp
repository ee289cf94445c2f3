#include "shackle/modes/factory/view/world/puppets.hpp"

#include "shackle/modes/factory/view/world/warnings.hpp"
#include "shackle/render/channels.hpp"
#include "shackle/render/ease.hpp"

namespace shackle::factory::world {
namespace {

/// Effects and entities come by different ways, and up to this far apart.
constexpr float remembered_seconds = 0.5F;
constexpr float effect_reach_metres = 2.5F;
constexpr float rising_seconds = 0.6F;
constexpr float full_flash_loss = 0.1F;
/// A body that is this near to the camera would hide the rest.
constexpr float crowding_metres = 0.45F;
constexpr float turret_crowding_metres = 2;
/// Slower than this, legs take shorter steps.
constexpr float full_pace_speed = 0.8F;
/// Nothing moves so fast: it was put there.
constexpr float leaping_speed = 90;

bool is_body(const Entity& entity) {
  return family_of(entity) == Family::enemy || family_of(entity) == Family::turret;
}

Puppet new_puppet(const Showing& showing, const Entity& entity) {
  Puppet puppet{entity, &showing.look_of(entity)};
  if (const EnemyKind* kind = showing.enemy_kind(entity)) puppet.scale = kind->height / puppet.look->height;
  puppet.floor = showing.floor_under(entity.position).y;
  // So that a crowd does not move as one.
  puppet.drives[Drive::time] = static_cast<float>(entity.serial % 61) * 0.37F;
  puppet.stride = glm::fract(puppet.drives[Drive::time]);
  return puppet;
}

/// Takes in an entity's new state. Returns whether a foot came down.
bool move_puppet(const Showing& showing, Puppet& puppet, const Entity& entity, float seconds) {
  const Entity before = std::exchange(puppet.entity, entity);
  puppet.unseen_seconds = 0;
  puppet.act_seconds = entity.act == before.act ? puppet.act_seconds + seconds : 0;
  render::ease(puppet.flash, 0.0F, 20, seconds);
  // By how much it lost, or a burn would keep it white.
  puppet.flash =
      std::min(puppet.flash + std::max(before.health - entity.health, 0.0F) / full_flash_loss, 1.0F);

  const Vec3 moved = entity.position - before.position;
  const float metres = glm::length(moved);
  if (metres > 0) puppet.floor = showing.floor_under(entity.position).y;
  if (seconds <= 0 || metres > leaping_speed * seconds) return false;
  render::ease(puppet.velocity, moved / seconds, is_body(entity) ? 14 : 60, seconds);
  puppet.flown_metres += metres;
  if (!puppet.look->gait) return false;
  const float stride = puppet.stride + metres / (puppet.look->gait->stride_metres * puppet.scale);
  const bool stepped = std::floor(2 * stride) != std::floor(2 * puppet.stride);
  puppet.stride = glm::fract(stride);
  return stepped;
}

void give_off_auras(const Showing& showing, const Puppet& puppet, float seconds, Fireworks& fireworks,
                    audio::Cues& cues) {
  const Entity& entity = puppet.entity;
  const auto give_off = [&](const Aura& aura, float pitch = 1) {
    const Vec3 half = Vec3{entity.radius, puppet.height() / 2, entity.radius} * 0.7F;
    const Box body =
        aura.at ? Box::around(entity.position + rotation_of(entity.yaw) * *aura.at * puppet.scale, Vec3{0})
                : Box::around(entity.position + up * (puppet.height() * 0.6F), half);
    fireworks.give_off(aura, body, seconds, cues, pitch);
  };
  if (puppet.look->aura) give_off(*puppet.look->aura);
  if (!is_body(entity)) return;
  const EnumArray<Condition, Aura>& auras = showing.looks.conditions;
  if (has_mark(entity, Mark::burning)) give_off(auras[Condition::burning]);
  if (has_mark(entity, Mark::chilled)) give_off(auras[Condition::chilled]);
  if (has_mark(entity, Mark::frenzied)) give_off(auras[Condition::frenzied]);
  const bool matters = family_of(entity) == Family::turret || has_mark(entity, Mark::boss);
  if (matters && entity.health < showing.looks.failing_health) give_off(auras[Condition::failing]);
  if (act_of(entity) == Act::rising) give_off(auras[Condition::rising]);
  if (act_of(entity) == Act::building) give_off(auras[Condition::building]);
  if (act_of(entity) == Act::overloading)
    give_off(auras[Condition::overloading], 1 + puppet.drives[Drive::overloading]);
}

bool crowds(const Puppet& puppet, Vec3 eye, Vec3 robot) {
  float reach = std::max(puppet.entity.radius, 0.5F) + crowding_metres;
  // Robots fight among their turrets, which then come between them and the camera.
  if (family_of(puppet.entity) == Family::turret)
    reach = std::max(
        reach, std::min(0.6F * glm::distance(map_point(eye), map_point(robot)), turret_crowding_metres));
  const Vec3 offset = eye - puppet.entity.position;
  return is_body(puppet.entity) && glm::length(map_point(offset)) < reach && offset.y > -crowding_metres &&
         offset.y < puppet.height() + 2 * crowding_metres;
}

/// What lies on the floor under it, and trails behind it.
void show_traces(const Looks& looks, const Puppet& puppet, render::Scene& scene) {
  const Look& look = *puppet.look;
  if (is_body(puppet.entity)) {
    const float radius = 1.5F * std::max(puppet.entity.radius, 0.5F);
    scene.marks.push_back({puppet.footing(), radius, looks.paints[Paint::shade], 0, render::Emblem::shade});
  }
  if (look.pool)
    scene.marks.push_back({puppet.footing(), look.pool->radius, look.pool->colour, 0, render::Emblem::pool});
  if (const std::optional<Trail>& trail = look.trail) {
    const Vec3 behind = approach(Vec3{0}, -puppet.velocity * trail->seconds, puppet.flown_metres);
    scene.streaks.push_back(
        {puppet.entity.position + behind, puppet.entity.position, trail->width, trail->colour});
  }
}

}  // namespace

Stance Puppet::stance(const Looks& looks) const {
  Stance stance{
      {entity.position, rotation_of(look->swivels ? 0 : entity.yaw)}, scale, std::max<int>(entity.level, 1)};
  stance.drives = drives;
  stance.drives[Drive::yaw] = look->swivels ? entity.yaw : 0;
  stance.drives[Drive::pitch] = entity.pitch;
  stance.drives[Drive::step] = cos_degrees(360 * stride) * drives[Drive::pace];
  stance.drives[Drive::bounce] = square(cos_degrees(360 * stride)) * drives[Drive::pace];
  stance.stride = stride;
  stance.heading = normalized_or(flattened(velocity)) * stance.place.rotation;

  const float unformed =
      act_of(entity) == Act::rising ? square(fraction_between(rising_seconds, 0, act_seconds)) : 0;
  stance.scale *= 1 - 0.85F * unformed;
  stance.tint = render::mix_colours(look->colour, looks.paints[Paint::frenzied], rage);
  stance.tint = render::mix_colours(stance.tint, looks.paints[Paint::chilled], chill);
  stance.tint = render::mix_colours(stance.tint, looks.paints[Paint::hit], 0.5F * flash);
  stance.wash = std::max({0.3F * flash, 0.3F * chill, unformed});
  stance.glow = 0.5F * flash + 0.45F * rage + 2 * unformed;
  return stance;
}

void Puppets::follow(const Showing& showing, Puppet& puppet, float seconds) const {
  const Entity& entity = puppet.entity;
  const Act act = act_of(entity);
  const EnemyKind* kind = showing.enemy_kind(entity);
  const EnemyAttack attack = kind != nullptr ? kind->attack : EnemyAttack{};
  const auto share = [&](Act during, float whole_seconds) {
    return act == during ? fraction_between(0, whole_seconds, puppet.act_seconds) : 0;
  };
  const auto drive = [&](Drive which, float target, float rate) {
    render::ease(puppet.drives[which], target, rate, seconds);
  };
  puppet.drives[Drive::time] += seconds;
  puppet.drives[Drive::work] += seconds * std::sqrt(puppet.drives[Drive::recoil]);
  drive(Drive::recoil, 0, 9);
  drive(Drive::pace, fraction_between(0, full_pace_speed, glm::length(map_point(puppet.velocity))), 12);
  drive(Drive::alert, act == Act::idle || act == Act::rising ? 0 : 1, 7);
  drive(Drive::windup, share(Act::winding_up, attack.windup_seconds), 40);
  drive(Drive::strike,
        act == Act::recovering ? 1 - square(share(Act::recovering, attack.recovery_seconds)) : 0, 40);
  drive(Drive::rising, act == Act::rising ? 1 : 0, 4);
  drive(Drive::building, act == Act::building ? 1 : 0, 6);
  drive(Drive::overloading, share(Act::overloading, overload_.value_or(showing.looks.overload).seconds), 25);
  drive(Drive::strain, has_mark(entity, Mark::boss) ? showing.rules.state.desperation : 0, 4);
  render::ease(puppet.chill, has_mark(entity, Mark::chilled) ? 0.85F : 0, 8, seconds);
  render::ease(puppet.rage, has_mark(entity, Mark::frenzied) ? 1.0F : 0, 4, seconds);
}

void Puppets::observe(const Showing& showing, float seconds, Fireworks& fireworks, audio::Cues& cues) {
  for (auto& [serial, puppet] : puppets_) puppet.unseen_seconds += seconds;
  for (const Entity& entity : showing.view.entities) {
    Puppet& puppet = puppets_[entity.serial];
    if (puppet.look == nullptr || puppet.entity.family != entity.family || puppet.entity.kind != entity.kind)
      puppet = new_puppet(showing, entity);
    const bool winds_up = act_of(entity) == Act::winding_up && entity.act != puppet.entity.act;
    const bool stepped = move_puppet(showing, puppet, entity, seconds);
    follow(showing, puppet, seconds);
    if (showing.metres_to(entity.position) > showing.looks.thrift.aura_metres) continue;
    if (winds_up) {
      fireworks.start(showing.looks.of(Moment::wound_up, *puppet.look),
                      Occasion::over(entity.position, puppet.height() / 2), cues);
    }
    if (stepped)
      fireworks.start(showing.looks.of(Moment::stepped, *puppet.look), Occasion::over(entity.position, 0),
                      cues);
    give_off_auras(showing, puppet, seconds, fireworks, cues);
  }
  std::erase_if(puppets_, [](const auto& entry) { return entry.second.unseen_seconds > remembered_seconds; });
}

void Puppets::show(const Showing& showing, render::Scene& scene) const {
  const Looks& looks = showing.looks;
  const Vec3 ahead = direction_of(scene.camera.yaw, scene.camera.pitch);
  std::vector<std::pair<float, const Puppet*>> in_front;
  for (const Entity& entity : showing.view.entities) {
    const auto found = puppets_.find(entity.serial);
    if (found == puppets_.end()) continue;
    const Puppet& puppet = found->second;
    if (const EnemyKind* kind = showing.enemy_kind(puppet.entity))
      show_warning(showing, puppet, *kind, overload_.value_or(looks.overload), scene);
    const Vec3 offset = entity.position - scene.camera.position;
    // Large things keep their detail from further away.
    const float size = std::max(puppet.height(), 1.0F);
    if (glm::dot(offset, ahead) > -2 * size) in_front.emplace_back(glm::length(offset) / size, &puppet);
  }
  std::ranges::stable_sort(in_front, {}, [](const auto& entry) { return entry.first; });
  int detailed = 0;
  for (const auto& [metres, puppet] : in_front) {
    Stance stance = puppet->stance(looks);
    stance.detailed = metres < looks.thrift.detail_metres && detailed++ < looks.thrift.most_detailed;
    if (crowds(*puppet, scene.camera.position, showing.view.character.mover.position)) {
      show_ghost(*puppet->look, stance, stance.tint.faded(0.2F), scene);
    } else {
      show_rig(*puppet->look, stance, scene);
    }
    if (stance.detailed || !is_body(puppet->entity)) show_traces(looks, *puppet, scene);
  }
}

Puppet* Puppets::nearest(Family family, std::uint8_t kind, Vec3 point) {
  Puppet* found = nullptr;
  float least = effect_reach_metres;
  for (auto& [serial, puppet] : puppets_) {
    if (family_of(puppet.entity) != family || puppet.entity.kind != kind) continue;
    const float metres = glm::distance(map_point(puppet.entity.position), map_point(point));
    if (metres >= least) continue;
    least = metres;
    found = &puppet;
  }
  return found;
}

}  // namespace shackle::factory::world
