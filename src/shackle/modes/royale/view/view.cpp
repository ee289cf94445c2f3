#include "shackle/modes/royale/view/view.hpp"

#include <cmath>

#include "shackle/hud/team.hpp"
#include "shackle/modes/royale/view/drop_display.hpp"
#include "shackle/modes/royale/view/guidance.hpp"
#include "shackle/modes/royale/view/result_screen.hpp"
#include "shackle/modes/royale/view/story.hpp"
#include "shackle/modes/royale/view/zone_display.hpp"
#include "shackle/replication/printable.hpp"
#include "shackle/sim/hazards.hpp"

namespace shackle::royale {
namespace {

/// By then the haze has swallowed it.
constexpr float plane_gone_metres = 1500;

const State& state_of(const WorldView& view) {
  const auto* rules = dynamic_cast<const Rules*>(view.rules);
  SHACKLE_ASSERT(rules != nullptr);
  return rules->state;
}

bool zone_hurts_watched(const WorldView& view) {
  return view.watched && view.character.alive() && view.character.mover.move != Move::ride && !view.outcome &&
         state_of(view).zone.hurts(map_point(hud::watched_position(view)), static_cast<Tick>(view.tick));
}

float yaw_to_middle(const WorldView& view) {
  const auto& corners = view.level().boundary;
  Vec2 middle{0};
  for (const Vec2 corner : corners) middle += corner / static_cast<float>(corners.size());
  const Vec2 way = middle - map_point(hud::watched_position(view));
  return yaw_of({way.x, 0, way.y});
}

hud::Banner::News zone_news(const ui::Words& words, const ZoneClock& clock, float metres,
                            const ZoneLook& zone) {
  if (clock.step == ZoneClock::Step::waiting) {
    return {words("royale.news.new_zone"),
            words(zone.names_safety() ? "royale.news.wall_moves" : "royale.news.moves",
                  {{"zone", zone.name}, {"time", hud::clock_text(clock.seconds_left)}}),
            zone.colour};
  }
  return {words("royale.news.closing", {{"zone", zone.name}}),
          metres > 0 ? words("royale.news.away", {{"metres", std::lround(std::ceil(metres))}})
                     : words("royale.news.inside"),
          zone.colour};
}

class RoyaleView final : public hud::ModeView {
 public:
  RoyaleView(hud::Hud hud, render::ModelId plane) : hud_(std::move(hud)), plane_(plane) {}

  void take_look(const render::Staging& staging) override { zone_.colour = staging.zone_colour; }

  void observe(const WorldView& view, float seconds) override {
    const State& state = state_of(view);
    zone_.name = printable(view.tables().view.zone_name);
    hud_.observe(view, seconds);
    result_.observe(view, state, seconds);
    outside_.update(zone_hurts_watched(view), seconds);
    news_.advance(seconds);
    notice_forced_jump(view, state.flight);

    const ZoneClock clock = ZoneClock::at(state, view.tick);
    if (std::exchange(zone_step_, clock.step) == clock.step) return;
    const float metres = metres_to_safety(state.zone, map_point(hud::watched_position(view)));
    if (clock.step == ZoneClock::Step::waiting || clock.step == ZoneClock::Step::closing)
      news_.show([clock, metres, zone = zone_](const ui::Words& words) {
        return zone_news(words, clock, metres, zone);
      });
  }

  void add_to_scene(const WorldView& view, render::Scene& scene) const override {
    const State& state = state_of(view);
    if (state.zone.phase > 0) scene.walls.push_back({.circle = state.zone.wall_at(view.tick)});
    const Flight& flight = state.flight;
    if (!flight.flies()) return;
    const Vec3 position = flight.position_at(view.tick);
    if (glm::distance(map_point(position), flight.from) <
        glm::distance(flight.from, flight.to) + plane_gone_metres) {
      scene.instances.push_back(
          {.model = plane_, .transform = {position, rotation_of(yaw_of(flight.velocity()))}});
    }
  }

  hud::Response draw(ui::Context& context, const hud::Frame& asked) override {
    ui::Canvas& canvas = context.canvas();
    const WorldView& view = asked.view;
    const State& state = state_of(view);
    hud::Frame frame = asked;
    if (result_.cover() > 0) frame.panel = hud::Panel::none;

    ui::Rect screen = canvas.bounds();
    const auto fit = canvas.fitted(screen, hud::readouts_room);
    hud::Response response;
    if (result_.cover() < 1) {
      const ui::Canvas::Layer layer = canvas.faded(1 - result_.cover());
      const hud::Landmarks landmarks = landmarks_of(canvas, hud_.icons(), view, state, zone_);
      canvas.vignette(zone_.colour.faded(0.55F * outside_.amount()));
      hud_.draw_lens(canvas, frame);
      hud_.draw_readouts(canvas, frame, landmarks);
      draw_match_status(canvas, hud_.icons(), view, state, zone_);
      if (frame.panel == hud::Panel::none && !result_.recaps()) draw_notices(canvas, frame, state);
      response = hud_.draw_panels(context, frame, landmarks);
    }
    if (frame.panel == hud::Panel::none)
      response.choice = result_.draw(context, hud_.icons(), view, state, zone_, frame.in_room);
    return response;
  }

  hud::Hints hints(const WorldView& view) const override { return hints_of(view, state_of(view)); }
  hud::Standings standings(const WorldView& view, const ui::Words& words) const override {
    return standings_of(view, state_of(view), words);
  }

  bool wants_pointer(const WorldView& /*view*/) const override { return result_.has_controls(); }
  bool shows_result() const override { return result_.cover() > 0; }
  std::optional<float> yaw_to_face() const override { return yaw_to_face_; }

 private:
  /// Whoever stays aboard to the end is put out at the far shore, facing the open sea.
  void notice_forced_jump(const WorldView& view, const Flight& flight) {
    const Move move = view.character.mover.move;
    const bool own = view.self && view.watched == view.self;
    const bool jumped = std::exchange(riding_, own && move == Move::ride) && move == Move::freefall;
    yaw_to_face_.reset();
    if (jumped && view.tick >= static_cast<float>(flight.last_jump)) yaw_to_face_ = yaw_to_middle(view);
  }

  void draw_notices(ui::Canvas& canvas, const hud::Frame& frame, const State& state) const {
    if (state.flight.flies()) draw_drop(canvas, hud_.icons(), frame, state.flight);
    if (frame.from_above) draw_way_to_safety(canvas, frame, state.zone, zone_);
    draw_opening(canvas, frame);
    const Vec2 centre = canvas.bounds().at(ui::anchor::top) + Vec2{0, 25 * hud::grid};
    if (const float harm = floor_harm(frame.view); harm > 0) {
      draw_acid_warning(canvas, frame.view, harm, centre);
    } else if (outside_.visible()) {
      const ui::Canvas::Layer layer = canvas.faded(outside_.amount());
      draw_zone_warning(canvas, frame.view, state.zone, zone_, centre);
    } else {
      news_.draw(canvas, centre);
    }
  }

  hud::Hud hud_;
  render::ModelId plane_;
  ZoneLook zone_;
  ResultScreen result_;
  hud::Banner news_;
  ui::Transition outside_{0.4F};
  ZoneClock::Step zone_step_ = ZoneClock::Step::hidden;
  bool riding_ = false;
  std::optional<float> yaw_to_face_;
};

}  // namespace

Result<std::unique_ptr<hud::ModeView>> make_view(const DataFolders& data, const render::Models& models,
                                                 const Level& level) {
  Result<hud::Icons> icons = hud::Icons::load(data);
  if (!icons) return icons.error();
  const render::ModelId plane = models.find("plane");
  if (!plane)
    return Error{"the royale needs the model models/plane.toml, which is missing from the game's data"};
  return std::make_unique<RoyaleView>(hud::Hud{*std::move(icons), hud::Map{level}}, plane);
}

}  // namespace shackle::royale
