#include "shackle/level/prefab_library.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "shackle/collision/brush.hpp"
#include "shackle/tables/read.hpp"

namespace shackle {
namespace {

constexpr float usual_thickness_metres = 0.3F;

// Spots keep their spacing and are centred in the area, so an area with no size is one spot.
std::vector<Vec3> loot_grid(const std::array<float, 4>& area, float spacing) {
  const Vec2 least{area[0], area[1]};
  const Vec2 greatest{area[2], area[3]};
  const glm::ivec2 gaps{(greatest - least) / spacing + 0.001F};
  const Vec2 first = (least + greatest - Vec2{gaps} * spacing) / 2.0F;
  std::vector<Vec3> spots;
  for (int z = 0; z <= gaps.y; ++z) {
    for (int x = 0; x <= gaps.x; ++x) spots.push_back(at_height(first + Vec2{x, z} * spacing, 0));
  }
  return spots;
}

// The north and south walls own the corners.
Box side_of_room(Box room, Compass side, float thickness) {
  if (side == Compass::north) room.max.z = room.min.z + thickness;
  if (side == Compass::south) room.min.z = room.max.z - thickness;
  if (side == Compass::west) room.max.x = room.min.x + thickness;
  if (side == Compass::east) room.min.x = room.max.x - thickness;
  return side == Compass::west || side == Compass::east ? room.grown({0, 0, -thickness}) : room;
}

}  // namespace

/// Looks up names, works out shapes, and measures what each prefab comes to.
class PrefabLibrary::Linker {
 public:
  Linker(PrefabLibrary& library, const Catalogue<Material>& materials)
      : library_(&library), materials_(&materials), sizes_(library.prefabs_.size()) {}

  std::vector<LinkedPart> link(const Prefab& prefab, Complaints& complaints) {
    complaints_ = &complaints;
    std::vector<LinkedPart> linked;
    for (const PrefabPart& part : prefab.parts) {
      key_ = fmt::format("parts[{}]", linked.size());
      LinkedPart& made = linked.emplace_back();
      link_shapes(part, made);
      link_references(part, made);
      if (made.shapes.empty()) continue;
      if (part.of.empty() && prefab.of.empty()) {
        complaints.add(key_, "expected a material: give the key 'of' here or for the whole prefab");
      } else {
        made.material = part.of.empty() ? complaints.resolve("of", "material", prefab.of, *materials_)
                                        : material_at("of", part.of);
      }
    }
    return linked;
  }

  /// Call once all are linked without complaint.
  double count_pieces(PrefabId prefab, Complaints& complaints) {
    complaints_ = &complaints;
    return measure(prefab).pieces;
  }

 private:
  struct Size {
    double pieces = 0;
    int depth = 1;
    bool has_door = false;
  };

  MaterialId material_at(std::string_view key, const std::string& name) {
    return complaints_->resolve(fmt::format("{}.{}", key_, key), "material", name, *materials_);
  }
  PrefabId prefab_at(std::string_view key, const std::string& name) {
    return complaints_->resolve(fmt::format("{}.{}", key_, key), "prefab", name, library_->prefabs_);
  }

  void link_shapes(const PrefabPart& part, LinkedPart& made) {
    const float thickness = part.thickness.value_or(usual_thickness_metres);
    if (part.box) link_wall(part, box_of(*part.box), {}, Compass::south, "box", made);
    if (part.wall) {
      const Box wall = box_of(*part.wall);
      const Compass facing = wall.size().x >= wall.size().z ? Compass::south : Compass::east;
      link_wall(part, wall, part.holes, facing, "holes", made);
    }
    if (part.room) {
      for (const auto& [side, holes] : {std::pair{Compass::north, &part.north},
                                        {Compass::west, &part.west},
                                        {Compass::south, &part.south},
                                        {Compass::east, &part.east}}) {
        link_wall(part, side_of_room(box_of(*part.room), side, thickness), *holes, side, name_of(side), made);
      }
    }
    if (part.stairs) {
      for (const Box& step : stair_steps(box_of(*part.stairs), part.rises, part.thickness)) {
        made.shapes.push_back(planes_of(step));
      }
    }
    if (part.ramp) made.shapes.push_back(ramp_shape(box_of(*part.ramp), part.rises));
    if (part.gable) made.shapes.push_back(gable_shape(box_of(*part.gable)));
    if (part.prism) made.shapes.push_back(prism_shape(box_of(*part.prism), part.sides, part.taper));
    if (part.beam)
      made.shapes.push_back(beam_shape(box_of(*part.beam).min, box_of(*part.beam).max, thickness));
    if (!part.hull.empty()) made.shapes.push_back(hull_of(part.hull));
    if (part.loot) made.loot = loot_grid(*part.loot, part.spacing);
  }

  // A fitting stands on the wall's foot, halfway through it, with its +z the way that the wall faces.
  void link_wall(const PrefabPart& part, const Box& wall, const Holes& holes, Compass facing,
                 std::string_view key, LinkedPart& made) {
    const int along = facing == Compass::north || facing == Compass::south ? 0 : 2;
    const Mat3 rotation = rotation_of(90.0F * static_cast<float>(facing) - 180);
    std::vector<Box> cuts(part.cut.size());
    std::ranges::transform(part.cut, cuts.begin(), box_of);
    for (const auto row : holes.ids()) {
      const std::string here = fmt::format("{}.{}", key, holes.name(row));
      const PrefabId fitting = prefab_at(here, holes.name(row));
      if (!fitting) continue;
      const auto& hole = library_->prefabs_[fitting].hole;
      if (!hole) {
        complaints_->add(fmt::format("{}.{}", key_, here), "expected a prefab that has the key 'hole'");
        continue;
      }
      const auto [width, bottom, top] = *hole;
      for (const float middle : holes[row]) {
        Vec3 foot = at_height(map_point(wall.centre()), wall.min.y);
        foot[along] = middle;
        Box cut = wall;
        cut.min[along] = middle - width / 2;
        cut.max[along] = middle + width / 2;
        cut.min.y = foot.y + bottom;
        cut.max.y = foot.y + top;
        if (const Box room = wall.grown(Vec3{0.01F}); !room.contains(cut.min) || !room.contains(cut.max)) {
          complaints_->add(fmt::format("{}.{}", key_, here),
                           fmt::format("the hole at {} reaches outside its wall", middle));
        }
        cuts.push_back(cut);
        made.fittings.push_back({fitting, {{foot, rotation}}});
      }
    }
    std::ranges::stable_sort(cuts, {}, [](const Box& cut) { return cut.size().y; });
    for (const Box& piece : box_without(wall, cuts)) made.shapes.push_back(planes_of(piece));
  }

  void link_references(const PrefabPart& part, LinkedPart& made) {
    if (!part.use.empty()) made.choices.push_back(prefab_at("use", part.use));
    for (const std::string& name : part.one_of) made.choices.push_back(prefab_at("one_of", name));
    for (const auto row : part.swap.ids()) {
      Swap swap{material_at("swap", part.swap.name(row)), {}};
      for (const std::string& name : part.swap[row]) swap.choices.push_back(material_at("swap", name));
      made.swaps.push_back(std::move(swap));
    }
  }

  // A prefab that is refused counts as empty, so that those which use it do not repeat the complaint.
  Size measure(PrefabId prefab) {
    std::optional<Size>& known = sizes_[prefab.index()];
    if (known) return *known;
    const std::string& name = library_->prefabs_.name(prefab);
    if (const auto again = std::ranges::find(trail_, name); again != trail_.end()) {
      complaints_->add("parts", fmt::format("these prefabs use each other in a circle: {} > {}",
                                            fmt::join(again, trail_.end(), " > "), name));
      return {};
    }
    trail_.push_back(name);
    Size size = trail_.size() > deepest_nesting ? Size{0, deepest_nesting + 1} : measure_parts(prefab);
    trail_.pop_back();

    const bool slides = library_->prefabs_[prefab].slide.has_value();
    std::string fault;
    if (size.depth > deepest_nesting) fault = fmt::format("is nested more than {} deep", deepest_nesting);
    if (size.pieces > most_pieces) fault = fmt::format("comes to more than {} pieces", most_pieces);
    if (slides && size.pieces > most_door_pieces) {
      fault = fmt::format("is a door of more than {} pieces", most_door_pieces);
    }
    if (slides && size.has_door) fault = "is a door with a door in it";
    size.has_door = size.has_door || slides;
    if (!fault.empty()) complaints_->add("parts", fmt::format("the prefab '{}' {}", name, fault));
    known = fault.empty() ? size : Size{};
    return *known;
  }

  Size measure_parts(PrefabId prefab) {
    Size size;
    const auto pieces_of = [&](PrefabId child) {
      const Size inner = measure(child);
      size.depth = std::max(size.depth, inner.depth + 1);
      size.has_door = size.has_door || inner.has_door;
      return inner.pieces + 1;
    };
    const std::vector<PrefabPart>& parts = library_->prefabs_[prefab].parts;
    for (std::size_t index = 0; index < parts.size(); ++index) {
      const LinkedPart& linked = library_->linked_[prefab.index()][index];
      double each = std::max(1.0, static_cast<double>(linked.shapes.size() + linked.loot.size()));
      for (const PrefabId choice : linked.choices) each = std::max(each, pieces_of(choice));
      for (const Fitting& fitting : linked.fittings) each += pieces_of(fitting.prefab);
      size.pieces += each * parts[index].count[0] * parts[index].count[1] * parts[index].count[2];
    }
    return size;
  }

  PrefabLibrary* library_;
  const Catalogue<Material>* materials_;
  Complaints* complaints_ = nullptr;
  std::string key_;  ///< Of the part that is being linked.
  std::vector<std::optional<Size>> sizes_;
  std::vector<std::string> trail_;  ///< The prefabs that are being measured, outermost first.
};

Result<PrefabLibrary> PrefabLibrary::read(const Node& files, const Catalogue<Material>& materials) {
  PrefabLibrary library;
  TableReader reader;
  std::vector<const Node*> sources;
  for (const Node& file : files.children) {
    for (const Node& node : file.children) {
      if (sources.size() == PrefabId::max_count) return Error{node.origin() + ": there are too many prefabs"};
      if (const PrefabId twin = library.prefabs_.find(node.key)) {
        reader.report(node, node.key,
                      "there is already a prefab of this name, at " + sources[twin.index()]->origin());
      }
      reader.read(node, node.key, library.prefabs_[library.prefabs_.add(node.key, {})]);
      sources.push_back(&node);
    }
  }
  // Each pass relies on the one before it having found nothing wrong.
  const auto pass = [&](auto&& check) {
    if (!reader.status()) return;
    for (const PrefabId prefab : library.prefabs_.ids()) {
      Complaints complaints;
      check(prefab, complaints);
      reader.report(*sources[prefab.index()], library.prefabs_.name(prefab), complaints);
    }
  };
  Linker linker{library, materials};
  pass([&](PrefabId prefab, Complaints& complaints) {
    library.linked_.push_back(linker.link(library.prefabs_[prefab], complaints));
  });
  pass([&](PrefabId prefab, Complaints& complaints) {
    library.pieces_.push_back(linker.count_pieces(prefab, complaints));
  });
  if (const Status status = reader.status(); !status) return status.error();
  return library;
}

}  // namespace shackle
