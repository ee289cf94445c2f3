#include "shackle/modes/race/server/toy_box.hpp"

#include <map>

#include <fmt/format.h>

#include "shackle/core/wire.hpp"
#include "shackle/level/prefab_library.hpp"
#include "shackle/modes/race/server/road_builder.hpp"
#include "shackle/modes/race/shared/ability.hpp"

namespace shackle::race {
namespace {

constexpr double most_solids_a_prop = 256;
constexpr float pickup_height_metres = 0.8F;
/// Room for the balls that are put back, and for four abreast at the start.
constexpr float clear_entry_metres = 6;
constexpr float least_strip_metres = 1;
constexpr float least_run_off_metres = 10;

class Workbench {
 public:
  Workbench(const Sources& sources, const PrefabLibrary& library, Level& level, Plan& plan,
            Complaints& complaints)
      : sources_(sources), library_(library), level_(level), plan_(plan), complaints_(complaints) {}

  void add_segment(const std::string& name, const SegmentRow& row) {
    const std::string path = "segments." + name;
    Road road = build_road(row, sources_, path, complaints_);
    links_.push_back({name, row.entry_lanes, row.exit_lanes, row.length, row.weight, row.difficulty,
                      road.turn, road.swing});
    Segment segment{
        add_shape(std::move(road.shape)), std::move(road.line), road.turn, {}, {}, {}, row.finish_line};
    if (!row.prefab.empty())
      segment.obstacles.push_back({.shape = shape_of(path + ".prefab", row.prefab), .at = {}, .motion = {}});
    each_place(
        row.props, path + ".props", row, 63, [&](const PropRow& prop, int index, const std::string& key) {
          Motion motion = prop.motion;
          motion.phase = glm::fract(motion.phase + prop.phase_step * static_cast<float>(index));
          segment.obstacles.push_back(
              {shape_of(key, prop.prefab), prop.point(index), prop.yaw, motion, prop.kick});
          if (prop.point(index).along < clear_entry_metres)
            complaints_.add(key, fmt::format("expected the first {} m to be clear", clear_entry_metres));
        });
    each_place(row.energy, path + ".energy", row, most_pickups_a_segment,
               [&](const Row& line, int index, auto&) {
                 segment.pickups.emplace_back(line.point(index)).height += pickup_height_metres;
               });
    each_place(row.boosters, path + ".boosters", row, 16, [&](const BoosterRow& pad, int index, auto&) {
      segment.boosters.push_back({pad.point(index), pad.width});
    });
    if (row.finish_line && *row.finish_line > row.length - least_run_off_metres)
      complaints_.add(path + ".finish_line",
                      fmt::format("expected {} m of road after it", least_run_off_metres));
    plan_.segments.add(name, std::move(segment));
  }

  /// After every segment.
  Circuit circuit_of(const std::string& name, const TrackRow& row) const {
    const std::string path = "tracks." + name;
    Circuit circuit{{.links = {},
                     .start = 0,
                     .finish = 1,
                     .metres = row.metres,
                     .stages = row.stages,
                     .copies = row.copies},
                    {}};
    const auto add = [&](const std::string& key, const std::string& segment) {
      const SegmentId id = complaints_.resolve(key, "segment", segment, plan_.segments);
      if (!id) return;
      if (plan_.segments[id].finish_line.has_value() != key.ends_with(".finish"))
        complaints_.add(key, "expected a finish_line in the finish, and in no other segment");
      if (std::ranges::count(circuit.segments, id) > 0)
        complaints_.add(key, fmt::format("expected '{}' only once", segment));
      circuit.segments.push_back(id);
      TrackLink& link = circuit.recipe.links.emplace_back(links_[id.index()]);
      if (const Id<float> weight = row.weights.find(segment)) link.weight = row.weights[weight];
    };
    add(path + ".start", row.start);
    add(path + ".finish", row.finish);
    for (const std::string& segment : row.segments) add(path + ".segments", segment);
    for (const std::string& segment : row.weights.names())
      complaints_.resolve(path + ".weights", "segment", segment, plan_.segments);
    if (!complaints_.empty()) return circuit;
    if (const TrackLink& start = circuit.recipe.links[0];
        start.entry_lanes != 1 || start.swing != std::array{0, 0})
      complaints_.add(path + ".start", "expected a straight segment with one entry lane");
    if (const std::optional<std::string> need = find_dead_end(circuit.recipe))
      complaints_.add(path + ".segments", "the track can reach a dead end: " + *need);
    return circuit;
  }

 private:
  template <class R>
  void each_place(const std::vector<R>& rows, const std::string& path, const SegmentRow& segment,
                  std::size_t most, auto&& visit) {
    std::size_t total = 0;
    for (std::size_t line = 0; line < rows.size(); ++line) {
      const R& row = rows[line];
      const std::string key = fmt::format("{}[{}]", path, line);
      const auto [near, far] = std::minmax({row.point(0).along, row.point(row.count - 1).along});
      total += static_cast<std::size_t>(row.count);
      if (near < 0 || far > segment.length)
        return complaints_.add(key, "expected places within the segment's length");
      if (total > most) return complaints_.add(key, fmt::format("expected at most {} in all", most));
      for (int index = 0; index < row.count; ++index) visit(row, index, key);
    }
  }

  KitId add_shape(KitShape shape) {
    level_.kit.push_back(std::move(shape));
    return KitId{level_.kit.size() - 1};
  }

  KitId shape_of(const std::string& key, const std::string& name) {
    const auto [known, fresh] = shapes_.try_emplace(name);
    const PrefabId prefab = fresh ? complaints_.resolve(key, "prefab", name, library_.prefabs()) : PrefabId{};
    if (!prefab) return known->second;
    if (library_.pieces_in(prefab) > most_solids_a_prop) {
      complaints_.add(key, fmt::format("expected a prefab of at most {} pieces", most_solids_a_prop));
      return {};
    }
    Level placed;
    Random random{0, name};
    library_.place(prefab, {}, random, placed);
    return known->second = add_shape({std::move(placed.solids)});
  }

  const Sources& sources_;
  const PrefabLibrary& library_;
  Level& level_;
  Plan& plan_;
  Complaints& complaints_;
  std::vector<TrackLink> links_;  ///< By `SegmentId`.
  std::map<std::string, KitId> shapes_;
};

void check_roads(const Catalogue<Profile>& roads, Complaints& complaints) {
  for (const Id<Profile> id : roads.ids()) {
    float edge = std::numeric_limits<float>::lowest();
    for (const Strip strip : roads[id]) {
      if (strip.x < std::exchange(edge, strip.y) || strip.y - strip.x < least_strip_metres)
        complaints.add("roads." + roads.name(id),
                       "expected strips from left to right, each at least 1 m wide");
    }
  }
}

/// The world's characters have no part in a race, but the bake wants ground for them.
Level bare_level(const Catalogue<Material>& materials) {
  constexpr float half = 4;
  Level level;
  level.materials = materials;
  const MaterialId unseen = level.materials.add("", {.pattern = Pattern::hidden});
  level.solids.push_back({planes_of(Box{{-half, -1, -half}, {half, 0, half}}), unseen});
  level.boundary = {{{-half, -half}, {half, -half}, {half, half}, {-half, half}}};
  return level;
}

}  // namespace

Result<ToyBox> ToyBox::load(const RuleSet& rules) {
  auto manual = rules.tables<Manual>();
  if (!manual) return manual.error();
  const auto sources = rules.tables<Sources>();
  if (!sources) return sources.error();
  const auto files = rules.data().load_all("prefabs/race");
  if (!files) return files.error();
  const auto library = PrefabLibrary::read(*files, sources->race_materials);
  if (!library) return library.error();

  ToyBox box{bare_level(sources->race_materials), {}, sources->drivers};
  Plan plan{*std::move(manual), {}, {}};
  Complaints complaints;
  link_abilities(plan.manual.cards, complaints);
  check_roads(sources->roads, complaints);
  Workbench bench{*sources, *library, box.level, plan, complaints};
  for (const auto id : sources->segments.ids())
    bench.add_segment(sources->segments.name(id), sources->segments[id]);
  std::vector<Circuit> circuits;
  for (const auto id : sources->tracks.ids())
    circuits.push_back(bench.circuit_of(sources->tracks.name(id), sources->tracks[id]));
  for (const std::string& name : plan.manual.race.tracks) {
    const auto id = complaints.resolve("race.tracks", "track", name, sources->tracks);
    if (!id) continue;
    box.circuits.push_back(circuits[id.index()]);
    plan.venues.push_back({sources->tracks[id].label, sources->tracks[id].look, sources->tracks[id].metres});
  }
  if (const Status status = rules.locate(complaints); !status) return status.error();
  box.level.annex = to_bytes(plan);
  // Clients would refuse what is past the wire's limits.
  if (const auto sent = from_bytes<Level>(to_bytes(box.level), "the race's segments"); !sent)
    return sent.error();
  if (const auto sent = from_bytes<Plan>(box.level.annex, "the race's segments"); !sent) return sent.error();
  return box;
}

}  // namespace shackle::race
