#pragma once

#include <vector>

#include "shackle/core/complaints.hpp"
#include "shackle/core/fields.hpp"

namespace shackle::audio {

enum class Wave : std::uint8_t {
  sine,
  triangle,
  square,
  saw,
  noise,    ///< White. It has no pitch: a filter shapes it.
  crackle,  ///< Random clicks, `hertz` of them a second: gravel, debris, cloth.
};
constexpr auto names_of(Wave /*tag*/) {
  return names("sine", "triangle", "square", "saw", "noise", "crackle");
}

enum class Filter : std::uint8_t { none, low, band, high };
constexpr auto names_of(Filter /*tag*/) { return names("none", "low", "band", "high"); }

/// One oscillator, through a filter and an envelope. Frequencies are [at the start, at the end].
struct Layer {
  Wave wave = Wave::sine;
  Vec2 hertz{440};
  Filter filter = Filter::none;
  Vec2 cutoff{1000};
  float resonance = 0.7F;   ///< 0.7 is flat. At 10 or more, noise rings like struck metal.
  float sweep_seconds = 0;  ///< How soon both frequencies reach their ends. 0 takes the whole layer.
  float start_seconds = 0;
  float attack_seconds = 0.001F;  ///< Any shorter clicks.
  float hold_seconds = 0;
  float decay_seconds = 0.1F;
  float drive = 0;  ///< Saturation, which makes a layer denser without making it peak higher.
  float tremolo_hertz = 0;
  float tremolo_depth = 0;
  float gain = 1;  ///< Its peak, against the other layers'.

  float seconds() const { return attack_seconds + hold_seconds + decay_seconds; }

  static void fields(auto& field) {
    field("wave", &Layer::wave, required());
    field("hertz", &Layer::hertz, {1, 16000});
    field("filter", &Layer::filter);
    field("cutoff", &Layer::cutoff, {20, 18000});
    field("resonance", &Layer::resonance, {0.3, 60});
    field("sweep_seconds", &Layer::sweep_seconds, {0, 8});
    field("start_seconds", &Layer::start_seconds, {0, 8});
    field("attack_seconds", &Layer::attack_seconds, {0, 4});
    field("hold_seconds", &Layer::hold_seconds, {0, 8});
    field("decay_seconds", &Layer::decay_seconds, {0, 8});
    field("drive", &Layer::drive, {0, 20});
    field("tremolo_hertz", &Layer::tremolo_hertz, {0, 200});
    field("tremolo_depth", &Layer::tremolo_depth, {0, 1});
    field("gain", &Layer::gain, {0.001, 10});
  }
};

/// All that the synthesiser needs to make one sound.
struct Patch {
  std::vector<Layer> layers;
  float reverb = 0;  ///< The level of a room's answer, against the sound itself.
  float reverb_seconds = 1;
  bool loops = false;  ///< Its end is blended into its start, so that it repeats without a click.

  void prepare(Complaints& complaints) const {
    if (layers.empty()) complaints.add("layers", "expected at least one layer");
  }
  static void fields(auto& field) {
    field("layers", &Patch::layers, required(at_most(16)));
    field("reverb", &Patch::reverb, {0, 2});
    field("reverb_seconds", &Patch::reverb_seconds, {0.05, 6});
    field("loops", &Patch::loops);
  }
};

}  // namespace shackle::audio
