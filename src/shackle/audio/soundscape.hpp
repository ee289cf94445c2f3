#pragma once

#include "shackle/audio/ambience.hpp"
#include "shackle/audio/chain_sounds.hpp"
#include "shackle/audio/cues.hpp"
#include "shackle/audio/grenade_sounds.hpp"

namespace shackle::audio {

/// Turns what a client shows into what it hears. Make one for each match; the mixer outlives it.
class Soundscape {
 public:
  explicit Soundscape(Mixer& mixer) : mixer_(&mixer) {}

  /// For the next `update` alone.
  void take(const Cues& cues) { cues_ = cues; }

  /// Once a frame, before `Mixer::update`. It also sets the mixer's listener and danger. `companion` is a
  /// second player at the same screen.
  void update(const WorldView& view, const Listener& listener, float seconds, ActorId companion = {});

  /// From 0 to 1: it jumps with nearby fighting and ebbs after, to a floor that rises as the field thins.
  float danger() const { return danger_; }
  /// The marked sounds that the last update played, with or without a device to play them on.
  const std::vector<Heard>& heard() const { return heard_; }

 private:
  Mixer* mixer_;
  Ambience ambience_;
  ChainSounds chains_;
  GrenadeSounds grenades_;
  Cues cues_;
  std::vector<Heard> heard_;
  ActorId watched_;
  Character character_;                         ///< The watched one, on the frame before.
  std::vector<std::optional<Figure>> figures_;  ///< On the frame before.
  std::vector<DoorState> doors_;
  float danger_ = 0;
};

/// Of sounds that are placed from the listener, those that have a mark and reach it.
std::vector<Heard> marked_among(std::span<const PlacedSound> sounds, const Catalogue<Sound>& library);

}  // namespace shackle::audio
