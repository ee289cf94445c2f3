#include "shackle/modes/royale/island/island.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/modes/royale/island/ground.hpp"
#include "shackle/modes/royale/island/growth.hpp"
#include "shackle/modes/royale/island/scatter.hpp"
#include "shackle/sim/tables.hpp"

namespace shackle::royale {
namespace {

constexpr double most_pieces_of_a_kind = 200'000;
// That a level can send to clients. Further places go unnamed.
constexpr std::size_t most_doors = 4096;
constexpr std::size_t most_places = 256;

// Counted before anything is built, so that a slip in a table cannot use up the memory.
void check_budget(const Landscape& landscape, const PrefabLibrary& library, Complaints& complaints) {
  const auto pieces_in = [&](const std::string& name) {
    return library.pieces_in(library.prefabs().find(name));
  };
  double on_plots = 0;
  double on_roads = 0;
  double strewn = 0;
  for (const Plot& plot : landscape.plots()) on_plots += pieces_in(plot.prefab);
  for (const Stretch& stretch : landscape.stretches()) {
    if (!stretch.road->furnished) continue;
    for (const RoadFurniture& furniture : landscape.plan().road_furniture) {
      on_roads += pieces_in(furniture.prefab) * glm::distance(stretch.from, stretch.to) / furniture.spacing;
    }
  }
  for (const Scatter& scatter : landscape.plan().scatter) strewn += pieces_in(scatter.prefab) * scatter.count;
  for (const auto& [key, pieces] : {std::pair{"island.places", on_plots},
                                    {"island.road_furniture", on_roads},
                                    {"island.scatter", strewn}}) {
    if (pieces > most_pieces_of_a_kind) {
      complaints.add(
          key, fmt::format("expected at most {} pieces in all, found {:.0f}", most_pieces_of_a_kind, pieces));
    }
  }
}

void build_plots(const Landscape& landscape, const PrefabLibrary& library, Level& level) {
  for (std::size_t index = 0; index < landscape.plots().size(); ++index) {
    const Plot& plot = landscape.plots()[index];
    // A stream each, so that changing one place leaves the others as players have learnt them.
    Random random{landscape.plan().seed, "plots", index};
    const Transform stance{at_height(plot.at, plot.height), rotation_of(plot.yaw)};
    library.place(library.prefabs().find(plot.prefab), {stance}, random, level);
    if (!plot.name.empty()) level.places.push_back({plot.name, {plot.at, glm::length(plot.size) / 2}});
  }
}

void furnish_stretch(const Landscape& landscape, const Stretch& stretch, const RoadFurniture& furniture,
                     const PrefabLibrary& library, Random& random, Level& level) {
  const Vec3 run = flattened(stretch.to - stretch.from);
  const int count = static_cast<int>(glm::length(run) / furniture.spacing);
  for (int index = 0; index < count; ++index) {
    const float share = (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
    const Vec2 point = map_point(stretch.from + run * share + right_of(yaw_of(run)) * furniture.offset);
    const auto crosses = [&](const Stretch& other) {
      return other.road != stretch.road && other.distance_to(point) < 1;
    };
    if (std::ranges::any_of(landscape.stretches(), crosses)) continue;
    const Vec3 above = furniture.flush ? landscape.facet_at(point).plane().normal : up;
    const Vec3 right = glm::normalize(glm::cross(run, above));
    const Transform stance{at_height(point, landscape.height_at(point)),
                           {right, above, glm::cross(right, above)}};
    library.place(library.prefabs().find(furniture.prefab), {stance}, random, level);
  }
}

void furnish_roads(const Landscape& landscape, const PrefabLibrary& library, Level& level) {
  Random random{landscape.plan().seed, "roads"};
  for (const Stretch& stretch : landscape.stretches()) {
    if (!stretch.road->furnished) continue;
    for (const RoadFurniture& furniture : landscape.plan().road_furniture) {
      furnish_stretch(landscape, stretch, furniture, library, random, level);
    }
  }
}

}  // namespace

Result<Level> assemble_island(const RuleSet& rules) {
  auto materials = rules.table<Catalogue<Material>>("materials");
  if (!materials) return materials.error();
  const auto drawn = rules.table<IslandPlan>("island");
  if (!drawn) return drawn.error();
  const auto match = rules.table<MatchSettings>("match");
  if (!match) return match.error();
  const IslandPlan plan = resized(*drawn, island_width(*drawn, match->players));
  const auto files = rules.data().load_all("prefabs");
  if (!files) return files.error();
  const auto library = PrefabLibrary::read(*files, *materials);
  if (!library) return library.error();
  Complaints complaints;
  drawn->check_names(library->prefabs(), *materials, complaints);
  if (const Status status = rules.locate(complaints); !status) return status.error();
  const Landscape landscape{plan};
  check_budget(landscape, *library, complaints);
  if (const Status status = rules.locate(complaints); !status) return status.error();

  Level level;
  level.materials = *std::move(materials);
  const float half = plan.drawn_width() / 2;
  level.boundary = {Vec2{-half, -half}, Vec2{half, -half}, Vec2{half, half}, Vec2{-half, half}};
  level.sea_level = 0.0F;
  lay_ground(landscape, level);
  build_plots(landscape, *library, level);
  furnish_roads(landscape, *library, level);
  strew_scatter(landscape, *library, level);
  if (level.doors.size() > most_doors) {
    return Error{fmt::format("{}: island: expected at most {} doors, found {}", rules.node("island").origin(),
                             most_doors, level.doors.size())};
  }
  if (level.places.size() > most_places) level.places.resize(most_places);
  return level;
}

Result<float> island_growth(const RuleSet& rules) {
  const auto drawn = rules.table<IslandPlan>("island");
  if (!drawn) return drawn.error();
  const auto match = rules.table<MatchSettings>("match");
  if (!match) return match.error();
  return island_width(*drawn, match->players) / drawn->drawn_width();
}

}  // namespace shackle::royale
