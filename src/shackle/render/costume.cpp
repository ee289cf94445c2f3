#include "shackle/render/costume.hpp"

#include "shackle/core/random.hpp"

namespace shackle::render {
namespace {

template <class T>
T any_of(const std::vector<T>& choices, Random& random) {
  return choices.empty() ? T{} : choices[random.below(choices.size())];
}

bool is_bare(Bone bone) {
  return bone == Bone::head || bone == Bone::left_forearm || bone == Bone::right_forearm;
}

}  // namespace

Costume costume_of(std::size_t seat, const Staging& staging) {
  const Wardrobe& wardrobe = staging.wardrobe;
  Random random(0, "costume", seat);
  Costume costume;
  costume.suit = any_of(wardrobe.suit_colours, random);
  // Taken in turn, so that the neighbouring seats of a team never match.
  if (!wardrobe.skin_colours.empty())
    costume.skin = wardrobe.skin_colours[seat % wardrobe.skin_colours.size()];
  costume.hair_colour = any_of(wardrobe.hair_colours, random);
  costume.parachute = any_of(wardrobe.parachute_colours, random);
  costume.hair = staging.models.find(any_of(wardrobe.hair, random));
  costume.beard = staging.models.find(any_of(wardrobe.beards, random));
  return costume;
}

Transform in_palm(const Transform& palm, ModelId model, float scale, const Staging& staging) {
  if (staging.models[model].points.find("muzzle")) return palm;
  return {palm.to_world((up * 0.04F - staging.bounds[model.index()].centre()) * scale), palm.rotation};
}

void dress_figure(const Skeleton& skeleton, const Costume& costume, const Gear& gear, const Staging& staging,
                  std::vector<Instance>& instances) {
  const Vec3 scale{skeleton.scale};
  const auto wear = [&](ModelId model, Bone bone, Colour tint = {}) {
    if (model)
      instances.push_back({model, skeleton.bones[bone], scale * skeleton.bulk(bone), tint, gear.glow});
  };
  for (std::size_t index = 0; index < count_of<Bone>; ++index) {
    const auto bone = static_cast<Bone>(index);
    wear(staging.bone_models[bone], bone, is_bare(bone) ? costume.skin : costume.suit);
    wear(staging.extra_models[skeleton.physique][bone], bone, costume.suit);
  }
  wear(gear.helmet ? gear.helmet : costume.hair, Bone::head, costume.hair_colour);
  wear(costume.beard, Bone::head, costume.hair_colour);
  wear(gear.vest, Bone::chest);

  const Wardrobe& wardrobe = staging.wardrobe;
  if (gear.pack) wear(staging.models.find(wardrobe.pack), Bone::chest);
  if (gear.armband) {
    for (const Bone arm : {Bone::left_upper_arm, Bone::right_upper_arm}) {
      wear(staging.models.find(wardrobe.armband), arm, wardrobe.team_colour);
    }
  }
  if (gear.in_hand) {
    const Transform held = in_palm(skeleton.bones[Bone::held], gear.in_hand, skeleton.scale, staging);
    instances.push_back({gear.in_hand, held, scale});
  }
  if (const ModelId parachute = gear.canopy > 0 ? staging.models.find(wardrobe.parachute) : ModelId{}) {
    // It streams out first and spreads after, from the top of the chest.
    const Vec3 spread{square(gear.canopy), std::sqrt(gear.canopy), gear.canopy};
    const float chest_top = build::height - build::head;
    const Transform& chest = skeleton.bones[Bone::chest];
    const Vec3 origin = skeleton.point(Bone::chest, up * (build::chest - chest_top * spread.y));
    instances.push_back({parachute, {origin, chest.rotation}, scale * spread, costume.parachute});
  }
}

}  // namespace shackle::render
