#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstring>
#include <fstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "apps/lab/commands.hpp"
#include "apps/lab/listening.hpp"

namespace shackle::lab {
namespace {

constexpr float usual_loop_seconds = 8;
constexpr float usual_match_seconds = 20;
constexpr float longest_recording_seconds = 300;

struct Track {
  std::string name;
  audio::Reading reading;
};

/// Plays one thing after another through a mixer, and keeps the figures of each and the samples of the last.
class Booth {
 public:
  Booth(audio::Library library, const SoundOptions& options)
      : options_(options), mixer_(std::move(library), audio::Device::loopback(!options.no_limiter)) {
    const audio::Volumes usual;
    mixer_.set_volumes({options.master.value_or(usual.master), options.effects.value_or(usual.effects),
                        options.music.value_or(usual.music)});
  }

  audio::Mixer& mixer() { return mixer_; }
  const std::vector<Track>& tracks() const { return tracks_; }
  const audio::Samples& last() const { return last_; }

  void play_sound(audio::SoundId id) {
    audio::Playing how;
    if (!options_.at.empty()) how.position = Vec3{options_.at[0], options_.at[1], options_.at[2]};
    const bool loops = mixer_.library().sounds[id].loops;
    const Tick frames = to_ticks(options_.seconds.value_or(loops ? usual_loop_seconds : 0));
    if (!loops) mixer_.play(id, how);
    audio::Samples stereo;
    for (Tick frame = 0; frame < std::max(frames, 1) || mixer_.busy_voices() > 0; ++frame) {
      if (loops && frame < frames) mixer_.sustain(id, how);
      audio::record_frame(mixer_, tick_seconds, stereo);
    }
    keep(mixer_.library().sounds.name(id), std::move(stereo));
  }

  void play_song(Id<audio::Song> id, float danger) {
    const Catalogue<audio::Song>& songs = mixer_.library().songs;
    mixer_.set_danger(danger);
    mixer_.play_music(songs.name(id));
    const float seconds = options_.seconds.value_or(std::min(songs[id].seconds(), longest_recording_seconds));
    audio::Samples stereo;
    for (Tick frame = 0; frame < to_ticks(seconds); ++frame)
      audio::record_frame(mixer_, tick_seconds, stereo);
    keep(fmt::format("{} at danger {}", songs.name(id), danger), std::move(stereo));

    // It fades out unheard, so that whatever is next starts from silence.
    mixer_.play_music({});
    audio::Samples unheard;
    for (Tick frame = 0; frame < ticks_per_second; ++frame)
      audio::record_frame(mixer_, tick_seconds, unheard);
  }

  void keep(std::string name, audio::Samples stereo) {
    tracks_.push_back({std::move(name), audio::measure(stereo)});
    last_ = std::move(stereo);
  }

 private:
  const SoundOptions& options_;
  audio::Mixer mixer_;
  std::vector<Track> tracks_;
  audio::Samples last_;
};

Status play_chosen(Booth& booth, const Options& options) {
  const SoundOptions& chosen = options.sound;
  const audio::Library& library = booth.mixer().library();
  if (chosen.name) {
    const audio::SoundId id = library.sounds.find(*chosen.name);
    if (!id) return Error{unknown_word("sound", *chosen.name, library.sounds.names())};
    booth.play_sound(id);
  } else if (chosen.song) {
    const Id<audio::Song> id = library.songs.find(*chosen.song);
    if (!id) return Error{unknown_word("song", *chosen.song, library.songs.names())};
    booth.play_song(id, chosen.danger);
  } else if (options.match.mode) {
    auto stereo = listen_to_match(booth.mixer(), options.match, chosen.from_tick,
                                  chosen.seconds.value_or(usual_match_seconds));
    if (!stereo) return stereo.error();
    booth.keep(fmt::format("{} from tick {}", *options.match.mode, chosen.from_tick), *std::move(stereo));
  } else {
    if (chosen.wav_file) return Error{"--wav needs a sound's name, --song or --mode"};
    for (const audio::SoundId id : library.sounds.ids()) booth.play_sound(id);
    for (const Id<audio::Song> id : library.songs.ids()) {
      for (const float danger : {0.0F, 0.5F, 1.0F}) booth.play_song(id, danger);
    }
  }
  return Done{};
}

/// A range lets through what is not a number.
bool has_only_numbers(const SoundOptions& options) {
  std::vector<float> numbers = options.at;
  for (const std::optional<float> number : {options.seconds, options.master, options.effects, options.music})
    numbers.push_back(number.value_or(0));
  numbers.push_back(options.danger);
  return std::ranges::none_of(numbers, [](float number) { return std::isnan(number); });
}

void print_tracks(const std::vector<Track>& tracks) {
  fmt::print("{:<26}{:>8}{:>8}{:>8}{:>8}{:>8}{:>8}{:>9}{:>8}\n", "", "seconds", "level", "loudest", "peak",
             "left", "right", "offset", "clipped");
  for (const auto& [name, at] : tracks) {
    fmt::print("{:<26}{:8.2f}{:8.1f}{:8.1f}{:8.1f}{:8.1f}{:8.1f}{:9.4f}{:8}\n", name, at.seconds, at.level,
               at.loudest, at.peak, at.left, at.right, at.offset, at.clipped);
  }
}

void print_tracks_as_json(const std::vector<Track>& tracks) {
  const auto rounded = [](float value, double scale = 100) { return std::round(value * scale) / scale; };
  nlohmann::ordered_json list = nlohmann::ordered_json::array();
  for (const auto& [name, at] : tracks) {
    list.push_back({{"name", name},
                    {"seconds", rounded(at.seconds)},
                    {"level_db", rounded(at.level)},
                    {"loudest_db", rounded(at.loudest)},
                    {"peak_db", rounded(at.peak)},
                    {"left_db", rounded(at.left)},
                    {"right_db", rounded(at.right)},
                    {"offset", rounded(at.offset, 1e6)},
                    {"clipped", at.clipped}});
  }
  // A song is named after its file, and a file's name may be any bytes.
  fmt::print("{}\n", nlohmann::ordered_json{{"tracks", list}}.dump(-1, ' ', false,
                                                                   nlohmann::json::error_handler_t::replace));
}

}  // namespace

Failures sound_command(const Options& options) {
  if (!has_only_numbers(options.sound)) return Error{"expected a number, not nan"};
  const auto data = DataFolders::locate(options.match.data);
  if (!data) return data.error();
  auto library = audio::load_library(*data);
  if (!library) return library.error();
  Booth booth{*std::move(library), options.sound};
  if (!booth.mixer().device()) return Error{"this OpenAL cannot render to memory; install OpenAL Soft"};
  if (const Status played = play_chosen(booth, options); !played) return played.error();

  if (const auto& path = options.sound.wav_file;
      path && !(std::ofstream{*path, std::ios::binary} << audio::as_wav(booth.last()) << std::flush))
    return Error{fmt::format("cannot write {}: {}", *path, std::strerror(errno))};
  (options.json ? print_tracks_as_json : print_tracks)(booth.tracks());
  std::vector<std::string> failures;
  for (const auto& [name, reading] : booth.tracks()) {
    if (reading.clipped > 0) failures.push_back(fmt::format("{}: {} samples clip", name, reading.clipped));
  }
  return failures;
}

}  // namespace shackle::lab
