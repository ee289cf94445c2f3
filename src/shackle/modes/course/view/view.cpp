#include "shackle/modes/course/view/view.hpp"

#include "shackle/hud/hud.hpp"
#include "shackle/hud/kit.hpp"
#include "shackle/hud/loadout.hpp"
#include "shackle/hud/seat_hud.hpp"
#include "shackle/hud/shot_overlay.hpp"
#include "shackle/modes/course/view/guidance.hpp"
#include "shackle/modes/course/view/range_display.hpp"
#include "shackle/modes/course/view/signs.hpp"
#include "shackle/modes/course/view/tutorial_display.hpp"
#include "shackle/modes/course/view/yard_menu.hpp"

namespace shackle::course {
namespace {

using input::Action;

constexpr float warp_seconds = 0.45F;
// A character that moves further than this in a frame was put there.
constexpr float warp_least_metres = 2;
constexpr float warp_least_speed = 16;

/// The way to face for someone who has just been put down: that of the nearest place where people are put.
float yaw_at(Vec3 feet, const Plan& plan) {
  if (plan.offers(Activity::tutorial) && plan.tutorial.station_of(feet)) return plan.tutorial.start.yaw;
  std::vector<Spot> spots = plan.trial.gates;
  spots.insert(spots.end(), {plan.yard.start, plan.trial.start, plan.range.start});
  return std::ranges::min(spots, {}, [&](const Spot& spot) { return glm::distance(spot.at, feet); }).yaw;
}

std::vector<KeyHint> keys_for(Activity activity) {
  std::vector<KeyHint> hints{{Action::inventory, "course.keys.menu"}};
  if (activity == Activity::hub) hints.push_back({Action::parkour, "course.keys.run"});
  if (activity == Activity::tutorial)
    hints.insert(hints.end(), {{Action::reload, "course.keys.retry"}, {Action::use, "course.keys.skip"}});
  if (activity == Activity::trial)
    hints.insert(hints.end(),
                 {{Action::reload, "course.keys.restart"}, {Action::use, "course.keys.last_gate"}});
  return hints;
}

class CourseView final : public hud::ModeView {
 public:
  CourseView(hud::Hud hud, render::ModelId board, std::filesystem::path records)
      : hud_(std::move(hud)), trial_(std::move(records)), range_(board) {}

  void observe(const WorldView& view, float seconds) override {
    if (signs_.empty()) signs_ = signs_of(rules_of(view).plan().yard);
    prompting_ = {};
    hud_.observe(view, seconds);
    tutorial_.observe(view, seconds, prompting_);
    trial_.observe(view, seconds, prompting_);
    range_.observe(view, seconds, prompting_);
    notice_warp(view, seconds);
    const auto body = std::exchange(body_, view.character.physique);
    if (body && body != body_) prompting_.sounds.emplace_back("course_success");
  }

  void add_to_scene(const WorldView& view, render::Scene& scene) const override {
    range_.add_to_scene(view, scene);
  }

  hud::Response draw(ui::Context& context, const hud::Frame& asked) override {
    Canvas& canvas = context.canvas();
    // There is nothing to sort in the bag here, so the inventory's key opens the yard's menu.
    const bool menu_open = asked.panel == hud::Panel::inventory;
    hud::Frame frame = asked;
    if (menu_open) frame.panel = hud::Panel::none;
    menu_.update(menu_open, context.frame_seconds());

    Rect screen = canvas.bounds();
    const auto fit = canvas.fitted(screen, hud::readouts_room);
    hud_.draw_lens(canvas, frame);
    const Colour flash = canvas.preferences().reduced_motion ? plate_colour : Colour::rgb(0xF2F8FF);
    if (warp_ > 0) canvas.box(screen, flash.faded(square(warp_)));
    if (asked.panel == hud::Panel::none) draw_activity(canvas, frame);
    hud::Response response = hud_.draw_panels(context, frame, {});
    if (!menu_.visible()) return response;

    const bool enabled = context.enabled();
    context.set_enabled(enabled && menu_open);
    if (const std::optional<Order> order = yard_menu(context, frame, trial_, menu_.amount()))
      response = {.request = order->request(), .closes_panel = true};
    context.set_enabled(enabled);
    return response;
  }

  hud::Hints hints(const WorldView& view) const override { return hints_of(view); }
  hud::Standings standings(const WorldView& view, const ui::Words& words) const override {
    return standings_of(view, words);
  }

  bool wants_pointer(const WorldView& /*view*/) const override { return false; }
  bool shows_result() const override { return false; }
  std::optional<float> yaw_to_face() const override { return std::nullopt; }
  hud::Prompting prompting() const override { return prompting_; }

 private:
  /// A flash hides the cut, and the frame in which the figure is between its two places.
  void notice_warp(const WorldView& view, float seconds) {
    const Vec3 feet = view.character.mover.position;
    const Vec3 before = std::exchange(feet_, feet).value_or(feet);
    warp_ = approach(warp_, 0.0F, seconds / warp_seconds);
    if (glm::distance(before, feet) < warp_least_metres + warp_least_speed * seconds) return;
    warp_ = 1;
    prompting_.cut_to_yaw = yaw_at(feet, rules_of(view).plan());
    prompting_.sounds.emplace_back("warp");
  }

  void draw_activity(Canvas& canvas, const hud::Frame& frame) const {
    const Activity activity = watched_runner(frame.view).activity;
    draw_signs(canvas, frame, signs_);
    if (activity == Activity::tutorial) tutorial_.draw(canvas, frame);
    if (activity == Activity::trial) trial_.draw(canvas, frame);
    if (activity == Activity::range) {
      hud::draw_loadout(canvas, hud_.icons(), frame);
      range_.draw(canvas, frame);
    }
    hud_.draw_aim(canvas, frame);
    hud::Rect column = hud::safe_area(canvas).cut_left(hud::vitals_width).moved({0, -8 * hud::grid});
    hud::draw_kit(canvas, hud_.icons(), frame.view, frame.labels, column);
    if (!frame.seats.empty()) frame.seats[0].hud.draw_upgrades(canvas, hud_.icons(), frame.seats[0], column);
    draw_key_hints(canvas, frame, keys_for(activity));
    trial_.draw_notice(canvas);
    hud::draw_rewind_warning(canvas, frame.view,
                             hud::safe_area(canvas).at(ui::anchor::bottom_right) - Vec2{0, 30 * hud::grid});
  }

  hud::Hud hud_;
  TutorialDisplay tutorial_;
  TrialDisplay trial_;
  RangeDisplay range_;
  std::vector<Sign> signs_;
  hud::Prompting prompting_;
  ui::Transition menu_;
  std::optional<Vec3> feet_;
  std::optional<Physique> body_;
  float warp_ = 0;  ///< What is left of the flash, from 1 to 0.
};

}  // namespace

Result<std::unique_ptr<hud::ModeView>> make_view(const DataFolders& data, const render::Models& models,
                                                 const Level& level, std::filesystem::path records) {
  Result<hud::Icons> icons = hud::Icons::load(data);
  if (!icons) return icons.error();
  const render::ModelId board = models.find("target");
  if (!board)
    return Error{"the course needs the model models/target.toml, which is missing from the game's data"};
  return std::make_unique<CourseView>(hud::Hud{*std::move(icons), hud::Map{level}}, board,
                                      std::move(records));
}

}  // namespace shackle::course
