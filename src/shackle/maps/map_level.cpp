#include "shackle/maps/map_level.hpp"

#include <fmt/format.h>

#include "shackle/maps/map_file.hpp"
#include "shackle/maps/map_ground.hpp"
#include "shackle/maps/map_import.hpp"
#include "shackle/tables/files.hpp"

namespace shackle {
namespace {

constexpr int least_teams = 4;
/// With fewer, matches are fought with fists.
constexpr int least_spots_per_seat = 2;

Status check_materials(const RuleSet& rules, const MapSettings& settings,
                       const Catalogue<Material>& materials) {
  Complaints complaints;
  for (std::size_t index = 0; index < settings.textures.size(); ++index)
    complaints.resolve(fmt::format("map.textures[{}].material", index), "material",
                       settings.textures[index].material, materials);
  for (const std::string& name : settings.other_materials)
    complaints.resolve("map.other_materials", "material", name, materials);
  return rules.locate(complaints);
}

/// By a flag, or by the rule set that names the map. Any other figure was meant for another level.
bool has_chosen_seats(const RuleSet& rules) {
  const Node* const players = rules.node("match").find("players");
  const Node& map = rules.node("map").nearest("file");
  if (players == nullptr || !players->source) return false;
  return players->source->starts_with("--") || (map.source && *players->source == *map.source);
}

}  // namespace

Result<MapLevel> bake_map(std::string_view text, const std::string& source, const MapSettings& settings,
                          Catalogue<Material> materials, const BakeRules& rules,
                          const std::filesystem::path& cache, const Progress& progress) {
  Result<MapDraft> draft = import_map(text, source, settings, std::move(materials), rules.body);
  if (!draft) return draft.error();
  Result<BakedLevel> baked = bake_draft(std::move(draft->level), rules, cache, progress);
  if (!baked) return Error{fmt::format("{}: {}", source, baked.error().message)};
  MapWarnings warnings{source};
  const float area = survey_map(*baked, draft->markers, settings, rules.body, warnings);
  if (baked->level.footholds.empty() && !draft->markers.boundary.empty())
    return Error{
        fmt::format("{}: the map has no floor that a body can walk on inside its func_boundary", source)};
  if (baked->level.footholds.empty()) {
    return Error{fmt::format(
        "{}: the map has no floor that a body can walk on, at {} units a metre (map.units_per_metre)", source,
        settings.units_per_metre)};
  }
  warnings.add_to(draft->warnings);
  return MapLevel{*std::move(baked), std::move(draft->markers), area, std::move(draft->warnings)};
}

std::optional<std::filesystem::path> map_file_of(const RuleSet& rules) {
  const Node* const name = rules.node("map").find("file");
  if (name == nullptr || (name->kind == Node::Kind::text && name->text.empty())) return std::nullopt;
  const std::vector<std::filesystem::path>& folders = rules.data().folders();
  const auto in = [&](const std::filesystem::path& folder) { return folder / "maps" / name->text; };
  const auto holder =
      std::find_if(folders.rbegin(), folders.rend(), [&](const std::filesystem::path& folder) {
        std::error_code missing;
        return std::filesystem::exists(in(folder), missing);
      });
  return in(holder != folders.rend() ? *holder : folders.back());
}

Result<MapLevel> load_map(const RuleSet& rules, Tables& tables, const Progress& progress) {
  const auto settings = rules.table<MapSettings>("map");
  if (!settings) return settings.error();
  auto materials = rules.table<Catalogue<Material>>("materials");
  if (!materials) return materials.error();
  if (const Status known = check_materials(rules, *settings, *materials); !known) return known.error();
  const std::optional<std::filesystem::path> file = map_file_of(rules);
  if (!file) return Error{"map.file: expected the name of a map"};
  const Result<std::string> text = read_file(*file, largest_map_bytes);
  if (!text) return text.error();

  if (rules.is_standard("body", "step_height")) tables.body.step_height = settings->step_height;
  Result<MapLevel> map =
      bake_map(*text, file->string(), *settings, *std::move(materials),
               {tables.body, tables.movement, tables.physiques}, cache_folder() / "levels", progress);
  if (map && !has_chosen_seats(rules)) {
    MatchSettings& match = tables.match;
    const int seats = std::min(static_cast<int>(map->square_metres / settings->square_metres_per_seat),
                               static_cast<int>(map->baked.level.loot_spots.size()) / least_spots_per_seat);
    const int teams = seats / match.team_size;
    match.players = std::min(std::max(teams, least_teams) * match.team_size, match.players);
  }
  return map;
}

}  // namespace shackle
