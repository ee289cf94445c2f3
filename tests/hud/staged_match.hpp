#pragma once

#include "shackle/hud/control_names.hpp"
#include "shackle/modes/royale/shared/rules.hpp"
#include "shackle/modes/royale/view/view.hpp"
#include "shackle/tables/rule_set.hpp"
#include "support/captions.hpp"
#include "support/results.hpp"

namespace shackle::test {

/// The royale's screen over a view that a test poses by hand: three teams of two, the player in the first
/// seat.
struct StagedMatch {
  static constexpr ActorId me{0}, mate{1}, enemy{2}, stranger{4};

  explicit StagedMatch(Level drawn) : level(std::move(drawn)) {
    devices.set_names(std::make_shared<const input::ControlNames>(hud::control_names(canvas.words())));
    tables.match.team_size = 2;
    view.setting = {&tables, &level, &collision};
    view.rules = &rules;
    view.self = view.watched = me;
    for (const char* name : {"Ada", "Bram", "Cleo", "Dov", "Edie", "Finn"}) {
      view.players.push_back({.name = name, .team = static_cast<Team>(view.players.size() / 2)});
    }
    view.figures.resize(view.players.size());
    view.doors.resize(level.doors.size());
    view.character.health = tables.combat.health;
    view.character.mover.move = Move::walk;
    rules.state.flight = {{-200, -150}, {200, 100}, 170, 24, 120, 900};
    render::Models models;
    models.add("plane", {});
    screen = must(royale::make_view(data, models, level));
  }
  StagedMatch(const StagedMatch&) = delete;
  StagedMatch& operator=(const StagedMatch&) = delete;

  ItemId item(std::string_view name) const { return tables.items.find(name); }
  void give(std::string_view name, int amount) {
    view.character.inventory.take({item(name), amount}, tables.items);
  }
  void announce(auto event) { view.events.push_back({static_cast<Tick>(view.tick), event}); }
  void kill(ActorId actor, ActorId by, Cause cause = Cause::weapon) {
    announce(DeathEvent{{actor, by, cause, cause == Cause::weapon ? item("rifle") : ItemId{}}});
    view.players[actor.index()].life = Life::dead;
    if (actor == view.watched) view.character.mover.move = Move::dead;
  }

  hud::Response frame(const ui::Input& input = {}, float seconds = 0.25F) {
    screen->observe(view, seconds);
    view.events.clear();
    canvas.begin(pixels.x, pixels.y);
    context.begin(input, seconds);
    const hud::Response response =
        screen->draw(context, {view, camera, {bindings, devices}, target, panel, pings, in_room});
    context.end();
    return response;
  }
  void wait(int seconds) {
    for (int step = 0; step < 2 * seconds; ++step) frame({}, 0.5F);
  }
  hud::Response click_at(Vec2 pixel) {
    return frame({.pointer = pixel, .pointer_pressed = true, .pointer_released = true});
  }
  hud::Response click(std::string_view caption) { return click_at(pixel_of(canvas, caption).value()); }
  /// Draws a frame, and returns its text.
  std::vector<std::string> text() {
    frame();
    return captions_of(canvas);
  }

  DataFolders data = must(DataFolders::locate());
  Tables tables = must(must(RuleSet::load(data, "royale")).tables<Tables>());
  Level level;
  LevelCollision collision{level};
  royale::Rules rules;
  WorldView view;
  render::Camera camera;
  input::Bindings bindings = input::default_bindings();
  input::Devices devices;
  Target target;
  hud::Panel panel = hud::Panel::none;
  std::vector<hud::PingMark> pings;
  bool in_room = false;
  glm::ivec2 pixels{1280, 720};
  ui::Canvas canvas{must(ui::Fonts::load())};
  ui::Context context{canvas};
  std::unique_ptr<hud::ModeView> screen;
};

}  // namespace shackle::test
