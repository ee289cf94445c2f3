#include "shackle/modes/race/view/world/balls.hpp"

#include <glm/gtc/quaternion.hpp>

#include "shackle/render/ease.hpp"

namespace shackle::race::world {
namespace {

constexpr float correction_rate = 14;
/// A correction of more than this is a jump.
constexpr float longest_correction_metres = 3;
/// Faster, and a shell's spokes seem to stand still or to run backwards.
constexpr float fastest_spin = 17;
constexpr float figure_rate = 9;
constexpr float trail_seconds = 0.22F;
constexpr float crumb_seconds = 0.025F;
constexpr float aura_ease_seconds = 0.18F;
constexpr float speeding_share = 1.25F;
/// A rival this near the camera would hide the road.
constexpr Vec2 crowding_metres{1.5F, 3.4F};
constexpr Colour shade_colour{30, 24, 70, 130};

void move_ball(ShownBall& ball, const Racer& racer, const Showing& showing, const Passage& passage) {
  const Vec3 velocity = racer.ball.velocity;
  const Vec3 target = racer.ball.position + velocity * showing.lead_seconds();
  const Vec3 coasted = ball.centre + passage.shift + (ball.velocity + velocity) * (passage.seconds / 2);
  const Vec3 error = coasted - target;
  const float since_ticks = std::min(racer.since[Moment::put_back], racer.since[Moment::swapped]);
  const bool moved =
      since_ticks <= passage.seconds * ticks_per_second + 2 && glm::length(error) > racer.ball.radius;
  ball.jumped = passage.cut || !ball.shown || moved || glm::length(error) > longest_correction_metres;
  ball.error = ball.jumped ? Vec3{0} : error * (1 - render::ease_share(correction_rate, passage.seconds));
  // Carried on by its old speed, one that has just landed would sink into the road.
  if (racer.ball.grounded) ball.error.y = std::max(ball.error.y, 0.0F);
  ball.centre = target + ball.error;
  ball.velocity = velocity;
  ball.along = showing.rules.track().project(ball.centre, racer.headway.along).along;
  render::ease(ball.radius, racer.ball.radius, 30, ball.jumped ? 1 : passage.seconds);
  ball.shown = true;
}

void turn_ball(ShownBall& ball, const Racer& racer, const Showing& showing, float seconds) {
  if (racer.ball.grounded)
    ball.spin = approach(Vec3{0}, glm::cross(up, ball.velocity) / ball.radius, fastest_spin);
  if (racer.frozen == 0 && ball.spin != Vec3{0}) {
    const glm::quat turn = glm::angleAxis(glm::length(ball.spin) * seconds, normalized_or(ball.spin, up));
    ball.shell = glm::mat3_cast(glm::normalize(turn * glm::quat_cast(ball.shell)));
  }
  const float road_yaw = showing.rules.track().steering_yaw(ball.along);
  // The road's way counts for a little, so that a figure at rest faces it.
  const float heading = yaw_of(flattened(ball.velocity) + forward_of(road_yaw) * 2.0F);
  const float share = ball.jumped ? 1 : render::ease_share(figure_rate, seconds);
  if (racer.oiled > 0) {
    ball.yaw = wrap_degrees(ball.yaw + 800 * seconds);
  } else if (racer.frozen == 0) {
    ball.yaw = mix_degrees(ball.yaw, heading - 20 * racer.stick.x, share);
  }
  const float pace = fraction_between(0, showing.rules.manual().ball.top_speed, glm::length(ball.velocity));
  const Vec2 lean{racer.ball.grounded ? -12 * pace * racer.stick.y : 18, -24 * racer.stick.x * pace};
  ball.lean = glm::mix(ball.lean, lean, share);
}

void drop_crumbs(ShownBall& ball, float clock, Vec3 shift) {
  if (ball.jumped) ball.trail.clear();
  for (ShownBall::Crumb& crumb : ball.trail) crumb.at += shift;
  if (ball.trail.empty() || clock - ball.trail.front().seconds >= crumb_seconds)
    ball.trail.push_front({ball.centre, clock});
  while (clock - ball.trail.back().seconds > trail_seconds) ball.trail.pop_back();
}

std::optional<std::size_t> rival_ahead(const State& state, std::size_t seat, float metres) {
  std::optional<std::size_t> nearest;
  for (std::size_t other = 0; other < state.racers.size(); ++other) {
    const float lead = state.racers[other].headway.along - state.racers[seat].headway.along;
    if (!state.racers[other].racing() || lead <= 0 || lead > metres) continue;
    nearest = other;
    metres = lead;
  }
  return nearest;
}

void show_trail(const ShownBall& ball, float width, Colour colour, float clock, render::Scene& scene) {
  // A streak fades to its tail, so each spans two crumbs, and overlaps the next.
  const Vec3 low = up * (-0.55F * ball.radius);
  for (std::size_t index = 0; index + 2 < ball.trail.size(); ++index) {
    const float left = 1 - (clock - ball.trail[index].seconds) / trail_seconds;
    scene.streaks.push_back({ball.trail[index + 2].at + low, ball.trail[index].at + low,
                             width * ball.radius * left, colour.faded(left)});
  }
}

void show_beam(Vec3 from, Vec3 to, Colour colour, float clock, render::Scene& scene) {
  constexpr int pieces = 24;
  const auto point = [&](int index) {
    const float share = static_cast<float>(index) / pieces;
    const float angle = 360 * glm::fract(3 * share - 2 * clock);
    return glm::mix(from, to, share) +
           sin_degrees(180 * share) * Vec3{0.3F * sin_degrees(angle), 1.2F + 0.3F * cos_degrees(angle), 0};
  };
  for (int index = 1; index <= pieces; ++index)
    show_line(point(index - 1), point(index), 0.1F, colour, scene);
}

}  // namespace

void show_character(const Showing& showing, PersonaId persona, const BallPose& pose, render::Scene& scene) {
  const Catalogue<Persona>& characters = showing.rules.manual().characters;
  const Persona* const who = characters.has(persona) ? &characters[persona] : nullptr;
  const render::ModelId shell = who != nullptr ? showing.models.find(who->shell) : render::ModelId{};
  const render::ModelId figure = who != nullptr ? showing.models.find(who->figure) : render::ModelId{};
  const Colour colour = who != nullptr ? who->colour : Colour{};
  if (!shell || !figure)
    return show_ornaments(showing.looks.fittings[Fitting::stand_in],
                          {{pose.centre, pose.shell}, Vec3{pose.radius}, colour}, scene);

  const Colour tint = (pose.wash > 0 ? pose.wash_colour : colour).faded(pose.opacity);
  std::vector<render::Instance>& list = pose.opacity < 1 ? scene.ghosts : scene.instances;
  // A little light of their own keeps the balls bold under any sky.
  constexpr float glow = 0.04F;
  list.push_back({figure, {pose.centre, pose.figure}, Vec3{pose.radius}, tint, glow, pose.wash});
  list.push_back({shell, {pose.centre, pose.shell}, Vec3{pose.radius}, tint, glow, pose.wash});
  scene.particles.push_back({pose.centre, 0.97F * pose.radius, tint.faded(0.6F), render::Blend::bubble});
}

void Balls::observe(const Showing& showing, const Passage& passage) {
  for (std::size_t seat = 0; seat < most_racers; ++seat) {
    ShownBall& ball = balls_[seat];
    ball.worn.clear();
    if (!showing.seats(seat) || !showing.has_track()) {
      ball.shown = false;
      continue;
    }
    const Racer& racer = showing.state.racers[seat];
    move_ball(ball, racer, showing, passage);
    turn_ball(ball, racer, showing, passage.seconds);
    drop_crumbs(ball, showing.clock(), passage.shift);
  }
  for (std::size_t seat = 0; seat < most_racers; ++seat) {
    if (balls_[seat].shown) dress(showing, seat);
  }
}

void Balls::dress(const Showing& showing, std::size_t seat) {
  const Racer& racer = showing.state.racers[seat];
  std::vector<Worn>& worn = balls_[seat].worn;
  const auto wear = [&](Condition condition, float size) {
    const Aura& aura = showing.looks.conditions[condition];
    if (size > 0) worn.push_back({&aura, aura.colour.value_or(showing.colour_of(racer)), size});
  };
  const auto eased = [](float seconds) { return fraction_between(0, aura_ease_seconds, seconds); };
  const float pace = glm::length(flattened(racer.ball.velocity)) / showing.rules.manual().ball.top_speed;
  wear(Condition::rolling, racer.ball.grounded ? fraction_between(0.3F, 0.9F, pace) : 0);
  wear(Condition::speeding, fraction_between(speeding_share, speeding_share + 0.15F, pace));
  wear(Condition::frozen, eased(to_seconds(racer.frozen)));
  wear(Condition::oiled, eased(to_seconds(racer.oiled)));
  wear(Condition::safe, eased(to_seconds(racer.safe)));

  for (const Card& card : racer.deck.active) {
    if (card.state != CardState::active) continue;
    const CardKind& kind = showing.rules.card(card.kind);
    const CardLook& look = showing.looks.of(kind);
    const float left = to_seconds(card.ticks_left) - showing.lead_seconds();
    const float size = std::min(sprung(eased(kind.seconds - left)), eased(left) * 1.2F);
    worn.push_back({&look.active, look.active.colour.value_or(kind.colour), size});
    if (!look.target) continue;
    if (const auto rival = rival_ahead(showing.state, seat, kind.metres))
      balls_[*rival].worn.push_back({&*look.target, look.target->colour.value_or(kind.colour), size, seat});
  }
}

void Balls::show_worn(const Showing& showing, const ShownBall& ball, render::Scene& scene) const {
  const Transform place{ball.centre, rotation_of(showing.rules.track().steering_yaw(ball.along))};
  for (const Worn& worn : ball.worn) {
    if (worn.size <= 0) continue;
    show_aura(*worn.aura, {place, Vec3{ball.radius * worn.size}, worn.colour, showing.clock()}, scene);
    if (worn.aura->trail > 0)
      show_trail(ball, worn.aura->trail, worn.colour.faded(worn.size), showing.clock(), scene);
    if (worn.from) show_beam(balls_[*worn.from].centre, ball.centre, worn.colour, showing.clock(), scene);
  }
}

void Balls::show(const Showing& showing, render::Scene& scene) const {
  for (std::size_t seat = 0; seat < most_racers; ++seat) {
    const ShownBall& ball = balls_[seat];
    if (!ball.shown || !showing.seats(seat)) continue;
    const RoadPoint place = showing.rules.track().project(ball.centre, ball.along);
    const Footprint under = showing.footprint(place.along, place.across);
    if (under.floored && place.height > 0)
      scene.marks.push_back({under.at, ball.radius * 1.25F, shade_colour.faded(1.1F - place.height / 12),
                             under.yaw, render::Emblem::shade, under.slope});

    const float room = glm::distance(ball.centre, scene.camera.position) - ball.radius;
    const float clear = fraction_between(crowding_metres.x, crowding_metres.y, room);
    BallPose pose{ball.centre, ball.radius, ball.shell, rotation_of(ball.yaw, ball.lean.x, ball.lean.y),
                  clear};
    for (const Worn& worn : ball.worn) {
      pose.opacity = std::min(pose.opacity, worn.aura->opacity);
      if (worn.aura->wash <= pose.wash) continue;
      pose.wash = worn.aura->wash;
      pose.wash_colour = worn.colour;
    }
    show_character(showing, showing.state.racers[seat].persona, pose, scene);
    if (clear > 0.5F) show_worn(showing, ball, scene);
  }
}

}  // namespace shackle::race::world
