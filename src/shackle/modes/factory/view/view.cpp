#include "shackle/modes/factory/view/view.hpp"

#include "shackle/core/wire.hpp"
#include "shackle/hud/shot_overlay.hpp"
#include "shackle/hud/team.hpp"
#include "shackle/hud/visor.hpp"
#include "shackle/input/actions.hpp"
#include "shackle/modes/factory/view/alerts.hpp"
#include "shackle/modes/factory/view/deed_prompts.hpp"
#include "shackle/modes/factory/view/floor_map.hpp"
#include "shackle/modes/factory/view/guidance.hpp"
#include "shackle/modes/factory/view/mind_overlay.hpp"
#include "shackle/modes/factory/view/run_status.hpp"
#include "shackle/modes/factory/view/story.hpp"
#include "shackle/modes/factory/view/turret_bar.hpp"

namespace shackle::factory {
namespace screens {
namespace {

constexpr float warp_seconds = 0.9F;

class FactoryView final : public hud::ModeView {
 public:
  FactoryView(hud::Icons icons, WorldDisplay world, std::filesystem::path saves_file)
      : icons_(std::move(icons)), world_(std::move(world)), story_(std::move(saves_file)) {}

  void take_look(const render::Staging& staging) override { world_.take_look(staging); }
  void note_autopilot() override { story_.note_autopilot(); }

  void observe(const WorldView& view, float seconds) override {
    prompting_ = {};
    world_.observe(view, seconds, prompting_.cues);
    visor_.observe(view, icons_, seconds);
    inquest_.observe(view, seconds);
    notice_hits(view);
    notice_teleport(view, seconds);
    story_.observe(view, seconds, sounds_);
    alerts_.observe(view, seconds, sounds_);
    builder_.observe(view);
    bar_.observe(view, builder_.held(), seconds);
    mind_.observe(seconds);
    prompting_.sounds = std::exchange(sounds_, {});
  }

  void add_to_scene(const WorldView& view, render::Scene& scene) const override {
    story_.add_to_scene(view, world_, scene);
    world_.add_to_scene(view, scene);
    if (!builder_.held()) return;
    const Site& site = builder_.site();
    world_.add_preview(view, builder_.held(), site.at, builder_.yaw(), site.obstacle == Obstacle::none,
                       scene);
  }

  hud::Response draw(ui::Context& context, const hud::Frame& frame) override {
    const Sheet sheet{context, frame, icons_};
    const bool on_map = frame.panel == hud::Panel::map && !story_.has_screen();
    map_.update(on_map, context.frame_seconds());
    if (story_.cover() < 1 && map_.amount() < 1) {
      const Canvas::Layer layer = sheet.canvas.faded((1 - story_.cover()) * (1 - map_.amount()));
      draw_play(sheet);
    }
    // Whoever reads the map must still see that they are being hurt.
    if (map_.amount() == 1) visor_.draw_lens(sheet.canvas, icons_, frame);
    if (map_.visible()) draw_floor_map(sheet, map_.amount());
    hud::Response response = story_.draw(context, sheet, sounds_);
    inquest_.draw(sheet, story_.shows_result());
    response.closes_panel = frame.panel != hud::Panel::none && !on_map;
    if (std::exchange(watches_next_, false)) response.choice = hud::Choice::watch_next;
    return response;
  }

  bool draw_overlay(Canvas& canvas, render::DebugLines& lines, const WorldView& view,
                    const render::Camera& camera) override {
    if (story_.cover() == 0) mind_.draw(canvas, lines, view, camera);
    return true;
  }

  hud::Hints hints(const WorldView& view) const override { return hints_of(view, bool{builder_.held()}); }
  hud::Standings standings(const WorldView& view, const ui::Words& words) const override {
    return standings_of(view, words);
  }

  void adapt_bindings(input::Bindings& bindings) const override { Builder::adapt(bindings); }

  void read_controls(const input::Devices& devices, input::Bindings& bindings,
                     const WorldView& view) override {
    watches_next_ |= view.watched != view.self && input::pressed(bindings, devices, Action::jump);
    builder_.read(devices, bindings, view, sounds_);
  }

  void complete_command(Command& command, const WorldView& view) override {
    builder_.complete(command, view, sounds_);
    mind_.complete(command, view);
  }

  bool back_out() override { return story_.skip_dialogue() || builder_.put_away(); }
  bool wants_pointer(const WorldView& /*view*/) const override { return story_.has_screen(); }
  bool shows_result() const override { return story_.shows_result(); }
  hud::Showing showing() const override { return story_.showing(); }
  std::optional<float> yaw_to_face() const override { return std::nullopt; }
  hud::Prompting prompting() const override { return prompting_; }

 private:
  void notice_hits(const WorldView& view) {
    for (const Event& event : view.events) {
      const auto* hit = event.as<EffectEvent>();
      if (hit == nullptr || !hit->actor || hit->actor != view.watched) continue;
      if (effect_of(*hit) == Effect::enemy_hit) visor_.note_hit(hud::Strike::body, hit->size);
      if (effect_of(*hit) == Effect::enemy_died) visor_.note_hit(hud::Strike::finish, 0);
    }
  }

  /// A flash hides the cut to the arena.
  void notice_teleport(const WorldView& view, float seconds) {
    const Arena& arena = rules_of(view).layout().arena;
    const bool there = view.watched && arena.holds(view.character.mover.position);
    warp_ = approach(warp_, 0.0F, seconds / warp_seconds);
    if (std::exchange(in_arena_, there).value_or(true) || !there) return;
    warp_ = 1;
    prompting_.cut_to_yaw = arena.arrival.yaw;
  }

  void draw_play(const Sheet& sheet) const {
    Canvas& canvas = sheet.canvas;
    visor_.draw_lens(canvas, icons_, sheet.frame);
    if (warp_ > 0)
      canvas.box(canvas.bounds(), ui::mix(teleporter_colour, theme::text, warp_).faded(square(warp_)));
    Rect screen = canvas.bounds();
    const Canvas::Layer fit = canvas.fitted(screen, hud::readouts_room);
    draw_health_bars(sheet);
    draw_floor_compass(sheet);

    Rect left = hud::safe_area(canvas).cut_left(std::min(44 * grid, 0.225F * canvas.bounds().width));
    draw_objective(sheet, alerts_.boss(), left);
    visor_.feed().draw(canvas, icons_, left.at(anchor::top_left));
    Rect right = hud::safe_area(canvas).cut_right(35 * grid);
    draw_floor_minimap(sheet, right.cut_top(39 * grid, grid));
    draw_calendar(sheet, right.cut_top(11 * grid, 2 * grid));
    hud::draw_rewind_warning(canvas, sheet.view, right.at(anchor::top_right));
    draw_party(sheet, visor_.recent_health_share());
    bar_.draw(sheet);
    alerts_.draw(sheet);

    if (sheet.frame.panel != hud::Panel::none) return;
    draw_robot_plight(sheet);
    if (!sheet.view.watched || !sheet.view.character.alive()) return;
    const bool busy = draw_robot_task(sheet);
    visor_.draw_reticle(canvas, sheet.frame, !busy && !builder_.held());
    draw_deed_prompts(sheet, builder_);
  }

  hud::Icons icons_;
  WorldDisplay world_;
  hud::Visor visor_;
  Inquest inquest_;
  Story story_;
  Alerts alerts_;
  Builder builder_;
  TurretBar bar_;
  MindOverlay mind_;
  ui::Transition map_;
  hud::Prompting prompting_;
  Sounds sounds_;
  std::optional<bool> in_arena_;
  float warp_ = 0;  ///< What is left of the flash, from 1 to 0.
  bool watches_next_ = false;
};

}  // namespace
}  // namespace screens

Result<std::unique_ptr<hud::ModeView>> make_view(const DataFolders& data, const render::Models& models,
                                                 const Level& /*level*/, std::filesystem::path saves_file) {
  Result<hud::Icons> icons = hud::Icons::load(data);
  if (!icons) return icons.error();
  Result<WorldDisplay> world = WorldDisplay::load(data, models);
  if (!world) return world.error();
  return std::make_unique<screens::FactoryView>(*std::move(icons), *std::move(world), std::move(saves_file));
}

Status check_view(const DataFolders& data, const render::Models& models, const Level& level) {
  const Result<Plan> plan = from_bytes<Plan>(level.annex, "the plan of the factory");
  if (!plan) return plan.error();
  if (const Result<hud::Icons> icons = hud::Icons::load(data); !icons) return icons.error();
  const Result<WorldDisplay> world = WorldDisplay::load(data, models);
  if (!world) return world.error();
  return world->check(plan->manual);
}

}  // namespace shackle::factory
