#include "shackle/audio/chain_sounds.hpp"

namespace shackle::audio {
namespace {

constexpr float clanking_strain = 0.08F;
/// A chain that bounces at its length would otherwise clank without end.
constexpr float chain_settling_seconds = 0.4F;
constexpr float loudest_drag_speed = 6;
/// One's own is turned down, since it never stops.
constexpr float own_drag_gain = 0.5F;

float speed_at_end(const WorldView& view, ActorId actor) {
  const Figure* figure = view.audible_figure(actor);
  return figure != nullptr ? glm::length(figure->pose.velocity) : 0;
}

}  // namespace

void ChainSounds::update(const Earshot& earshot, float seconds) {
  const WorldView& view = earshot.view;
  taut_seconds_.resize(view.players.size());
  for (float& left : taut_seconds_) left = std::max(left - seconds, 0.0F);

  const SoundId drag = earshot.sound(Effect::chain_drag);
  Playing loudest{.gain = 0};
  float loudest_level = 0;
  for (const ShownChain& chain : view.chains) {
    if (!chain.path.attached() || chain.first.index() >= taut_seconds_.size()) continue;
    const Vec3 middle = (chain.path.points[0] + chain.path.points.back()) / 2.0F;
    const bool own = earshot.is_watched(chain.first) || earshot.is_watched(chain.last);
    const float strain = strain_of(chain.path, view.tables().chain);
    if (float& taut = taut_seconds_[chain.first.index()]; strain >= clanking_strain) {
      if (taut == 0)
        earshot.play_by(own ? view.watched : ActorId{}, earshot.sound(Effect::chain_taut), middle);
      taut = chain_settling_seconds;
    }
    if (!drag) continue;

    // A taut chain is off the floor.
    const float speed = (speed_at_end(view, chain.first) + speed_at_end(view, chain.last)) / 2;
    const float gain =
        fraction_between(0.3F, loudest_drag_speed, speed) * (1 - 0.7F * strain) * (own ? own_drag_gain : 1);
    const float level =
        gain * earshot.mixer.library().sounds[drag].gain_at(glm::distance(middle, earshot.ears));
    if (level <= loudest_level) continue;
    loudest_level = level;
    loudest = {.position = middle, .gain = gain};
  }
  if (loudest_level > 0) earshot.mixer.sustain(drag, loudest);
}

}  // namespace shackle::audio
