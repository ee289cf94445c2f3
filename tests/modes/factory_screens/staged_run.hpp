#pragma once

#include <gmock/gmock.h>

#include "shackle/core/wire.hpp"
#include "shackle/hud/control_names.hpp"
#include "shackle/modes/factory/shared/rules.hpp"
#include "shackle/modes/factory/view/view.hpp"
#include "shackle/shell/match_screen.hpp"
#include "shackle/shell/menu_input.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/captions.hpp"
#include "support/results.hpp"
#include "support/sketch.hpp"
#include "support/temp_folder.hpp"

namespace shackle::test {

/// The real match screen, from devices to commands, over a run that a test poses by hand. Three rooms lie in
/// a row from south to north, and the last has a lever.
class StagedRun : public testing::Test {
 protected:
  static constexpr ActorId me{0}, ally{1};

  /// The game's own data, which is read once.
  struct Stock {
    DataFolders data = must(DataFolders::locate());
    RuleSet rule_set = must(RuleSet::load(data, "factory"));
    Tables tables = must(rule_set.tables<Tables>());
    factory::Manual manual = must(rule_set.tables<factory::Manual>());
    render::Staging staging = must(render::load_staging(data, "factory"));
  };
  static const Stock& stock() {
    static const Stock once;
    return once;
  }

  StagedRun() {
    couch.set_names(hud::control_names(canvas.words()));
    plan.manual.run.scrap.for_lever = {100, 200, 300, 400};
    plan.manual.run.day_seconds = 480;
    plan.manual.script.opening = {{.speaker = "Voice", .text = "Één twee", .speed = 4},
                                  {.speaker = "Voice", .text = "Second line"}};
    plan.manual.script.victory = {{.speaker = "Voice", .text = "Well done", .speed = 1000}};
    plan.manual.script.defeat = {{.speaker = "Voice", .text = "Bad luck", .speed = 1000}};
    float south = 10;
    for (const char* name : {"Foyer", "Smelter", "Vault"}) {
      plan.layout.rooms.push_back({name, {{-10, 0, south - 20}, {10, 6, south}}, {}, {}});
      south -= 20;
    }
    plan.layout.rooms[2].lever = factory::Spot{{0, 0, -45}};
    plan.layout.teleporter.at = {0, 0, 6};
    plan.layout.arena.bounds = {{20, 0, 20}, {50, 9, 50}};

    view.setting = {&stock().tables, &level, &collision};
    view.rules = &rules;
    view.self = view.watched = me;
    view.players = {{.name = "Ada"}, {.name = "Bram"}, {}, {}};
    view.figures.resize(view.players.size());
    view.figures[0].emplace();
    view.character.health = stock().tables.combat.health;
    view.character.mover.move = Move::walk;
  }

  /// Opens the screen anew, on the plan as it now is.
  void open(factory::Phase phase, bool autopilot = false) {
    level.annex = to_bytes(plan);
    rules.state = {};
    must(rules.adopt(view.setting));
    state.phase = phase;
    state.rooms[0].open = true;
    state.scrap = 500;
    if (phase != factory::Phase::choosing) {
      state.arsenal = {kind("gun"), kind("flame")};
      state.robots[0].chosen = kind("gun");
      state.robots[1].chosen = kind("flame");
    }
    screen.emplace(stock().staging, mixer,
                   must(factory::make_view(stock().data, stock().staging.models, level, saves_file)), views,
                   autopilot);
    screen->show(views, settings, 0, scenes);
    frame();
  }

  factory::TurretKindId kind(std::string_view name) const { return plan.manual.turrets.find(name); }
  Tick now() const { return static_cast<Tick>(view.tick); }
  void end(factory::Phase phase) {
    state.phase = phase;
    state.ended = now();
  }

  /// In the order of the shell's own frame.
  void frame(float seconds = 0.05F) {
    const ui::Input menu = menu_input.read(devices, seconds);
    paused |= screen->read_screen_keys(devices, menu, settings);
    for (const Command& command :
         screen->read_commands(couch, settings, views, {1280, 720}, false, seconds)) {
      if (!std::holds_alternative<Nothing>(command.request)) requests.push_back(command.request);
      fired |= command.buttons.has(Button::fire);
    }
    view.tick += seconds * ticks_per_second;
    screen->show(views, settings, seconds, scenes);
    canvas.begin(size.x, size.y);
    context.begin(menu, seconds);
    if (overlay) screen->draw_overlay(canvas, scene.lines, view);
    const hud::Choice chosen = screen->draw_hud(context, views, couch, {}, in_room).choice;
    if (chosen != hud::Choice::none) choice = chosen;
    context.end();
    couch.begin_frame();
  }
  void wait(float seconds) {
    for (long step = 0; step < std::lround(seconds / 0.5F); ++step) frame(0.5F);
  }
  /// All within one frame, and then time to answer.
  void tap(std::initializer_list<input::Control> controls) {
    for (const input::Control control : controls) {
      devices.press(control);
      devices.release(control);
    }
    for (std::size_t count = 0; count <= controls.size() + 1; ++count) frame();
  }
  void click(std::string_view caption) {
    const std::optional<Vec2> pixel = pixel_of(canvas, caption);
    ASSERT_TRUE(pixel) << caption;
    devices.move_pointer(pixel.value_or(Vec2{0}), Vec2{0});
    tap({input::Control::mouse_left});
  }
  std::vector<std::string> text() {
    frame();
    return captions_of(canvas);
  }
  std::string saved_text() const {
    std::ifstream file{saves_file};
    return {std::istreambuf_iterator<char>{file}, {}};
  }

  TempFolder folder;
  std::filesystem::path saves_file = folder.path() / "factory.toml";
  factory::Plan plan{stock().manual, {}};
  Level level = Sketch{60}.level;
  LevelCollision collision{level};
  factory::Rules rules;
  factory::State& state = rules.state;
  WorldView view;
  std::array<const WorldView*, 1> views{&view};
  audio::Mixer mixer{audio::Library{}, audio::Device{}};
  shell::Settings settings;
  input::Couch couch;
  input::Devices& devices = couch.all();
  shell::MenuInput menu_input;
  shell::Scenes scenes;
  render::Scene& scene = scenes.whole();
  ui::Canvas canvas{must(ui::Fonts::load())};
  ui::Context context{canvas};
  std::optional<shell::MatchScreen> screen;
  glm::ivec2 size{1280, 720};
  bool in_room = false;
  bool overlay = false;

  std::vector<Request> requests;
  hud::Choice choice = hud::Choice::none;
  bool fired = false;
  bool paused = false;
};

}  // namespace shackle::test
