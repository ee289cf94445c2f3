#include "shackle/audio/ambience.hpp"

#include <algorithm>

#include "shackle/sim/hazards.hpp"

namespace shackle::audio {
namespace {

constexpr float loudest_wind_speed = 50;
constexpr float low_health_share = 0.3F;
/// Health and the events that explain it come by different channels, and up to this far apart.
constexpr float news_spread_seconds = 1.2F;

/// One's own, or else the nearest: an enemy who heals behind a wall is worth knowing of.
void play_bandaging(const Earshot& earshot) {
  const SoundId sound = earshot.sound(Effect::bandaging);
  std::optional<Vec3> nearest;
  for (std::size_t index = 0; index < earshot.view.figures.size(); ++index) {
    const Figure* figure = earshot.view.audible_figure(ActorId{index});
    if (figure == nullptr || (figure->pose.hands != Hands::healing && figure->pose.hands != Hands::reviving))
      continue;
    if (earshot.is_watched(ActorId{index})) return earshot.mixer.sustain(sound, {});
    const Vec3 chest = figure->pose.position + up;
    if (!nearest || length_squared(chest - earshot.ears) < length_squared(*nearest - earshot.ears))
      nearest = chest;
  }
  if (nearest) earshot.mixer.sustain(sound, {.position = nearest});
}

}  // namespace

float Ambience::update(const Earshot& earshot, float seconds) {
  Mixer& mixer = earshot.mixer;
  const WorldView& view = earshot.view;
  mixer.sustain(earshot.sound(Effect::breeze), {});
  play_bandaging(earshot);
  const Figure* figure = view.figure(view.watched);
  if (figure == nullptr || !view.character.alive()) return 0;
  const Pose& pose = figure->pose;

  play_carrier(earshot, pose, seconds);
  const bool diving = pose.move == Move::freefall || pose.move == Move::parachute;
  if (diving) {
    const float rush = fraction_between(0, loudest_wind_speed, glm::length(view.character.mover.velocity));
    mixer.sustain(earshot.sound(Effect::wind), {.gain = rush, .pitch = 0.7F + 0.6F * rush});
  }
  const bool exposed = is_exposed(view, seconds);
  if (floor_harm(view) > 0) {
    mixer.sustain(earshot.sound(Effect::acid), {});
    // What it takes is no sign of the zone.
    explained_seconds_ = news_spread_seconds;
    return 0.6F;
  }
  if (exposed) mixer.sustain(earshot.sound(Effect::zone), {});
  const bool failing = view.character.downed() ||
                       view.character.health < low_health_share * most_health(view.character, view.tables());
  if (failing) mixer.sustain(earshot.sound(Effect::heartbeat), {});

  if (exposed || failing) return 0.6F;
  if (diving) return 0.45F;
  return pose.move == Move::ride ? 0.3F : 0;
}

void Ambience::play_carrier(const Earshot& earshot, const Pose& pose, float seconds) {
  const SoundId engines = earshot.sound(Effect::plane);
  if (pose.move == Move::ride) {
    carrier_ = Carrier{pose.position, at_height(pose.velocity, 0)};
    earshot.mixer.sustain(engines, {});
  } else if (carrier_ && engines) {
    // It flies straight on, and is heard going.
    carrier_->position += carrier_->velocity * seconds;
    earshot.mixer.sustain(engines, {.position = carrier_->position, .pitch = 0.93F});
    const float metres = glm::distance(carrier_->position, earshot.ears);
    if (is_on_foot(pose.move) || earshot.mixer.library().sounds[engines].gain_at(metres) == 0)
      carrier_.reset();
  }
}

bool Ambience::is_exposed(const WorldView& view, float seconds) {
  const Character& character = view.character;
  const bool was_hit = std::ranges::any_of(view.events, [&](const Event& event) {
    const auto* hit = event.as<HitEvent>();
    return hit != nullptr && hit->target == view.watched;
  });
  explained_seconds_ -= seconds;
  exposed_seconds_ -= seconds;
  if (was_hit || character.downed() || character.mover.move == Move::air || view.watched != watched_) {
    explained_seconds_ = news_spread_seconds;
    if (was_hit) exposed_seconds_ = 0;
  }
  if (character.health < health_ && explained_seconds_ <= 0) exposed_seconds_ = news_spread_seconds;
  watched_ = view.watched;
  health_ = character.health;
  return exposed_seconds_ > 0;
}

}  // namespace shackle::audio
