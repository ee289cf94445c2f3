#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "shackle/audio/device.hpp"
#include "shackle/audio/library.hpp"

namespace shackle::audio {

/// As the player sets them, from 0 to 1.
struct Volumes {
  float master = 0.8F;
  float effects = 1;
  float music = 0.7F;

  bool operator==(const Volumes&) const = default;
  static void fields(auto& field) {
    field("master", &Volumes::master, {0, 1});
    field("effects", &Volumes::effects, {0, 1});
    field("music", &Volumes::music, {0, 1});
  }
};

/// The player's ears: usually the camera.
struct Listener {
  Vec3 position{0};
  float yaw = 0;
  float pitch = 0;
};

/// How one sound is played.
struct Playing {
  std::optional<Vec3> position = std::nullopt;  ///< None for inside the listener's head.
  float gain = 1;
  float pitch = 1;
  bool muffled = false;  ///< Something solid is in the way.
};

/// Plays effects and music. With no device every call does nothing.
///
///   Mixer mixer{library, Device::speakers()};
///   mixer.play_music("menu");
///   mixer.play(Cue::accept);
///   mixer.update(frame_seconds);  // every frame
class Mixer {
 public:
  /// When all are busy, a new sound takes the place of the quietest, unless it is quieter still.
  static constexpr std::size_t max_voices = 40;

  Mixer(Library library, Device device);
  Mixer(const Mixer&) = delete;
  Mixer& operator=(const Mixer&) = delete;
  ~Mixer();

  const Library& library() const { return library_; }
  Device& device() { return device_; }

  void set_volumes(const Volumes& volumes);
  void set_listener(const Listener& listener);

  void play(Cue cue);
  /// Plays a sound once. None, which a name that the library lacks gives, is silent.
  void play(SoundId sound, const Playing& how = {});
  /// Keeps a looping sound going until the next update. It fades out once it is no longer sustained.
  void sustain(SoundId sound, const Playing& how);

  /// Fades over to the song of that name, unless it is playing. Any other name fades to silence.
  void play_music(std::string_view song);
  /// From 0, calm, to 1. Chooses which of the song's parts play.
  void set_danger(float danger);

  void update(float seconds);

  std::size_t busy_voices() const;

 private:
  struct Playback;

  Library library_;
  Device device_;
  std::unique_ptr<Playback> playback_;
};

}  // namespace shackle::audio
