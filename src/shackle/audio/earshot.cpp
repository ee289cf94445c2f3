#include "shackle/audio/earshot.hpp"

#include <fmt/format.h>

namespace shackle::audio {

SoundId Earshot::sound(Effect effect) const {
  const SoundId own = prefix.empty() ? SoundId{} : sound(fmt::format("{}{}", prefix, name_of(effect)));
  return own ? own : sound(name_of(effect));
}

SoundId Earshot::sound(Effect effect, ItemId item) const {
  const SoundId own =
      item ? sound(fmt::format("{}_{}", view.tables().items.name(item), name_of(effect))) : SoundId{};
  return own ? own : sound(effect);
}

SoundId Earshot::sound(std::string_view kind, Footing footing) const {
  return sound(fmt::format("{}_{}", kind, name_of(footing)));
}

void Earshot::play_at(SoundId id, Vec3 position, float gain, float pitch) const {
  if (!id || mixer.library().sounds[id].gain_at(glm::distance(position, ears)) == 0) return;
  // The ray stops short, so that a sound on a wall, or in a door, is not behind it.
  constexpr float clearance_metres = 0.6F;
  const bool muffled =
      static_cast<bool>(view.space().ray(ears, approach(position, ears, clearance_metres), Blocks::shots));
  mixer.play(id, {.position = position, .gain = gain, .pitch = pitch, .muffled = muffled});
  if (const Sound& played = mixer.library().sounds[id]; heard != nullptr && played.mark != Mark::none)
    heard->push_back({played.mark, position, 1 - glm::distance(position, ears) / played.range_metres});
}

void Earshot::play_by(ActorId actor, SoundId id, Vec3 position, float gain) const {
  if (is_watched(actor)) {
    mixer.play(id, {.gain = gain});
  } else {
    play_at(id, position, gain);
  }
}

void Earshot::play_on(ActorId actor, Effect effect, ItemId item) const {
  if (const Figure* figure = view.audible_figure(actor))
    play_by(actor, sound(effect, item), figure->pose.position + up);
}

}  // namespace shackle::audio
