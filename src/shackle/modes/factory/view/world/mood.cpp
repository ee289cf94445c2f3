#include "shackle/modes/factory/view/world/mood.hpp"

namespace shackle::factory::world {
namespace {

constexpr float alarm_fade_seconds = 0.6F;

}  // namespace

void Mood::observe(const Showing& showing, float seconds, audio::Cues& cues) {
  const State& state = showing.rules.state;
  const AlarmLook& alarm = showing.looks.alarm;
  const bool frenzy = state.playing() && state.frenzy(showing.tick());
  // A frenzy that restarts another has a new end.
  if (frenzy && frenzy_ends_ != state.frenzy_ends) cues.sounds.push_back({alarm.sound});
  if (!frenzy && frenzy_ends_ && state.phase == Phase::halls) cues.sounds.push_back({alarm.end_sound});
  frenzy_ends_ = frenzy ? std::optional{state.frenzy_ends} : std::nullopt;
  alarm_ = approach(alarm_, frenzy ? 1.0F : 0.0F, seconds / alarm_fade_seconds);
  cues.danger = danger(showing, seconds);
}

float Mood::danger(const Showing& showing, float seconds) {
  const Dangers& dangers = showing.looks.danger;
  int roused = 0;
  bool overloading = false;
  for (const Entity& entity : showing.view.entities) {
    if (family_of(entity) != Family::enemy || act_of(entity) == Act::idle || act_of(entity) == Act::rising)
      continue;
    if (showing.metres_to(entity.position) < dangers.near_metres) ++roused;
    overloading = overloading || act_of(entity) == Act::overloading;
  }
  const float crowding = fraction_between(1, static_cast<float>(dangers.crowd), static_cast<float>(roused));
  const float fight = roused > 0 ? glm::mix(dangers.fight.x, dangers.fight.y, crowding) : 0;
  fight_ = std::max(fight, fight_ - dangers.ebb_per_second * seconds);

  const State& state = showing.rules.state;
  if (!state.playing()) return 0;
  if (state.phase == Phase::arena) return overloading ? dangers.overload : dangers.boss;
  return frenzy_ends_ ? dangers.frenzy : fight_;
}

void Mood::show(const Showing& showing, render::Scene& scene) const {
  if (alarm_ == 0) return;
  const AlarmLook& alarm = showing.looks.alarm;
  const float seconds = showing.clock() - to_seconds(showing.rules.state.frenzy_began);
  const float pulse =
      scene.reduced_motion ? 0.5F : square(sin_degrees(180 * glm::fract(seconds * alarm.hertz)));
  scene.flood = {alarm.colour, alarm_ * glm::mix(alarm.share.x, alarm.share.y, pulse),
                 glm::mix(alarm.strength.x, alarm.strength.y, pulse)};
}

}  // namespace shackle::factory::world
