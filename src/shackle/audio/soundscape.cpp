#include "shackle/audio/soundscape.hpp"

#include <algorithm>
#include <utility>

#include "shackle/audio/event_sounds.hpp"
#include "shackle/audio/figure_sounds.hpp"
#include "shackle/audio/own_sounds.hpp"

namespace shackle::audio {
namespace {

constexpr float danger_ebb_seconds = 16;

float endgame_danger(const std::vector<Player>& players) {
  if (players.empty()) return 0;
  const auto dead = std::ranges::count(players, Life::dead, &Player::life);
  return 0.5F * fraction_between(0.75F, 1, static_cast<float>(dead) / static_cast<float>(players.size()));
}

/// More of one sound than this in a frame only add up to a louder one.
constexpr int most_alike = 2;

void play_cues(const Earshot& earshot, std::vector<PlacedSound> sounds) {
  std::ranges::stable_sort(sounds, {}, [&](const PlacedSound& placed) {
    return length_squared(placed.position.value_or(earshot.ears) - earshot.ears);
  });
  const Catalogue<Sound>& library = earshot.mixer.library().sounds;
  std::vector<int> plays(library.size());
  for (const PlacedSound& placed : sounds) {
    const SoundId id = library.find(placed.name);
    if (!id || plays[id.index()]++ >= (library[id].loops ? 1 : most_alike)) continue;
    const Playing how{placed.position, placed.gain, placed.pitch};
    if (library[id].loops) {
      earshot.mixer.sustain(id, how);
    } else if (placed.position) {
      earshot.play_at(id, *placed.position, placed.gain, placed.pitch);
    } else {
      earshot.mixer.play(id, how);
    }
  }
}

}  // namespace

std::vector<Heard> marked_among(std::span<const PlacedSound> sounds, const Catalogue<Sound>& library) {
  std::vector<Heard> heard;
  for (const PlacedSound& placed : sounds) {
    const SoundId id = library.find(placed.name);
    if (!id || !placed.position || library[id].mark == Mark::none) continue;
    const float nearness = 1 - glm::length(*placed.position) / library[id].range_metres;
    if (nearness > 0) heard.push_back({library[id].mark, *placed.position, nearness});
  }
  return heard;
}

void Soundscape::update(const WorldView& view, const Listener& listener, float seconds, ActorId companion) {
  Cues cues = std::exchange(cues_, {});
  heard_.clear();
  if (cues.alone) {
    mixer_->set_listener({});
    play_cues({*mixer_, view, Vec3{0}, companion, cues.prefix, cues.fanfares}, std::move(cues.sounds));
    danger_ = cues.danger.value_or(0);
    mixer_->set_danger(danger_);
    return;
  }
  mixer_->set_listener(listener);
  const Earshot earshot{*mixer_, view, listener.position, companion, cues.prefix, cues.fanfares, &heard_};

  figures_.resize(view.figures.size());
  for (std::size_t index = 0; index < figures_.size(); ++index) {
    const Figure* figure = view.audible_figure(ActorId{index});
    if (figures_[index] && figure != nullptr) play_figure(earshot, ActorId{index}, *figures_[index], *figure);
    figures_[index] = figure != nullptr ? std::optional{*figure} : std::nullopt;
  }
  for (std::size_t index = 0; index < std::min(doors_.size(), view.doors.size()); ++index) {
    if (doors_[index].open == view.doors[index].open) continue;
    const Box& doorway = view.setting.collision->doorway(DoorId{index});
    earshot.play_at(earshot.sound(Effect::door), (doorway.min + doorway.max) / 2.0F);
  }
  doors_ = view.doors;
  chains_.update(earshot, seconds);
  grenades_.update(earshot, seconds);
  if (std::exchange(watched_, view.watched) == view.watched) play_own(earshot, character_, view.character);
  character_ = view.character;

  play_cues(earshot, std::move(cues.sounds));

  const float fighting = play_events(earshot);
  const float plight = ambience_.update(earshot, seconds);
  danger_ =
      std::max({danger_ - seconds / danger_ebb_seconds, fighting, plight, endgame_danger(view.players)});
  danger_ = cues.danger.value_or(danger_);
  if (view.outcome) danger_ = 0;
  mixer_->set_danger(danger_);
}

}  // namespace shackle::audio
