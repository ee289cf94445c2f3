#include "shackle/modes/race/shared/rolling.hpp"

namespace shackle::race {
namespace {

constexpr float oiled_grip_share = 0.15F;
constexpr float swelling_metres_a_second = 2.5F;
/// Further to the side than any road, or lower than this under it, a ball makes no headway.
constexpr float corridor_metres = 24;
constexpr float sunken_metres = 0.5F;
constexpr float heard_knock_speed = 2.5F;
constexpr float stuck_speed = 2;
constexpr float edge_margin_metres = 2;
/// A pad that is still under a ball does not count as another.
constexpr std::uint8_t pad_ticks = 20;

class RacerSpace final : public BallSpace {
 public:
  RacerSpace(const Rules& rules, float near, bool ghostly)
      : track_(rules.track()), near_(near), tick_(rules.state.tick), ghostly_(ghostly) {}

  std::optional<BallContact> deepest(Vec3 centre, float radius) const override {
    const std::optional<BallContact> road = track_.road_contact(centre, radius, near_);
    const std::optional<BallContact> obstacle =
        ghostly_ ? std::nullopt : track_.obstacle_contact(centre, radius, near_, tick_);
    return !road || (obstacle && obstacle->overlap.depth > road->overlap.depth) ? obstacle : road;
  }

 private:
  Track track_;
  float near_;
  Tick tick_;
  bool ghostly_;
};

BallInput input_of(const Racer& racer, const Traits& traits, const Track& track) {
  BallInput input{racer.stick, track.steering_yaw(racer.headway.along), traits.speed_share,
                  racer.oiled > 0 ? oiled_grip_share : 1};
  if (racer.frozen > 0 || racer.away > 0) input.stick = Vec2{0};
  if (racer.finish) input.stick = {0, -glm::dot(racer.ball.velocity, forward_of(input.yaw)) / 40};
  return input;
}

std::uint8_t count_of_seconds(float seconds) { return static_cast<std::uint8_t>(to_ticks(seconds)); }

void follow_headway(Racer& racer, const Rules& rules) {
  const FallSettings& fall = rules.manual().race.fall;
  Headway& headway = racer.headway;
  const RoadPoint place = rules.track().project(racer.ball.position, headway.along);
  if (place.height > -sunken_metres && std::abs(place.across) < corridor_metres) {
    headway.along = place.along;
    headway.across = place.across;
    if (racer.ball.grounded) headway.footing = place.along;
    headway.furthest = std::max(headway.furthest, headway.footing);
  }
  const bool in_vain = racer.racing() && racer.frozen == 0 && racer.stick.y > 0.5F &&
                       glm::length(racer.ball.velocity) < stuck_speed;
  racer.stuck = static_cast<std::uint8_t>(in_vain ? racer.stuck + 1 : 0);
  if (place.height > -fall.metres && racer.stuck < count_of_seconds(fall.stuck_seconds)) return;
  racer.away = count_of_seconds(fall.away_seconds);
  racer.since[Moment::fell] = 0;
  headway.along = headway.footing;
}

void take_pickups(Rules& rules, std::size_t seat, std::size_t index) {
  State& state = rules.state;
  Racer& racer = state.racers[seat];
  const EnergySettings& energy = rules.manual().race.energy;
  const Track track = rules.track();
  const Piece& piece = state.track.pieces[index];
  const std::vector<RoadPoint>& pickups = track.segment_of(piece).pickups;
  const float reach = racer.ball.radius + traits_of(racer, rules).reach;
  for (std::size_t pickup = 0; pickup < pickups.size(); ++pickup) {
    if (std::abs(piece.start + pickups[pickup].along - racer.headway.along) > 2 * reach ||
        glm::distance(track.point_at(piece, pickups[pickup]), racer.ball.position) > reach ||
        state.is_gleaned(index, pickup))
      continue;
    if (state.gleanings.full()) state.gleanings.erase(0);
    state.gleanings.push_back(
        {static_cast<std::uint8_t>(static_cast<std::size_t>(state.track.passed) + index),
         static_cast<std::uint8_t>(pickup), static_cast<std::uint8_t>(seat),
         count_of_seconds(energy.regrow_seconds)});
    racer.energy += energy.in_pickup;
    racer.since[Moment::gleaned] = 0;
  }
}

void ride_boosters(Racer& racer, const Piece& piece, const Rules& rules) {
  const Track track = rules.track();
  for (const Booster& pad : track.segment_of(piece).boosters) {
    if (!racer.ball.grounded ||
        std::abs(piece.start + pad.at.along - racer.headway.along) > Booster::length / 2 ||
        std::abs(pad.at.across - racer.headway.across) > (pad.width + racer.ball.radius) / 2)
      continue;
    const Vec3 forward = forward_of(track.frame_at(racer.headway.along).yaw);
    racer.ball.velocity +=
        forward * std::max(rules.manual().race.booster_speed - glm::dot(racer.ball.velocity, forward), 0.0F);
    if (racer.since[Moment::boosted] > pad_ticks) racer.since[Moment::boosted] = 0;
  }
}

}  // namespace

float nearest_floor(const Profile& strips, float across, float margin) {
  std::optional<float> best;
  for (const Strip strip : strips) {
    const float inset = std::min(margin, (strip.y - strip.x) / 2);
    const float place = std::min(std::max(across, strip.x + inset), strip.y - inset);
    if (!best || std::abs(place - across) < std::abs(*best - across)) best = place;
  }
  return best.value_or(across);
}

void put_down(Racer& racer, float along, const Rules& rules) {
  const Manual& manual = rules.manual();
  const RoadFrame frame = rules.track().frame_at(along);
  const float across = nearest_floor(*frame.strips, racer.headway.across, edge_margin_metres);
  racer.ball = {frame.point(across, racer.ball.radius), forward_of(frame.yaw) * manual.race.fall.speed,
                racer.ball.radius, true};
  racer.headway = {along, across, along, std::max(racer.headway.furthest, along)};
  racer.frozen = racer.oiled = racer.away = racer.stuck = 0;
  racer.safe = count_of_seconds(manual.race.fall.safe_seconds);
  racer.since[Moment::put_back] = 0;
}

void roll(Racer& racer, const Rules& rules) {
  const Track track = rules.track();
  // The entry of a segment is always clear, and leaves a run-up to whatever it fell at.
  if (racer.away == 1) return put_down(racer, track.piece_at(racer.headway.footing).start, rules);
  if (racer.away > 0) --racer.away;

  const Traits traits = traits_of(racer, rules);
  racer.ball.radius = approach(racer.ball.radius, traits.radius, swelling_metres_a_second * tick_seconds);
  const BallKnocks knocks = step_ball(racer.ball, input_of(racer, traits, track), rules.manual().ball,
                                      RacerSpace{rules, racer.headway.along, traits.ghostly});
  if (knocks.wall_speed > heard_knock_speed) racer.since[Moment::bumped] = 0;
  if (knocks.floor_speed > rules.manual().ball.least_bounce_speed) racer.since[Moment::landed] = 0;
  if (racer.away == 0) follow_headway(racer, rules);
}

void bump_racers(Rules& rules) {
  auto& racers = rules.state.racers;
  std::array<float, most_racers> masses{};  // 0 for those who touch nobody
  for (std::size_t seat = 0; seat < racers.size(); ++seat) {
    const Racer& racer = racers[seat];
    const Traits traits = traits_of(racer, rules);
    if (racer.racing() && racer.safe == 0 && !traits.ghostly) masses[seat] = traits.mass;
  }
  std::array<Rebound, most_racers> totals{};
  for (std::size_t seat = 0; seat < racers.size(); ++seat) {
    for (std::size_t other = 0; other < racers.size(); ++other) {
      if (other == seat || masses[seat] == 0 || masses[other] == 0) continue;
      const Rebound one = rebound(racers[seat].ball, racers[other].ball,
                                  masses[other] / (masses[seat] + masses[other]), rules.manual().ball);
      totals[seat] = {totals[seat].shift + one.shift, totals[seat].velocity + one.velocity};
    }
  }
  for (std::size_t seat = 0; seat < racers.size(); ++seat) {
    racers[seat].ball.position += totals[seat].shift;
    racers[seat].ball.velocity += totals[seat].velocity;
    if (glm::length(totals[seat].velocity) > heard_knock_speed / 2) racers[seat].since[Moment::bumped] = 0;
  }
}

void glean(Rules& rules, std::size_t seat) {
  const State& state = rules.state;
  Racer& racer = rules.state.racers[seat];
  const EnergySettings& energy = rules.manual().race.energy;
  const Piece& piece = rules.track().piece_at(racer.headway.along);
  const float behind =
      fraction_between(0, energy.behind_metres, state.leading_metres() - racer.headway.along);
  racer.energy += energy.per_second * glm::mix(1.0F, energy.behind_share, behind) * tick_seconds;
  take_pickups(rules, seat, static_cast<std::size_t>(&piece - state.track.pieces.data()));
  racer.energy = std::min(racer.energy, energy.most);
  ride_boosters(racer, piece, rules);
}

}  // namespace shackle::race
