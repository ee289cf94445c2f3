#include "shackle/maps/map_materials.hpp"

#include <cmath>

#include <fmt/format.h>

#include "shackle/core/hash.hpp"

namespace shackle {
namespace {

constexpr std::string_view own_textures = "shackle/";
constexpr auto unseen_textures = names("skip", "caulk", "nodraw", "null", "bevel");
constexpr auto note_textures =
    names("trigger", "aaatrigger", "origin", "hintskip", "areaportal", "clusterportal", "antiportal",
          "donotenter", "monsterclip", "botclip", "nodrop", "lightgrid", "nodrawnonsolid");
constexpr auto clip_textures = names("clip", "playerclip", "fullclip", "full_clip", "weapclip");

// Of Quake 2's contents.
constexpr std::uint32_t lava_flag = 8;
constexpr std::uint32_t slime_flag = 16;
constexpr std::uint32_t water_flag = 32;

constexpr float lethal_damage_per_second = 10000;
constexpr Material barrier{.pattern = Pattern::hidden, .blocks_shots = false, .blocks_sight = false};

/// Without its folders.
std::string_view leaf_of(std::string_view texture) { return texture.substr(texture.find_last_of("/\\") + 1); }
bool holds(std::string_view text, std::string_view word) { return text.find(word) != std::string_view::npos; }
bool is_among(std::string_view texture, std::span<const std::string_view> leaves) {
  return std::ranges::find(leaves, leaf_of(texture)) != leaves.end();
}

/// Of the textures that are drawn, the one that covers most. Empty if there is none.
std::string_view chief_texture(std::span<const Painted> faces) {
  std::string_view chief;
  float most = 0;
  for (const Painted& face : faces) {
    if (is_among(face.texture, unseen_textures)) continue;
    float weight = 0;
    for (const Painted& other : faces) weight += other.texture == face.texture ? other.weight : 0;
    if (weight > most) std::tie(chief, most) = std::pair{face.texture, weight};
  }
  return chief;
}

}  // namespace

MapMaterials::MapMaterials(const MapSettings& settings, Catalogue<Material> materials)
    : settings_(&settings), materials_(std::move(materials)) {}

MaterialId MapMaterials::of(std::span<const Painted> faces) {
  for (const Painted& face : faces) {
    if (leaf_of(face.texture) == "hint") return {};
    if (const MaterialId liquid = liquid_of(face)) return liquid;
  }
  const std::string_view texture = chief_texture(faces);
  if (texture.empty()) return own("unseen", {.pattern = Pattern::hidden});
  if (is_among(texture, note_textures) || leaf_of(texture) == "fog") return {};
  // The sky is left open, so that the sun shines in.
  if (leaf_of(texture).starts_with("sky") || texture.starts_with("skies/")) return own("sky", barrier);
  if (is_among(texture, clip_textures)) return own("barrier", barrier);
  return drawn(texture);
}

MaterialId MapMaterials::liquid_of(const Painted& face) {
  const std::string_view leaf = leaf_of(face.texture);
  const bool named = leaf.starts_with('*') || leaf.starts_with('!') || leaf.starts_with('#') ||
                     face.texture.starts_with("liquids/");
  if ((face.contents & lava_flag) != 0 || (named && holds(leaf, "lava")))
    return passable("lava", settings_->lava);
  if ((face.contents & slime_flag) != 0 || (named && holds(leaf, "slime")))
    return passable("slime", settings_->slime);
  if (named && holds(leaf, "tele")) return passable("portal", settings_->portal);
  return named || (face.contents & water_flag) != 0 ? water() : MaterialId{};
}

MaterialId MapMaterials::drawn(std::string_view texture) {
  if (texture.starts_with(own_textures)) {
    if (const MaterialId exact = materials_.find(texture.substr(own_textures.size()))) return exact;
  }
  for (const TextureRule& rule : settings_->textures) {
    if (std::ranges::none_of(rule.words, [&](const std::string& word) { return holds(texture, word); }))
      continue;
    if (const MaterialId material = materials_.find(rule.material)) return material;
  }
  const std::vector<std::string>& others = settings_->other_materials;
  const MaterialId other =
      others.empty() ? MaterialId{} : materials_.find(others[hash_of(std::string{texture}) % others.size()]);
  return other ? other : own("wall", {.pattern = Pattern::panels});
}

MaterialId MapMaterials::harm(float damage_per_second) {
  const float damage = std::ceil(std::clamp(damage_per_second, 1.0F, lethal_damage_per_second));
  return passable(fmt::format("harm_{}", damage), {.pattern = Pattern::hidden, .damage_per_second = damage});
}

MaterialId MapMaterials::abyss() {
  Material floor = barrier;
  floor.damage_per_second = lethal_damage_per_second;
  return own("abyss", floor);
}

MaterialId MapMaterials::own(std::string_view name, const Material& material) {
  const std::string whole = fmt::format("map_{}", name);
  const MaterialId known = materials_.find(whole);
  return known ? known : materials_.add(whole, material);
}

MaterialId MapMaterials::passable(std::string_view name, Material material) {
  material.blocks_movement = material.blocks_shots = material.blocks_sight = false;
  return own(name, material);
}

}  // namespace shackle
