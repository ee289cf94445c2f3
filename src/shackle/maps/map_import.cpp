#include "shackle/maps/map_import.hpp"

#include <map>

#include "shackle/core/utf8.hpp"
#include "shackle/maps/map_brushes.hpp"
#include "shackle/maps/map_ground.hpp"

namespace shackle {
namespace {

constexpr unsigned not_in_deathmatch = 2048;
constexpr unsigned door_is_unlinked = 4;
constexpr double door_lip_units = 8;
constexpr double lift_lip_units = 8;
constexpr double hurt_damage = 5;
constexpr float longest_slide_metres = 49;
constexpr float least_slide_metres = 0.1F;
constexpr float tallest_map_metres = 360;
/// Deep enough for the fall itself to kill.
constexpr float abyss_depth_metres = 30;
/// Further than anyone can jump from the top of the tallest map.
constexpr float abyss_margin_metres = 60;
constexpr float flame_metres = 0.22F;
constexpr float place_metres = 10;
constexpr std::size_t longest_place_bytes = 48;

constexpr auto still_classes = names("worldspawn", "func_group", "func_wall", "func_static", "func_button");
constexpr auto moving_classes = names("func_train", "func_rotating", "func_bobbing", "func_pendulum");
constexpr auto silent_classes =
    names("light", "info_null", "info_notnull", "info_teleport_destination", "misc_teleporter_dest",
          "target_position", "func_areaportal", "func_viscluster", "func_ladder");
constexpr auto loot_prefixes = names("item_", "weapon_", "ammo_", "info_loot");

bool is_one_of(std::string_view name, std::span<const std::string_view> all) {
  return std::ranges::find(all, name) != all.end();
}

bool has_flag(const MapEntity& entity, unsigned flag) {
  return (static_cast<unsigned>(std::clamp(entity.number("spawnflags").value_or(0), 0.0, 1e9)) & flag) != 0;
}

/// Quake's angles run anticlockwise from east.
float yaw_of_entity(const MapEntity& entity) {
  const double angle = entity.number("angle").value_or(entity.vector("angles").value_or(glm::dvec3{0}).y);
  return wrap_degrees(static_cast<float>(std::fmod(angle, 360)) - 90);
}

std::string place_name(std::string_view text) {
  std::string name;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t letter = take_character(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    if (name.size() + bytes.size() > longest_place_bytes) break;
    if (letter >= ' ' && letter != replacement_character) name += bytes;
  }
  return name;
}

void shift(std::span<Solid> solids, Vec3 offset) {
  for (Solid& solid : solids) {
    for (Plane& plane : solid.planes) plane.offset += glm::dot(plane.normal, offset);
  }
}

/// Whether each is in a layer that TrenchBroom is told to leave out, or in a group in one.
std::vector<bool> omitted_of(std::span<const MapEntity> entities) {
  std::map<std::string_view, const MapEntity*> holders;
  for (const MapEntity& entity : entities) holders.emplace(entity.text("_tb_id"), &entity);
  holders.erase("");
  std::vector<bool> omitted;
  for (const MapEntity& entity : entities) {
    constexpr int deepest_group = 64;
    const MapEntity* top = &entity;
    for (int depth = 0; depth < deepest_group; ++depth) {
      auto holder = holders.find(top->text("_tb_group"));
      if (holder == holders.end()) holder = holders.find(top->text("_tb_layer"));
      if (holder == holders.end()) break;
      top = holder->second;
    }
    omitted.push_back(top->text("_tb_layer_omit_from_export") == "1");
  }
  return omitted;
}

class Importer {
 public:
  Importer(const std::string& source, const MapSettings& settings, Catalogue<Material> materials)
      : source_(source), settings_(settings), materials_(settings, std::move(materials)), warnings_(source) {}

  Result<MapDraft> import(std::span<const MapEntity> entities, const Body& body) {
    if (const Status near = check_reach(entities, settings_.units_per_metre); !near)
      return Error{source_ + near.error().message};
    const std::vector<bool> omitted = omitted_of(entities);
    for (std::size_t index = 0; index < entities.size(); ++index) {
      const MapEntity& entity = entities[index];
      if (omitted[index] || has_flag(entity, not_in_deathmatch)) continue;
      Result<EntityShape> shape = shape_of(entity, settings_.units_per_metre, materials_, warnings_);
      if (!shape) return Error{source_ + shape.error().message};
      if (!entity.brushes.empty()) {
        if (!shape->bounds.empty()) add_brushes(entity, *std::move(shape));
      } else if (!is_one_of(entity.text("classname"), still_classes)) {
        add_point(entity);
      }
    }
    if (const Status sized = check_size(); !sized) return sized.error();
    gang_doors();
    add_abyss();
    level_.materials = materials_.all();
    level_.boundary = boundary_round(bounds_);
    level_.storeyed = true;
    join_teleporters(body);
    std::ranges::stable_sort(gates_, {}, &std::pair<double, Marker>::first);
    for (const auto& [order, gate] : gates_) markers_.gates.push_back(gate);
    markers_.lowest = bounds_.min.y;
    MapDraft draft{std::move(level_), std::move(markers_), {}};
    warnings_.add_to(draft.warnings);
    return draft;
  }

 private:
  struct Entrance {
    int line = 0;
    Box area;
    std::string_view target;
  };

  float metres(double units) const {
    return static_cast<float>(std::clamp(units / settings_.units_per_metre, -1e4, 1e4));
  }

  void add_brushes(const MapEntity& entity, EntityShape shape) {
    const std::string_view name = entity.text("classname");
    if (name.starts_with("trigger_")) return add_trigger(entity, shape);
    if (is_one_of(name, silent_classes)) return;
    if (name == "func_boundary") return markers_.boundary.include(shape.bounds);
    if (shape.solids.empty()) return;
    bounds_.include(shape.bounds);
    if (name.starts_with("func_door")) return add_door(entity, shape);

    if (name.find("illusionary") != std::string_view::npos) {
      for (Solid& solid : shape.solids) solid.trim = true;
    } else if (name == "func_water") {
      for (Solid& solid : shape.solids) solid.material = materials_.water();
    } else if (name == "func_plat") {
      // It is drawn at the top of its travel.
      const std::optional<double> height = entity.number("height");
      const float travel = height ? metres(*height) : shape.bounds.size().y - metres(lift_lip_units);
      shift(shape.solids, -up * std::clamp(travel, 0.0F, longest_slide_metres));
      warnings_.add(entity.line, "a \"func_plat\" stays at the bottom");
    } else if (is_one_of(name, moving_classes)) {
      warnings_.add(entity.line, fmt::format("a {} stands still", quoted_briefly(name)));
    } else if (!is_one_of(name, still_classes) && !name.starts_with("func_detail")) {
      warnings_.add(entity.line, fmt::format("unknown entity {} is taken for a wall", quoted_briefly(name)));
    }
    std::ranges::move(shape.solids, std::back_inserter(level_.solids));
  }

  void add_trigger(const MapEntity& entity, const EntityShape& shape) {
    const std::string_view name = entity.text("classname");
    if (name == "trigger_changelevel") {
      markers_.finish = {shape.bounds.centre(), 0, entity.line};
    } else if (name != "trigger_teleport" && name != "trigger_hurt") {
      warn_unknown(entity);
    } else if (!entity.text("targetname").empty()) {
      // Such as those that bring monsters in.
      warnings_.add(entity.line,
                    fmt::format("a {} that waits to be triggered is left out", quoted_briefly(name)));
    } else if (name == "trigger_teleport") {
      for (const Volume& volume : shape.volumes)
        entrances_.push_back({entity.line, volume.bounds, entity.text("target")});
    } else {
      const auto damage =
          static_cast<float>(std::clamp(entity.number("dmg").value_or(hurt_damage), 0.0, 1e6));
      for (const Volume& volume : shape.volumes)
        level_.solids.push_back({volume.planes, materials_.harm(damage)});
    }
  }

  // It slides by its own size, less a lip that stays in view. One of any other kind sinks out of sight.
  void add_door(const MapEntity& entity, const EntityShape& shape) {
    const double angle = entity.number("angle").value_or(0);
    const bool sinks = entity.text("classname") != "func_door";
    Vec3 way = forward_of(yaw_of_entity(entity));
    if (angle == -1 || angle == -2 || sinks) way = angle == -1 ? up : -up;
    const float travel = glm::dot(glm::abs(way), shape.bounds.size()) -
                         metres(entity.number("lip").value_or(sinks ? 0 : door_lip_units));
    const Vec3 slide = way * std::clamp(travel, -longest_slide_metres, longest_slide_metres);
    if (std::abs(travel) < least_slide_metres)
      warnings_.add(entity.line, "a door hardly moves: see to its angle and lip");
    if (entity.text("classname") == "func_door_rotating")
      warnings_.add(entity.line, "a \"func_door_rotating\" sinks, and does not turn");
    for (std::size_t first = 0; first < shape.solids.size(); first += Door::most_solids) {
      const auto solids =
          std::span{shape.solids}.subspan(first, std::min(Door::most_solids, shape.solids.size() - first));
      level_.doors.push_back({{solids.begin(), solids.end()}, slide});
      // The parts of one door always go together, and others do if they touch it.
      leaves_.push_back({&entity, has_flag(entity, door_is_unlinked) || sinks
                                      ? Box{}
                                      : shape.bounds.grown(Vec3{metres(1)})});
    }
  }

  void gang_doors() {
    std::vector<Door>& doors = level_.doors;
    for (std::size_t first = 0; first < doors.size(); ++first) {
      if (doors[first].gang != 0) continue;
      doors[first].gang = static_cast<std::uint16_t>(first + 1);
      for (std::vector<std::size_t> open{first}; !open.empty();) {
        const Leaf& leaf = leaves_[open.back()];
        open.pop_back();
        for (std::size_t other = first; other < doors.size(); ++other) {
          if (doors[other].gang != 0 ||
              (leaves_[other].entity != leaf.entity && !leaves_[other].reach.overlaps(leaf.reach)))
            continue;
          doors[other].gang = doors[first].gang;
          open.push_back(other);
        }
      }
    }
  }

  void add_point(const MapEntity& entity) {
    const std::string_view name = entity.text("classname");
    const auto origin = entity.vector("origin");
    const glm::dvec3 far_off{2 * farthest_map_metres};
    const Marker marker{
        glm::clamp(from_quake_axes(origin.value_or(glm::dvec3{0})) / double{settings_.units_per_metre},
                   -far_off, far_off),
        yaw_of_entity(entity), entity.line};
    if (origin) named_.emplace(entity.text("targetname"), marker);
    const bool is_loot =
        std::ranges::any_of(loot_prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
    const bool is_flame = name.starts_with("light_");
    const bool is_start = name.starts_with("info_player_") && name != "info_player_intermission";
    if (is_one_of(name, silent_classes)) return;
    if (!is_loot && !is_flame && !is_start && name != "info_gate" && name != "info_place")
      return warn_unknown(entity);
    if (!origin)
      return warnings_.add(entity.line, fmt::format("a {} with no origin is left out", quoted_briefly(name)));

    if (is_loot) {
      markers_.loot.push_back(marker);
    } else if (is_flame) {
      level_.solids.push_back(
          {planes_of(Box::around(marker.at, Vec3{flame_metres / 2})), materials_.flame(), true});
    } else if (is_start) {
      markers_.starts.insert(name == "info_player_start" ? markers_.starts.begin() : markers_.starts.end(),
                             marker);
    } else if (name == "info_gate") {
      gates_.emplace_back(entity.number("order").value_or(0), marker);
    } else if (level_.places.size() < Level::most_places) {
      level_.places.push_back({place_name(entity.text("message")), {map_point(marker.at), place_metres}});
    }
  }

  void warn_unknown(const MapEntity& entity) {
    warnings_.add(entity.line,
                  fmt::format("unknown entity {} is left out", quoted_briefly(entity.text("classname"))));
  }

  Status check_size() const {
    const auto refuse = [&](const std::string& why) { return Error{fmt::format("{}: {}", source_, why)}; };
    if (bounds_.empty()) return refuse("the map has no brushes to stand on");
    if (bounds_.size().y > tallest_map_metres)
      return refuse(
          fmt::format("the map is {:.0f} m tall, and at most {} fit", bounds_.size().y, tallest_map_metres));
    if (level_.doors.size() > Level::most_doors)
      return refuse(fmt::format("more than {} doors", Level::most_doors));
    if (entrances_.size() > Level::most_teleporters)
      return refuse(fmt::format("more than {} teleporters", Level::most_teleporters));
    return Done{};
  }

  // Whoever falls off an open map must not fall for ever.
  void add_abyss() {
    Box floor = bounds_.grown({abyss_margin_metres, 0, abyss_margin_metres});
    floor.max.y = bounds_.min.y - abyss_depth_metres;
    floor.min.y = floor.max.y - 1;
    level_.solids.push_back({planes_of(floor), materials_.abyss()});
  }

  void join_teleporters(const Body& body) {
    if (entrances_.empty()) return;
    const LevelCollision collision{level_};
    for (const Entrance& entrance : entrances_) {
      const auto destination = entrance.target.empty() ? named_.end() : named_.find(entrance.target);
      const std::optional<Vec3> exit =
          destination == named_.end()
              ? std::nullopt
              : room_to_stand(destination->second.at, collision.fixed(), body, body.height);
      if (exit) {
        level_.teleporters.push_back({entrance.area, *exit, destination->second.yaw});
        markers_.teleporters.push_back({entrance.area.centre(), 0, entrance.line});
      } else {
        warnings_.add(entrance.line, "a teleporter with no destination that a body fits at is left out");
      }
    }
  }

  struct Leaf {
    const MapEntity* entity = nullptr;
    Box reach;
  };

  const std::string& source_;
  const MapSettings& settings_;
  MapMaterials materials_;
  MapWarnings warnings_;
  Level level_;
  MapMarkers markers_;
  Box bounds_;
  std::vector<Leaf> leaves_;  ///< By door.
  std::vector<Entrance> entrances_;
  std::map<std::string_view, Marker> named_;
  std::vector<std::pair<double, Marker>> gates_;
};

}  // namespace

Result<MapDraft> import_map(std::string_view text, const std::string& source, const MapSettings& settings,
                            Catalogue<Material> materials, const Body& body) {
  const Result<std::vector<MapEntity>> entities = parse_map(text, source);
  if (!entities) return entities.error();
  return Importer{source, settings, std::move(materials)}.import(*entities, body);
}

}  // namespace shackle
