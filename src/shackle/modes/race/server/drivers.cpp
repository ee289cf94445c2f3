#include "shackle/modes/race/server/drivers.hpp"

#include "shackle/modes/race/shared/rolling.hpp"

namespace shackle::race {
namespace {

constexpr int lines_each_side = 7;
constexpr float line_spacing_metres = 1.1F;
constexpr float forecast_stride_metres = 1.5F;
constexpr float berth_metres = 0.35F;
constexpr float floor_margin_metres = 1.4F;
/// It makes for the floor that it will be on this much later.
constexpr float anticipation_seconds = 0.5F;
constexpr float least_forecast_speed = 8;
// Its steering is a damped spring, per second squared and per second.
constexpr float steering_stiffness = 16;
constexpr float steering_damping = 5.5F;

// What things on a line are worth, against a metre of change of line.
constexpr float fall_worth = -60;
constexpr float crash_worth = -25;
constexpr float pickup_worth = 3;
constexpr float booster_worth = 8;
constexpr float change_worth = -0.4F;

constexpr float soon_seconds = 0.6F;
constexpr float following_metres = 45;
constexpr float close_metres = 9;

/// The floor for a line at some distance, or at the last place before it where there is any.
float aim_of(const Track& track, float along, float speed, float line) {
  const RoadFrame here = track.frame_at(along);
  const RoadFrame ahead = track.frame_at(along + speed * anticipation_seconds);
  return nearest_floor(*here.strips, nearest_floor(*ahead.strips, line, floor_margin_metres),
                       floor_margin_metres);
}

float worth_of_goods(const Track& track, float along, float across, float radius) {
  const Piece& piece = track.piece_at(along);
  const auto meets = [&](const RoadPoint& point, float half_width) {
    return std::abs(piece.start + point.along - along) <= forecast_stride_metres / 2 &&
           std::abs(point.across - across) < half_width;
  };
  float worth = 0;
  for (const RoadPoint& pickup : track.segment_of(piece).pickups)
    worth += meets(pickup, 1.5F * radius) ? pickup_worth : 0;
  for (const Booster& pad : track.segment_of(piece).boosters)
    worth += meets(pad.at, pad.width / 2) ? booster_worth : 0;
  return worth;
}

}  // namespace

Drivers::Forecast Drivers::forecast(const Racer& self, float line) const {
  const State& state = rules_->state;
  const Track track = rules_->track();
  const float yaw = track.frame_at(self.headway.along).yaw;
  const float speed = std::max(glm::dot(self.ball.velocity, forward_of(yaw)), least_forecast_speed);
  const float stride_seconds = forecast_stride_metres / speed;
  const float steering = rules_->manual().ball.steering;
  const float radius = self.ball.radius;
  float along = self.headway.along;
  float across = self.headway.across;
  float drift = glm::dot(self.ball.velocity, right_of(yaw));

  Forecast result;
  for (int stride = 1; static_cast<float>(stride) * stride_seconds < skill_.sight_seconds; ++stride) {
    const float seconds = static_cast<float>(stride) * stride_seconds;
    const float pull =
        steering_stiffness * (aim_of(track, along, speed, line) - across) - steering_damping * drift;
    drift += glm::clamp(pull, -steering, steering) * stride_seconds;
    across += drift * stride_seconds;
    along += forecast_stride_metres;
    const RoadFrame frame = track.frame_at(along);
    const auto lies_there = [&](const Hazard& hazard) {
      return &state.racers[hazard.owner] != &self && !hazard.burst &&
             glm::length(Vec2{hazard.along - along, hazard.across - across}) < 2 * radius + berth_metres;
    };
    const bool falls = !frame.strips->empty() && !frame.has_floor(across, berth_metres);
    const bool crashes = track.obstacle_contact(frame.point(across, radius), radius + berth_metres, along,
                                                state.tick + to_ticks(seconds)) ||
                         std::ranges::any_of(state.hazards, lies_there);
    const float nearness = 1.5F - seconds / skill_.sight_seconds;
    result.worth += nearness * ((falls ? fall_worth : 0) + (crashes ? crash_worth : 0)) +
                    worth_of_goods(track, along, across, radius);
    result.crashes = result.crashes || (crashes && seconds < soon_seconds);
  }
  return result;
}

void Drivers::choose_line(Driver& driver, const Racer& self) {
  const float before = driver.line;
  float best = std::numeric_limits<float>::lowest();
  for (int index = -lines_each_side; index <= lines_each_side; ++index) {
    const float line = static_cast<float>(index) * line_spacing_metres;
    const Forecast outlook = forecast(self, line);
    const float worth =
        outlook.worth + change_worth * (std::abs(line - before) + std::abs(line - self.headway.across)) / 2;
    if (worth <= best) continue;
    best = worth;
    driver.line = line;
    driver.hemmed_in = outlook.crashes;
  }
  driver.wobble = glm::mix(driver.wobble, random_->bell() * skill_.wobble_metres, 0.4F);
}

Vec2 Drivers::steer(const Driver& driver, const Racer& self) const {
  const Track track = rules_->track();
  const Headway& headway = self.headway;
  const float yaw = track.frame_at(headway.along).yaw;
  const float speed = std::max(glm::dot(self.ball.velocity, forward_of(yaw)), 0.0F);
  const float aim = aim_of(track, headway.along, speed, driver.line) + driver.wobble;
  const float bend = glm::radians(track.frame_at(headway.along + 4).yaw - yaw) / 4;
  const BallSettings& ball = rules_->manual().ball;
  const float drag =
      ball.side_drag * glm::dot(self.ball.velocity, right_of(track.steering_yaw(headway.along)));
  const float pull = steering_stiffness * (aim - headway.across) -
                     steering_damping * glm::dot(self.ball.velocity, right_of(yaw)) - square(speed) * bend +
                     drag;
  // It lifts off when it cannot hold the bend.
  const bool too_fast = square(speed) * std::abs(bend) > 0.8F * ball.steering;
  return {glm::clamp(pull / ball.steering, -1.0F, 1.0F), too_fast ? 0 : skill_.throttle};
}

bool Drivers::suits(const CardKind& card, const Driver& driver, const Racer& self) const {
  const State& state = rules_->state;
  const Track track = rules_->track();
  const float along = self.headway.along;
  const auto any_rival = [&](float from, float to) {
    return std::ranges::any_of(state.racers, [&](const Racer& rival) {
      return &rival != &self && rival.racing() && rival.headway.along - along > from &&
             rival.headway.along - along < to;
    });
  };
  const auto is_straight = [&] {
    return std::ranges::all_of(std::array{10.0F, 20.0F, 35.0F}, [&](float metres) {
      const RoadFrame frame = track.frame_at(along + metres);
      return std::abs(frame.yaw - track.frame_at(along).yaw) < metres && frame.has_floor(self.headway.across);
    });
  };
  switch (card.occasion) {
    case Occasion::any:
      return true;
    case Occasion::clear_road:
      return !driver.hemmed_in && self.oiled == 0 && is_straight();
    case Occasion::obstacle_ahead:
      return driver.hemmed_in && is_straight();
    case Occasion::rival_near:
      return any_rival(-close_metres / 2, close_metres * 0.8F);
    case Occasion::rival_behind:
      return any_rival(-following_metres, -self.ball.radius * 4);
    case Occasion::rival_ahead:
      return any_rival(self.ball.radius * 4, card.metres * 0.9F);
    case Occasion::danger:
      return std::ranges::any_of(state.hazards, [&](const Hazard& hazard) {
        return &state.racers[hazard.owner] != &self && !hazard.burst &&
               std::abs(hazard.along - along) < following_metres;
      });
  }
  return false;
}

Request Drivers::choose_card(const Driver& driver, const Racer& self) {
  if (!self.ball.grounded || !random_->chance(tick_seconds / skill_.card_seconds)) return {};
  const Manual& manual = rules_->manual();
  // Energy that would overflow is better spent on a card out of season, which also turns the hand over.
  const bool brimming = self.energy > manual.race.energy.most - manual.race.energy.in_pickup;
  const std::size_t first = random_->below(hand_slots);
  for (const bool choosy : {true, false}) {
    for (std::size_t turn = 0; turn < hand_slots && (choosy || brimming); ++turn) {
      const std::size_t slot = (first + turn) % hand_slots;
      if (!self.deck.hand[slot]) continue;
      const CardKind& card = rules_->card(self.deck.hand[slot]->kind);
      if (self.energy >= card.cost &&
          (choosy ? suits(card, driver, self) : card.occasion != Occasion::clear_road))
        return ask(Verb::play, slot);
    }
  }
  return {};
}

std::optional<Command> Drivers::drive(const World& world, ActorId seat) {
  if (!random_) random_ = Random{world.seed, "drivers"};
  const State& state = rules_->state;
  const Racer& self = state.racers[seat.index()];
  Driver& driver = drivers_[seat.index()];
  Command command;
  if (state.phase != Phase::racing || !self.racing()) {
    driver.line = self.headway.across;
    command.move = {0, state.phase == Phase::countdown ? skill_.throttle : 0};
    return command;
  }
  if (state.tick >= driver.thinks) {
    choose_line(driver, self);
    driver.thinks = state.tick + to_ticks(skill_.thought_seconds * random_->uniform(0.8F, 1.2F));
  }
  command.move = steer(driver, self);
  command.request = choose_card(driver, self);
  return command;
}

}  // namespace shackle::race
