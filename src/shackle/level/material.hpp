#pragma once

#include "shackle/collision/space.hpp"
#include "shackle/core/colour.hpp"

namespace shackle {

/// The shader pattern that shows a surface's scale.
enum class Pattern : std::uint8_t {
  plain,
  panels,
  brick,
  tiles,
  corrugated,
  planks,
  plate,
  hazard,
  asphalt,
  grass,
  sand,
  rock,
  foliage,
  grating,  ///< Has holes.
  bars,     ///< Upright, with gaps.
  glass,    ///< See-through.
  hidden,   ///< Not drawn.
};
constexpr auto names_of(Pattern /*tag*/) {
  return names("plain", "panels", "brick", "tiles", "corrugated", "planks", "plate", "hazard", "asphalt",
               "grass", "sand", "rock", "foliage", "grating", "bars", "glass", "hidden");
}

/// What steps and bullets sound like on a surface.
enum class Footing : std::uint8_t { stone, metal, wood, soil, water };
constexpr auto names_of(Footing /*tag*/) { return names("stone", "metal", "wood", "soil", "water"); }

/// How a solid looks and sounds, and what it stops.
struct Material {
  Pattern pattern = Pattern::plain;
  Colour colour = Colour::rgb(0xb0a898);
  Colour accent = Colour::rgb(0x6a6258);  ///< The pattern's second colour: mortar, stripes, rust.
  float glow = 0;                         ///< Light that it gives off, as a multiple of its colour.
  Footing footing = Footing::stone;
  bool blocks_movement = true;
  bool blocks_shots = true;
  bool blocks_sight = true;
  float damage_per_second = 0;  ///< To whoever stands on it, or in it if it does not block movement.

  Blocks blocks() const {
    return (blocks_movement ? Blocks::movement : Blocks::nothing) |
           (blocks_shots ? Blocks::shots : Blocks::nothing) |
           (blocks_sight ? Blocks::sight : Blocks::nothing);
  }

  static void fields(auto& field) {
    field("pattern", &Material::pattern);
    field("colour", &Material::colour);
    field("accent", &Material::accent);
    field("glow", &Material::glow, {0, 20});
    field("footing", &Material::footing);
    field("blocks_movement", &Material::blocks_movement);
    field("blocks_shots", &Material::blocks_shots);
    field("blocks_sight", &Material::blocks_sight);
    field("damage_per_second", &Material::damage_per_second, {0, 10000});
  }
};

/// A row of a level's materials.
using MaterialId = Id<Material>;

}  // namespace shackle
