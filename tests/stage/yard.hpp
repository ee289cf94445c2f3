#pragma once

#include "shackle/render/stage.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/results.hpp"

namespace shackle::test {

inline const DataFolders& game_data() {
  static const DataFolders data = must(DataFolders::locate());
  return data;
}

inline const render::Staging& royale_staging() {
  static const render::Staging staging = must(render::load_staging(game_data(), "royale"));
  return staging;
}

inline const Tables& royale_tables() {
  static const Tables tables = must(must(RuleSet::load(game_data(), "royale", {})).tables<Tables>());
  return tables;
}

inline ItemId item_named(std::string_view name) { return royale_tables().items.find(name); }

/// A floor with some walls on it and two doors sunk in it, and a view of it whose own figure stands at the
/// origin.
class Yard {
 public:
  explicit Yard(std::vector<Box> walls = {}) : level(build(std::move(walls))), collision(level) {
    view.setting = {&royale_tables(), &level, &collision};
    view.doors.resize(level.doors.size());
    view.self = view.watched = add({});
    view.character.mover.move = Move::walk;
  }
  Yard(const Yard&) = delete;
  Yard& operator=(const Yard&) = delete;
  ~Yard() = default;

  ActorId add(const Figure& figure) {
    view.players.emplace_back().team = static_cast<Team>(view.figures.size());
    view.figures.emplace_back(figure);
    return ActorId{view.figures.size() - 1};
  }
  Figure& own() { return *view.figures[0]; }

  /// One frame, which uses up the view's events.
  void frame(float seconds = tick_seconds) {
    view.tick += seconds * ticks_per_second;
    rig.update(view, input, seconds);
    stage.show(view, rig, seconds, scene);
    view.events.clear();
  }

  /// Null if the scene has none.
  const render::Instance* shown(std::string_view model) const {
    const auto found =
        std::ranges::find(scene.instances, royale_staging().models.find(model), &render::Instance::model);
    return found == scene.instances.end() ? nullptr : &*found;
  }

  Level level;
  LevelCollision collision;
  WorldView view;
  render::RigInput input;
  render::CameraRig rig{royale_staging().camera};
  render::Stage stage{royale_staging()};
  render::Scene scene;

 private:
  static Level build(std::vector<Box> boxes) {
    Level built;
    const MaterialId concrete = built.materials.add("concrete", {.pattern = Pattern::panels});
    boxes.push_back({{-60, -1, -60}, {60, 0, 60}});
    for (const Box& box : boxes) {
      Solid& solid = built.solids.emplace_back();
      solid.material = concrete;
      for (int axis = 0; axis < 3; ++axis) {
        const Vec3 normal = Mat3{1}[axis];
        solid.planes.push_back({normal, box.max[axis]});
        solid.planes.push_back({-normal, -box.min[axis]});
      }
    }
    built.doors.assign(2, {{built.solids.back()}, -up});
    return built;
  }
};

}  // namespace shackle::test
