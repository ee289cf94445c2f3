#include "shackle/modes/race/view/world/display.hpp"

#include "shackle/modes/race/view/world/cameras.hpp"
#include "shackle/modes/race/view/world/fittings.hpp"
#include "shackle/modes/race/view/world/hearing.hpp"
#include "shackle/modes/race/view/world/roadside.hpp"
#include "shackle/modes/race/view/world/stands.hpp"

namespace shackle::race {
namespace {

/// A view that is further than these from the last does not follow from it.
constexpr float longest_frame_ticks = 2 * ticks_per_second;
constexpr float longest_rewind_ticks = 15;

/// For the music. It is calm between races, and builds through one.
float excitement_of(const world::Showing& showing) {
  if (showing.state.phase != Phase::racing) return 0;
  return glm::mix(0.4F, 1.0F, showing.progress_at(showing.state.leading_metres()));
}

}  // namespace

struct Display::Parts {
  Parts(world::Looks loaded, const render::Models& all) : looks(std::move(loaded)) {
    for (const std::string& name : all.names()) models.add(name, {});
  }

  world::Showing showing(const WorldView& view) const {
    const auto* rules = dynamic_cast<const Rules*>(view.rules);
    SHACKLE_ASSERT(rules != nullptr);
    return {*rules, looks, models, view.tick};
  }

  /// By a clock of its own, since the podium outlasts the match.
  world::Showing on_stand(const WorldView& view) const {
    return {showing(view).rules, looks, models, stand_seconds * ticks_per_second};
  }

  world::Passage pass_to(const world::Showing& now) {
    const State& state = now.state;
    const Moorings next{now.tick, state.race, {state.origin[0], state.origin[1], state.origin[2]}};
    const std::optional<Moorings> before = std::exchange(last, next);
    if (!before || before->race != next.race || next.tick > before->tick + longest_frame_ticks ||
        next.tick < before->tick - longest_rewind_ticks)
      return {.cut = true};
    return {std::max(next.tick - before->tick, 0.0F) * tick_seconds, Vec3{before->origin - next.origin}};
  }

  void show_race(const world::Showing& now, const render::Camera& camera, float along,
                 render::Scene& scene) const {
    scene.clear();
    scene.camera = world::fitted(camera, scene.viewport);
    now.set_sky(now.progress_at(along), scene);
    if (!now.has_track()) return;
    roadside.show(now, scene);
    world::show_fittings(now, balls, scene);
    balls.show(now, scene);
    happenings.show(scene);
  }

  struct Moorings {
    float tick = 0;
    int race = 0;
    glm::ivec3 origin{0};
  };

  world::Looks looks;
  render::Models models;
  std::optional<Moorings> last;
  world::Balls balls;
  world::Roadside roadside;
  world::Happenings happenings;
  std::array<world::ChaseCamera, most_racers> chases;
  world::OverviewCamera overview;
  std::array<world::Ear, most_racers> ears{};
  float excitement = 0;
  float stand_seconds = 0;
};

Result<Display> Display::load(const DataFolders& data, const render::Models& models) {
  Result<world::Looks> looks = world::load_looks(data, models);
  if (!looks) return looks.error();
  return Display{std::make_unique<Parts>(*std::move(looks), models)};
}

Display::Display(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Display::Display(Display&& other) noexcept = default;
Display& Display::operator=(Display&& other) noexcept = default;
Display::~Display() = default;

Status Display::check(const Plan& plan) const {
  return world::check_looks(parts_->looks, parts_->models, plan);
}

void Display::observe(const WorldView& view, float seconds) {
  Parts& parts = *parts_;
  const world::Showing showing = parts.showing(view);
  const world::Passage passage = parts.pass_to(showing);
  parts.stand_seconds += seconds;
  parts.balls.observe(showing, passage);
  parts.roadside.observe(showing, passage);
  parts.happenings.observe(showing, passage, parts.balls);
  parts.overview.observe(showing, passage, parts.balls);
  parts.excitement = excitement_of(showing);
  const bool moving = showing.state.phase == Phase::racing && passage.seconds > 0;
  for (std::size_t seat = 0; seat < most_racers; ++seat) {
    const world::ShownBall& ball = parts.balls[seat];
    if (!ball.shown) continue;
    const Racer& racer = showing.state.racers[seat];
    world::ChaseCamera& chase = parts.chases[seat];
    chase.shake(parts.happenings.shake_of(seat));
    chase.observe(showing, passage, racer, ball);
    const float pace = moving ? glm::length(ball.velocity) / showing.rules.manual().ball.top_speed : 0;
    parts.ears[seat] = {seat, {ball.centre, rotation_of(chase.camera().yaw)}, pace, racer.ball.grounded};
  }
}

void Display::show_chase(const WorldView& view, std::size_t seat, render::Scene& scene) const {
  if (!ball_spot(seat)) return show_overview(view, scene);
  const world::ChaseCamera& chase = parts_->chases[seat];
  const render::Camera camera = scene.reduced_motion ? chase.steady(parts_->looks.chase) : chase.camera();
  parts_->show_race(parts_->showing(view), camera, parts_->balls[seat].along, scene);
}

void Display::show_overview(const WorldView& view, render::Scene& scene) const {
  parts_->show_race(parts_->showing(view), parts_->overview.camera(), parts_->overview.along(), scene);
}

void Display::show_line_up(const WorldView& view, std::span<const PersonaId> pointed_at,
                           render::Scene& scene) const {
  scene.clear();
  world::show_line_up(parts_->on_stand(view), pointed_at, scene);
}

void Display::show_podium(const WorldView& view, render::Scene& scene) const {
  scene.clear();
  world::show_podium(parts_->on_stand(view), scene);
}

std::optional<Display::Spot> Display::ball_spot(std::size_t seat) const {
  if (seat >= most_racers || !parts_->balls[seat].shown) return std::nullopt;
  return Spot{parts_->balls[seat].centre, parts_->balls[seat].radius};
}

audio::Cues Display::cues(std::span<const std::size_t> seats) const {
  std::vector<world::Ear> ears;
  for (const std::size_t seat : seats) {
    if (ball_spot(seat)) ears.push_back(parts_->ears[seat]);
  }
  if (ears.empty()) ears.push_back({std::nullopt, parts_->overview.camera().transform()});
  audio::Cues cues = world::mix_for(ears, parts_->happenings.heard(), parts_->looks);
  cues.danger = parts_->excitement;
  return cues;
}

}  // namespace shackle::race
