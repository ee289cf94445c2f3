#include "shackle/modes/factory/view/world/rig.hpp"

#include <fmt/format.h>

#include "shackle/movement/skeleton.hpp"

namespace shackle::factory::world {
namespace {

constexpr std::string_view level_word = "{level}";
/// A piece that has shrunk below this is not shown.
constexpr float least_scale = 0.02F;

struct Joint {
  Transform place;
  float scale = 1;
  float glow = 0;

  Vec3 point(Vec3 local) const { return place.to_world(local * scale); }
};

constexpr float strobing_hertz = 3;

/// For each piece, itself and then its twin.
using Joints = std::array<std::array<Joint, 2>, most_pieces>;

float amount_of(const Motion& motion, const Stance& stance, bool twin, bool calm) {
  if (calm && motion.hertz >= strobing_hertz) return 0;
  float amount = motion.by == Drive::always ? 1 : stance.drives[motion.by];
  if (twin && motion.by == Drive::step) amount = -amount;
  if (motion.hertz > 0) amount *= sin_degrees(360 * glm::fract(stance.drives[Drive::time] * motion.hertz));
  return amount;
}

Joint joint_of(const Piece& piece, const Joint& parent, const Stance& stance, bool twin, bool calm) {
  Vec3 at = piece.at;
  Vec3 turn = piece.turn;
  float scale = piece.scale;
  float glow = parent.glow;
  for (const Motion& motion : piece.motions) {
    const float amount = amount_of(motion, stance, twin, calm);
    at += motion.move * amount;
    turn += motion.turn * amount;
    scale += motion.grow * amount;
    glow += motion.glow * amount;
  }
  if (twin) {
    at.x = -at.x;
    turn *= Vec3{-1, 1, -1};
  }
  if (stance.level < piece.from_level || (piece.detail && !stance.detailed)) scale = 0;
  const Mat3& axes = parent.place.rotation;
  return {{parent.point(at), turn == Vec3{0} ? axes : axes * rotation_of(turn.x, turn.y, turn.z)},
          parent.scale * std::max(scale, 0.0F),
          glow};
}

/// A calm one leaves out the motions that flicker.
Joints joints_of(const Rig& rig, const Stance& stance, bool calm = false) {
  const Joint root{stance.place, stance.scale, stance.glow};
  Joints joints;
  for (std::size_t index = 0; index < rig.pieces.size(); ++index) {
    const Piece& piece = rig.pieces[index];
    const std::array<Joint, 2> parents = piece.parent ? joints[*piece.parent] : std::array{root, root};
    joints[index][0] = joint_of(piece, parents[0], stance, false, calm);
    joints[index][1] = piece.mirror ? joint_of(piece, parents[1], stance, true, calm) : joints[index][0];
  }
  return joints;
}

void show_piece(const Piece& piece, const Joint& joint, const Stance& stance, render::Scene& scene) {
  if (joint.scale < least_scale) return;
  const auto level = static_cast<std::size_t>(std::clamp(stance.level, 1, most_look_levels));
  if (const render::ModelId model = piece.models[level - 1]) {
    (piece.ghost ? scene.ghosts : scene.instances)
        .push_back({model, joint.place, Vec3{joint.scale}, piece.colour.value_or(stance.tint),
                    std::max(joint.glow, 0.0F), stance.wash});
  }
  if (const std::optional<Lamp>& halo = piece.halo) {
    scene.particles.push_back({joint.place.position, halo->radius * joint.scale,
                               halo->colour.faded(halo->intensity), render::Blend::additive});
  }
  if (const std::optional<Lamp>& light = piece.light) {
    scene.lights.push_back(
        {joint.place.position, light->radius, light->colour, light->intensity * std::min(joint.scale, 1.0F)});
  }
}

/// From its place at rest. While it is down it goes back exactly as fast as the body goes on.
Vec3 foot_offset(const Gait& gait, const Stance& stance, float phase) {
  const float swing = fraction_between(0.5F, 1, phase);
  const float ahead = phase < 0.5F ? 0.25F - phase : glm::smoothstep(0.0F, 1.0F, swing) / 2 - 0.25F;
  return (stance.heading * (ahead * gait.stride_metres) +
          up * (gait.lift_metres * sin_degrees(180 * swing))) *
         stance.drives[Drive::pace];
}

void show_legs(const Gait& gait, const Joint& body, const Stance& stance, render::Scene& scene) {
  const float bone = gait.bone_metres * stance.scale;
  if (bone < least_scale) return;
  for (const Leg& leg : gait.legs) {
    for (const float side : {1.0F, -1.0F}) {
      const Vec3 flip{side, 1, 1};
      const float phase = glm::fract(stance.stride + leg.phase + (side < 0 ? 0.5F : 0.0F));
      const Vec3 foot =
          stance.place.to_world((leg.foot * flip + foot_offset(gait, stance, phase)) * stance.scale);
      const auto [upper, lower] =
          solve_limb(body.point(leg.hip * flip), {foot, stance.place.rotation * (leg.bend * flip)}, bone, 1);
      const std::array places{upper, lower, Transform{lower.to_world(-up * bone), stance.place.rotation}};
      for (std::size_t part = 0; part < places.size(); ++part) {
        if (const render::ModelId model = gait.linked[part])
          scene.instances.push_back({model, places[part], Vec3{bone}, stance.tint, stance.glow, stance.wash});
      }
    }
  }
}

void link_model(Piece& piece, const render::Models& models, const std::string& key, Complaints& complaints) {
  if (piece.model.empty()) return;
  const auto name_at = [&](int level) {
    std::string name = piece.model;
    if (const std::size_t at = name.find(level_word); at != std::string::npos)
      name.replace(at, level_word.size(), std::to_string(level));
    return name;
  };
  render::ModelId model = complaints.resolve(key, "model", name_at(piece.from_level), models);
  if (model && models[model].points.find("muzzle")) piece.muzzle = models[model].point("muzzle");
  for (int level = piece.from_level; level <= most_look_levels; ++level) {
    if (const render::ModelId own = models.find(name_at(level))) model = own;
    piece.models[static_cast<std::size_t>(level - 1)] = model;
  }
}

}  // namespace

void Rig::link(const render::Models& models, const std::string& path, Complaints& complaints) {
  if (pieces.empty()) complaints.add(path + ".pieces", "expected at least one");
  std::vector<std::string> earlier;
  for (Piece& piece : pieces) {
    const std::string key = fmt::format("{}.pieces[{}]", path, earlier.size());
    link_model(piece, models, key + ".model", complaints);
    if (!piece.on.empty()) {
      if (const auto parent = std::ranges::find(earlier, piece.on); parent != earlier.end()) {
        piece.parent = static_cast<std::size_t>(parent - earlier.begin());
        piece.mirror = piece.mirror || pieces[*piece.parent].mirror;
      } else {
        complaints.add(key + ".on", unknown_word("earlier piece", piece.on, earlier));
      }
    }
    earlier.push_back(piece.name);
  }
  for (std::size_t part = 0; gait && part < gait->models.size(); ++part)
    gait->linked[part] = complaints.resolve(path + ".gait.models", "model", gait->models[part], models);
}

void show_rig(const Rig& rig, const Stance& stance, render::Scene& scene) {
  const Joints joints = joints_of(rig, stance, scene.reduced_motion);
  for (std::size_t index = 0; index < rig.pieces.size(); ++index) {
    const Piece& piece = rig.pieces[index];
    show_piece(piece, joints[index][0], stance, scene);
    if (piece.mirror) show_piece(piece, joints[index][1], stance, scene);
  }
  // Many legs are a blur from afar, but without its only two a thing would float.
  if (rig.gait && (stance.detailed || rig.gait->legs.size() == 1))
    show_legs(*rig.gait, joints[0][0], stance, scene);
}

void show_ghost(const Rig& rig, const Stance& stance, Colour colour, render::Scene& scene) {
  for (const render::Instance& part : parts_of(rig, stance)) scene.ghosts.emplace_back(part).tint = colour;
}

std::vector<render::Instance> parts_of(const Rig& rig, const Stance& stance) {
  render::Scene scene;
  show_rig(rig, stance, scene);
  return std::move(scene.instances);
}

std::optional<Transform> muzzle_of(const Rig& rig, const Stance& stance) {
  const Joints joints = joints_of(rig, stance);
  for (std::size_t index = rig.pieces.size(); index-- > 0;) {
    const Joint& joint = joints[index][0];
    if (const std::optional<Vec3>& muzzle = rig.pieces[index].muzzle; muzzle && joint.scale >= least_scale)
      return Transform{joint.point(*muzzle), joint.place.rotation};
  }
  return std::nullopt;
}

}  // namespace shackle::factory::world
