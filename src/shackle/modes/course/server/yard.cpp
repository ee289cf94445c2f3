#include "shackle/modes/course/server/yard.hpp"

#include <fmt/format.h>

#include "shackle/core/wire.hpp"
#include "shackle/level/level_space.hpp"
#include "shackle/level/prefab_library.hpp"
#include "shackle/modes/course/shared/plan.hpp"

namespace shackle::course {
namespace {

constexpr double most_yard_pieces = 200'000;
constexpr float shore_metres = 20;

struct Piece {
  std::string key;  ///< That names its prefab.
  std::string prefab;
  Spot spot;
};

std::vector<Piece> pieces_of(const Plan& plan) {
  const Tutorial& tutorial = plan.tutorial;
  std::vector<Piece> pieces{{"yard.prefab", plan.yard.prefab, {}}};
  for (std::size_t index = 0; index < tutorial.lessons.size(); ++index) {
    pieces.push_back({fmt::format("tutorial.lessons[{}].prefab", index), tutorial.lessons[index].prefab,
                      tutorial.station_at(index)});
  }
  pieces.push_back(
      {"tutorial.end_prefab", tutorial.end_prefab, tutorial.station_at(tutorial.lessons.size())});
  for (const Spot& gate : plan.trial.gates)
    pieces.push_back({"trial.gate_prefab", plan.trial.gate_prefab, gate});
  return pieces;
}

void check_pieces(std::span<const Piece> pieces, const PrefabLibrary& library, Complaints& complaints) {
  double count = 0;
  for (const Piece& piece : pieces) {
    const PrefabId prefab = complaints.resolve(piece.key, "prefab", piece.prefab, library.prefabs());
    if (!prefab) return;
    count += library.pieces_in(prefab);
  }
  if (count > most_yard_pieces)
    complaints.add("yard.prefab",
                   fmt::format("expected at most {} pieces in all, found {:.0f}", most_yard_pieces, count));
}

// A runner who is put down over the water would fall and be put there again, for ever.
void check_footing(const Plan& plan, const Level& level, Complaints& complaints) {
  const LevelCollision collision{level};
  const std::vector<DoorState> doors(level.doors.size());
  const LevelSpace space{collision, doors, 0};
  const auto check = [&](std::string key, const Spot& spot) {
    const Hit ground = space.ray(spot.at + up * 0.1F, spot.at - up, Blocks::movement);
    if (!ground || ground.inside || spot.at.y < plan.yard.fall_level)
      complaints.add(std::move(key), "expected a point on the ground, above yard.fall_level");
  };
  check("yard.start", plan.yard.start);
  check("tutorial.start", plan.tutorial.start.ahead(1));
  check("trial.start", plan.trial.start);
  check("range.start", plan.range.start);
  for (std::size_t gate = 0; gate < plan.trial.gates.size(); ++gate)
    check(fmt::format("trial.gates[{}]", gate), plan.trial.gates[gate]);
}

Boundary boundary_round(const Plan& plan, std::span<const Piece> pieces) {
  Box bounds{plan.yard.start.at, plan.yard.start.at};
  bounds.include(plan.range.start.at);
  for (const Piece& piece : pieces) bounds.include(piece.spot.at);
  for (const RangeTarget& target : plan.range.targets) bounds.include(target.at);
  const Vec2 least = map_point(bounds.min) - shore_metres;
  const Vec2 most = map_point(bounds.max) + shore_metres;
  return {least, Vec2{most.x, least.y}, most, Vec2{least.x, most.y}};
}

}  // namespace

Result<Level> assemble_yard(const RuleSet& rules) {
  const auto plan = rules.tables<Plan>();
  if (!plan) return plan.error();
  auto materials = rules.table<Catalogue<Material>>("yard_materials");
  if (!materials) return materials.error();
  const auto files = rules.data().load_all("prefabs/course");
  if (!files) return files.error();
  const auto library = PrefabLibrary::read(*files, *materials);
  if (!library) return library.error();
  const std::vector<Piece> pieces = pieces_of(*plan);
  Complaints complaints;
  check_pieces(pieces, *library, complaints);
  if (const Status status = rules.locate(complaints); !status) return status.error();

  Level level;
  level.materials = *std::move(materials);
  level.boundary = boundary_round(*plan, pieces);
  level.sea_level = plan->yard.sea_level;
  level.places = plan->yard.places;
  level.annex = to_bytes(*plan);
  Random random{0, "yard"};
  for (const Piece& piece : pieces)
    library->place(library->prefabs().find(piece.prefab), {piece.spot.transform()}, random, level);
  check_footing(*plan, level, complaints);
  if (const Status status = rules.locate(complaints); !status) return status.error();
  return level;
}

}  // namespace shackle::course
