#pragma once

// Levels from Quake's .map files, as TrenchBroom and its kin save them.

#include "shackle/maps/map_settings.hpp"
#include "shackle/nav/baked_level.hpp"
#include "shackle/sim/tables.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle {

/// A point entity, in metres, and the way that it faces.
struct Marker {
  Vec3 at{0};
  float yaw = 0;
  int line = 0;  ///< Of the file.
};

/// What a map's entities say of where to play, before any of it is checked against the ground.
struct MapMarkers {
  std::vector<Marker> starts;  ///< A single player's comes first.
  std::vector<Marker> loot;
  std::vector<Marker> gates;        ///< In order.
  std::vector<Marker> teleporters;  ///< The middles of the level's.
  std::optional<Marker> finish;     ///< Where the map leads on to the next.
  Box boundary;                     ///< Empty if it marks none.
  float lowest = 0;                 ///< The bottom of its brushes.
};

/// A map, ready to play on.
struct MapLevel {
  BakedLevel baked;  ///< With at least one foothold.
  MapMarkers markers;
  float square_metres = 0;            ///< Of the ground that every body can get round.
  std::vector<std::string> warnings;  ///< Each with the file, a line and a count.
};

/// Imports and bakes a map's text. `source` names it in messages, `materials` are those that the settings
/// name, and `cache` is as for `bake_level`.
Result<MapLevel> bake_map(std::string_view text, const std::string& source, const MapSettings& settings,
                          Catalogue<Material> materials, const BakeRules& rules,
                          const std::filesystem::path& cache = {}, const Progress& progress = {});

/// The file that the table `map` names, if it names one.
std::optional<std::filesystem::path> map_file_of(const RuleSet& rules);
/// Bakes that, and fits the step and the number of seats to it, unless those have been chosen.
Result<MapLevel> load_map(const RuleSet& rules, Tables& tables, const Progress& progress = {});

}  // namespace shackle
