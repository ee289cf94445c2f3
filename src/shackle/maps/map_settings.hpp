#pragma once

#include <string>
#include <vector>

#include "shackle/level/material.hpp"

namespace shackle {

/// Gives a material to the textures whose names hold any of some words.
struct TextureRule {
  std::vector<std::string> words;  ///< In lower case.
  std::string material;

  static void fields(auto& field) {
    field("words", &TextureRule::words, required(at_most(64)));
    field("material", &TextureRule::material, required(at_most(64)));
  }
};

/// How a .map becomes a level: the table `map`.
struct MapSettings {
  std::string file{};  ///< Under a data folder's `maps/`, or a whole path. Empty for a game's own level.
  float units_per_metre = 32;
  float step_height = 0.6F;  ///< In place of the body's. Under 0.57, Quake's tallest stairs are walls.
  float square_metres_per_seat = 140;  ///< Of ground, unless the number of players has been chosen.
  float square_metres_per_loot_spot = 24;
  float spot_chance = 0.8F;             ///< In place of the loot's, which suits a level with far more spots.
  bool scatter_loot = false;            ///< Over the ground, even if the map has items of its own.
  std::vector<TextureRule> textures{};  ///< The first that fits counts.
  std::vector<std::string> other_materials{};  ///< Each remaining texture gets one of these.

  Material water{.pattern = Pattern::glass, .colour = {58, 150, 170, 150}};
  Material slime{.colour = Colour::rgb(0x7cc93a), .glow = 0.9F, .damage_per_second = 10};
  Material lava{.colour = Colour::rgb(0xff5a1e), .glow = 1.6F, .damage_per_second = 50};
  Material portal{.colour = Colour::rgb(0xa070ff), .glow = 1.8F};
  Material flame{.colour = Colour::rgb(0xffb25e), .glow = 3};

  static void fields(auto& field) {
    using S = MapSettings;
    field("file", &S::file, at_most(4096));
    field("units_per_metre", &S::units_per_metre, {1, 1024});
    field("step_height", &S::step_height, {0, 1});
    field("square_metres_per_seat", &S::square_metres_per_seat, {1, 1e5});
    field("square_metres_per_loot_spot", &S::square_metres_per_loot_spot, {1, 1e5});
    field("spot_chance", &S::spot_chance, {0, 1});
    field("scatter_loot", &S::scatter_loot);
    field("textures", &S::textures, at_most(256));
    field("other_materials", &S::other_materials, at_most(64));
    field("water", &S::water);
    field("slime", &S::slime);
    field("lava", &S::lava);
    field("portal", &S::portal);
    field("flame", &S::flame);
  }
};

}  // namespace shackle
