#pragma once

#include <span>

#include "shackle/maps/map_settings.hpp"

namespace shackle {

inline constexpr std::string_view sky_material = "map_sky";

/// One side of a brush, as far as its stuff goes.
struct Painted {
  std::string_view texture;
  std::uint32_t contents = 0;
  float weight = 0;  ///< How much of the brush's look it makes up.
};

/// Tells what brushes are made of from their textures' names, as Quake's compilers do.
class MapMaterials {
 public:
  /// Borrows the settings. A rule that names none of the materials is passed over.
  MapMaterials(const MapSettings& settings, Catalogue<Material> materials);

  /// None for a brush that is only a note to a compiler.
  MaterialId of(std::span<const Painted> faces);
  MaterialId water() { return passable("water", settings_->water); }
  MaterialId flame() { return passable("flame", settings_->flame); }
  /// Unseen, and hurts whoever is in it.
  MaterialId harm(float damage_per_second);
  /// Unseen, and kills whoever lands on it.
  MaterialId abyss();

  /// With those that have been added.
  const Catalogue<Material>& all() const { return materials_; }

 private:
  MaterialId liquid_of(const Painted& face);
  MaterialId drawn(std::string_view texture);
  MaterialId own(std::string_view name, const Material& material);
  MaterialId passable(std::string_view name, Material material);

  const MapSettings* settings_;
  Catalogue<Material> materials_;
};

}  // namespace shackle
