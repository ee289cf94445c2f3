#include "shackle/modes/race/view/world/cameras.hpp"

#include "shackle/render/ease.hpp"

namespace shackle::race::world {
namespace {

constexpr float wide_aspect = 16.0F / 9;
constexpr float widest_fov = 95;
constexpr float shake_ebb_rate = 7;
constexpr float shake_hertz = 11;
/// Holds the corners of the near plane.
constexpr float lens_metres = 0.8F;
constexpr float boom_step = 0.02F;
constexpr float boom_release_rate = 4;
constexpr float finish_swing_degrees = 150;
constexpr float start_swing_degrees = 50;
/// The overview holds those who are no further than this behind the leader.
constexpr float pack_metres = 35;

/// From 1 as the countdown starts to 0 a while before it ends.
float opening_share(const Showing& showing) {
  const State& state = showing.state;
  if (state.phase != Phase::countdown) return 0;
  const float seconds = (showing.tick - static_cast<float>(state.began)) * tick_seconds;
  return glm::smoothstep(
      0.0F, 1.0F, 1 - fraction_between(0, 0.7F * showing.rules.manual().race.countdown_seconds, seconds));
}

}  // namespace

void ChaseCamera::observe(const Showing& showing, const Passage& passage, const Racer& racer,
                          const ShownBall& ball) {
  const ChaseSettings& settings = showing.looks.chase;
  const Track track = showing.rules.track();
  const float seconds = passage.seconds;
  const auto share = [&](float rate) { return ball.jumped ? 1 : render::ease_share(rate, seconds); };
  camera_.position += passage.shift;
  const Vec3 moved = ball.centre - last_centre_ - passage.shift;
  last_centre_ = ball.centre;
  shake_ *= 1 - share(shake_ebb_rate);

  const float height = ball.centre.y - track.frame_at(ball.along).at.y;
  const bool fell = std::exchange(falling_, !ball.jumped && (racer.away > 0 || height < -ball.radius));
  if (falling_) return watch_fall(ball, seconds);

  yaw_ = mix_degrees(yaw_, track.steering_yaw(ball.along + settings.lead_metres), share(settings.turn_rate));
  const float reach = settings.behind_metres.y;
  const float slope =
      (track.frame_at(ball.along + 2 * reach).at.y - track.frame_at(ball.along - reach).at.y) / (3 * reach);
  slope_ = glm::mix(slope_, slope, share(settings.zoom_rate));
  pace_ = glm::mix(pace_, fraction_between(0, settings.fast_speed, glm::length(flattened(ball.velocity))),
                   share(settings.zoom_rate));
  bulk_ = glm::mix(bulk_, ball.radius / showing.rules.manual().ball.radius - 1, share(settings.zoom_rate));
  flourish_ = ball.jumped ? 0 : glm::mix(flourish_, racer.finish ? 1.0F : 0.0F, share(0.8F));
  // The exact answer for a steady drift, so that the lag is the same at any frame rate.
  const auto trail = [&](float lag, float drift, float rate) {
    return ball.jumped ? 0 : glm::mix(lag, seconds > 0 ? -drift / (seconds * rate) : lag, share(rate));
  };
  lag_ = {trail(lag_.x, glm::dot(moved, right_of(track.frame_at(ball.along).yaw)), settings.side_rate),
          trail(lag_.y, moved.y, settings.rise_rate)};

  const Vec3 held = camera_.position;
  camera_ = behind(showing, ball);
  if (fell) slip_ = held - camera_.position;
  slip_ *= 1 - share(settings.turn_rate);
  camera_.position += slip_;
  keep_clear(showing, ball, share(boom_release_rate));

  const float wobble = 360 * glm::fract(showing.clock() * shake_hertz);
  nod_ = shake_ * cos_degrees(wobble) / 2;
  camera_.pitch += nod_;
  camera_.roll += shake_ * sin_degrees(wobble);
}

// Only what the lens itself would touch draws it in. Doing so for all that passes between it and the ball
// would make it lurch at every post.
void ChaseCamera::keep_clear(const Showing& showing, const ShownBall& ball, float release) {
  const Track track = showing.rules.track();
  const Vec3 anchor = ball.centre + up * (ball.radius + lens_metres);
  const Vec3 boom = camera_.position - anchor;
  const float back = glm::dot(boom, forward_of(yaw_));
  const auto tick = static_cast<Tick>(std::lround(showing.tick));
  boom_ = glm::mix(boom_, 1.0F, release);
  while (boom_ > 0 &&
         track.obstacle_contact(anchor + boom * boom_, lens_metres, ball.along + back * boom_, tick))
    boom_ = std::max(boom_ - boom_step, 0.0F);
  camera_.position = anchor + boom * boom_;
}

render::Camera ChaseCamera::steady(const ChaseSettings& settings) const {
  return {camera_.position, camera_.yaw, camera_.pitch - nod_, 0, (settings.fov.x + settings.fov.y) / 2};
}

render::Camera ChaseCamera::behind(const Showing& showing, const ShownBall& ball) const {
  const ChaseSettings& settings = showing.looks.chase;
  const auto at_pace = [&](Vec2 range) { return glm::mix(range.x, range.y, pace_); };
  const float turned = glm::smoothstep(0.0F, 1.0F, flourish_);
  const float yaw = yaw_ + finish_swing_degrees * turned + start_swing_degrees * opening_share(showing);
  const float size = 1 + 0.4F * bulk_;
  const float back = at_pace(settings.behind_metres) * size;
  const float above =
      at_pace(settings.above_metres) * size * (1 - 0.35F * turned) - slope_ * back * (1 - 2 * turned) / 2;
  return {ball.centre + right_of(yaw_) * lag_.x + up * (lag_.y + above) - forward_of(yaw) * back, yaw,
          settings.pitch + atan2_degrees(slope_, 1) * 0.6F * (1 - 2 * turned), lag_.x * 1.2F,
          at_pace(settings.fov)};
}

void ChaseCamera::watch_fall(const ShownBall& ball, float seconds) {
  const Vec3 way = ball.centre - camera_.position;
  const float share = render::ease_share(2.5F, seconds);
  camera_.yaw = yaw_ = mix_degrees(camera_.yaw, yaw_of(way), share);
  camera_.pitch = glm::mix(camera_.pitch, pitch_of(way), share);
}

void OverviewCamera::observe(const Showing& showing, const Passage& passage, const Balls& balls) {
  if (!showing.has_track()) return;
  const Track track = showing.rules.track();
  float lead = track.start();
  for (std::size_t seat = 0; seat < most_racers; ++seat) {
    if (balls[seat].shown) lead = std::max(lead, balls[seat].along);
  }
  float spread = 0;
  for (std::size_t seat = 0; seat < most_racers; ++seat) {
    if (balls[seat].shown && lead - balls[seat].along < pack_metres)
      spread = std::max(spread, lead - balls[seat].along);
  }
  const auto share = [&](float rate) { return passage.cut ? 1 : render::ease_share(rate, passage.seconds); };
  spread_ = glm::mix(spread_, spread, share(1));
  along_ = lead - 0.6F * spread_;
  const RoadFrame frame = track.frame_at(along_);
  focus_ = glm::mix(focus_ + passage.shift, frame.at, share(4));
  yaw_ = mix_degrees(yaw_, frame.yaw, share(1.5F));
  // It keeps nearly over the road, where there is no scenery to pass through.
  const Vec3 offset =
      -forward_of(yaw_) * (11 + 0.5F * spread_) + right_of(yaw_) * 7.0F + up * (10 + 0.2F * spread_);
  camera_ = {focus_ + offset, yaw_of(-offset) - 6, pitch_of(-offset) + 11, 0, 58};
}

render::Camera fitted(render::Camera camera, const render::Viewport& viewport) {
  const float aspect = viewport.size().x / std::max(viewport.size().y, 1.0F);
  // A very wide picture is cropped only a little, since the ball and the horizon must both stay in it.
  const float stretch = std::pow(wide_aspect / std::max(aspect, 0.1F), aspect < wide_aspect ? 0.45F : 0.3F);
  const float half = std::atan(std::tan(glm::radians(camera.vertical_fov) / 2) * stretch);
  camera.vertical_fov = std::min(glm::degrees(2 * half), widest_fov);
  return camera;
}

}  // namespace shackle::race::world
