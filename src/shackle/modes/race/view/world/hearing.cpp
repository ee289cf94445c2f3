#include "shackle/modes/race/view/world/hearing.hpp"

namespace shackle::race::world {

audio::Cues mix_for(std::span<const Ear> ears, std::span<const Heard> heard, const Looks& looks) {
  audio::Cues cues{.fanfares = false, .alone = true};
  // Four players' own sounds together are then about as loud as two's.
  const float own_gain = std::pow(static_cast<float>(ears.size()), -0.25F);
  for (const Heard& one : heard) {
    audio::PlacedSound sound = one.sound;
    if (one.seat && std::ranges::count(ears, one.seat, &Ear::seat) > 0) {
      sound.position.reset();
      sound.gain *= own_gain;
    } else if (one.quiet) {
      continue;
    } else if (const std::optional<Vec3> at = sound.position) {
      const auto nearest = std::ranges::min_element(
          ears, {}, [&](const Ear& ear) { return length_squared(ear.place.position - *at); });
      sound.position = nearest->place.to_local(*at);
    }
    cues.sounds.push_back(std::move(sound));
  }

  // A loop has one voice, so it follows the fastest.
  float rolling = 0;
  float rushing = 0;
  for (const Ear& ear : ears) {
    if (ear.rolling) rolling = std::max(rolling, ear.pace);
    rushing = std::max(rushing, ear.pace);
  }
  if (rolling > 0.02F)
    cues.sounds.push_back({looks.roll_sound, std::nullopt, std::min(rolling, 1.0F), 0.6F + 0.5F * rolling});
  cues.sounds.push_back({looks.wind_sound, std::nullopt, 0.2F + 0.8F * fraction_between(0.6F, 1.6F, rushing),
                         0.8F + 0.3F * rushing});
  return cues;
}

}  // namespace shackle::race::world
