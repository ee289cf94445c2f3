#include "shackle/render/staging.hpp"

#include <fmt/format.h>

#include "shackle/tables/read.hpp"

namespace shackle::render {
namespace {

/// Leaves out taper and lean: it only has to sit an item above the floor.
Box rough_bounds(const Model& model) {
  Box bounds;
  for (const Part& part : model.parts) {
    const Mat3 turn = rotation_of(part.turn.x, part.turn.y, part.turn.z);
    const Vec3 half = Mat3{glm::abs(turn[0]), glm::abs(turn[1]), glm::abs(turn[2])} * part.size / 2.0F;
    bounds.include(Box::around(part.at, half));
    if (part.mirror) bounds.include(Box::around(part.at * Vec3{-1, 1, 1}, half));
  }
  return bounds.empty() ? Box::around(Vec3{0}, Vec3{0.1F}) : bounds;
}

void link_models(Staging& staging, Complaints& complaints) {
  const Wardrobe& wardrobe = staging.wardrobe;
  const auto link = [&](std::string key, const std::string& name) {
    return name.empty() ? ModelId{} : complaints.resolve(std::move(key), "model", name, staging.models);
  };
  for (std::size_t index = 0; index < count_of<Bone>; ++index) {
    const auto bone = static_cast<Bone>(index);
    staging.bone_models[bone] = link(fmt::format("wardrobe.bones.{}", name_of(bone)), wardrobe.bones[bone]);
    for (std::size_t kind = 0; kind < count_of<Physique>; ++kind) {
      const auto physique = static_cast<Physique>(kind);
      staging.extra_models[physique][bone] =
          link(fmt::format("wardrobe.extras.{}.{}", name_of(physique), name_of(bone)),
               wardrobe.extras[physique][bone]);
    }
  }
  for (const std::string& name : wardrobe.hair) link("wardrobe.hair", name);
  for (const std::string& name : wardrobe.beards) link("wardrobe.beards", name);
  link("wardrobe.armband", wardrobe.armband);
  link("wardrobe.pack", wardrobe.pack);
  link("wardrobe.parachute", wardrobe.parachute);
  link("chain.link", staging.chain.link);
  link("chain.shackle", staging.chain.shackle);
  complaints.resolve("loot.stand_in", "model", staging.loot.stand_in, staging.models);
}

/// A game's file, over that of the game which it names as its `base`. A base has no base of its own.
Result<Node> load_staging_file(const DataFolders& data, std::string_view game) {
  Result<Node> own = data.load("staging", game);
  const Node* named = own ? own->find("base") : nullptr;
  if (named == nullptr) return own;
  const Result<std::string> name = read_table<std::string>(*named, "base");
  if (!name) return name.error();
  Result<Node> merged = data.load("staging", *name);
  std::erase_if(own->children, [](const Node& child) { return child.key == "base"; });
  if (merged) merged->overlay(*own);
  return merged;
}

}  // namespace

ModelId Staging::model_of(const Item& item) const {
  const ModelId own = models.find(item.model);
  return own ? own : models.find(loot.stand_in);
}

Result<Staging> load_staging(const DataFolders& data, std::string_view game) {
  const Result<Node> file = load_staging_file(data, game);
  if (!file) return file.error();
  Result<Staging> staging = read_table<Staging>(*file);
  if (!staging) return staging;
  Result<Models> models = load_models(data);
  if (!models) return models.error();

  staging->models = *std::move(models);
  for (const Model& model : staging->models) staging->bounds.push_back(rough_bounds(model));
  Complaints complaints;
  link_models(*staging, complaints);
  if (const Status linked = locate_complaints(*file, {}, complaints); !linked) return linked.error();
  return staging;
}

}  // namespace shackle::render
