#include "shackle/audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "shackle/core/random.hpp"

namespace shackle::audio {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float sample_seconds = 1.0F / sample_rate;
/// Sweeps need powers and tangents, so they move in steps of this many samples: too short to hear.
constexpr std::size_t sweep_step_samples = 16;
constexpr float loop_blend_seconds = 0.25F;
constexpr float end_fade_seconds = 0.003F;

/// A state-variable filter with trapezoidal integration, which stays stable however fast it is swept.
class SweptFilter {
 public:
  void tune(float hertz, float resonance) {
    slope_ = std::tan(pi * hertz * sample_seconds);
    damping_ = 1 / resonance;
    scale_ = 1 / (1 + slope_ * (slope_ + damping_));
  }

  float pass(Filter kind, float input) {
    const float band = scale_ * (band_state_ + slope_ * (input - low_state_));
    const float low = low_state_ + slope_ * band;
    band_state_ = 2 * band - band_state_;
    low_state_ = 2 * low - low_state_;
    if (kind == Filter::low) return low;
    return kind == Filter::band ? band : input - damping_ * band - low;
  }

 private:
  float slope_ = 0;
  float damping_ = 0;
  float scale_ = 0;
  float band_state_ = 0;
  float low_state_ = 0;
};

/// Rounds off the jump in a saw or square, whose highest harmonics would otherwise fold back out of tune.
float rounded_edge(float phase, float step) {
  if (phase < step) return -square(1 - phase / step);
  if (phase > 1 - step) return square(1 - (1 - phase) / step);
  return 0;
}

float saw_at(float phase, float step) { return 2 * phase - 1 - rounded_edge(phase, step); }

float wave_at(Wave wave, float phase, float step, Random& noise) {
  switch (wave) {
    case Wave::sine:
      return std::sin(2 * pi * phase);
    case Wave::triangle:
      return 4 * std::abs(phase - 0.5F) - 1;
    case Wave::square:
      return saw_at(phase, step) - saw_at(glm::fract(phase + 0.5F), step);
    case Wave::saw:
      return saw_at(phase, step);
    case Wave::noise:
      return noise.uniform(-1, 1);
    case Wave::crackle:
      return noise.chance(step) ? noise.uniform(-1, 1) : 0;
  }
  return 0;
}

float envelope_at(const Layer& layer, float seconds) {
  if (seconds < layer.attack_seconds) return seconds / layer.attack_seconds;
  // A cubic falls much as a struck thing does, but reaches silence.
  const float left = fraction_between(layer.seconds(), layer.seconds() - layer.decay_seconds, seconds);
  return layer.decay_seconds > 0 ? left * left * left : 1;
}

/// Equal times cover equal musical intervals.
float swept(Vec2 ends, float progress) { return ends.x * std::pow(ends.y / ends.x, progress); }

void scale_to_peak(Samples& samples, float target) {
  float peak = 1e-9F;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  for (float& sample : samples) sample *= target / peak;
}

Samples render_layer(const Layer& layer, float pitch, Random noise) {
  Samples samples(samples_in(layer.seconds()));
  const float sweep_seconds = layer.sweep_seconds > 0 ? layer.sweep_seconds : layer.seconds();
  SweptFilter filter;
  float phase = 0;
  float step = 0;
  for (std::size_t index = 0; index < samples.size(); ++index) {
    const float seconds = static_cast<float>(index) * sample_seconds;
    if (index % sweep_step_samples == 0) {
      const float progress = std::min(seconds / sweep_seconds, 1.0F);
      step = std::min(swept(layer.hertz, progress) * pitch * sample_seconds, 0.45F);
      filter.tune(swept(layer.cutoff, progress), layer.resonance);
    }
    float sample = wave_at(layer.wave, phase, step, noise);
    phase += phase + step < 1 ? step : step - 1;
    if (layer.filter != Filter::none) sample = filter.pass(layer.filter, sample);
    if (layer.tremolo_depth > 0) {
      sample *= 1 - layer.tremolo_depth * square(std::sin(pi * layer.tremolo_hertz * seconds));
    }
    samples[index] = sample * envelope_at(layer, seconds);
  }
  if (layer.drive > 0) {
    scale_to_peak(samples, layer.drive);
    for (float& sample : samples) sample = std::tanh(sample);
  }
  scale_to_peak(samples, layer.gain);
  return samples;
}

/// Schroeder's reverberator: echoes that feed back, then all-pass filters that smear them together.
Samples room_answer(const Samples& dry, float decay_seconds) {
  constexpr std::array<std::size_t, 6> echo_lengths{1277, 1559, 1847,
                                                    2213, 2657, 3163};  // No common factors.
  constexpr std::array<std::size_t, 3> smear_lengths{557, 341, 127};
  constexpr float brightness = 0.45F;
  Samples wet(dry.size());
  for (const std::size_t length : echo_lengths) {
    const float feedback = std::pow(0.001F, static_cast<float>(length) * sample_seconds / decay_seconds);
    Samples line(length);
    float softened = 0;
    for (std::size_t index = 0, at = 0; index < dry.size(); ++index, at = at + 1 < length ? at + 1 : 0) {
      softened += (line[at] - softened) * brightness;
      wet[index] += softened;
      line[at] = dry[index] + softened * feedback;
    }
  }
  for (const std::size_t length : smear_lengths) {
    Samples line(length);
    for (std::size_t index = 0, at = 0; index < wet.size(); ++index, at = at + 1 < length ? at + 1 : 0) {
      const float stored = wet[index] + line[at] / 2;
      wet[index] = line[at] - stored / 2;
      line[at] = stored;
    }
  }
  return wet;
}

void add_reverb(Samples& samples, float level, float decay_seconds) {
  scale_to_peak(samples, 1);
  samples.resize(samples.size() + samples_in(decay_seconds));
  Samples wet = room_answer(samples, decay_seconds);
  scale_to_peak(wet, level);
  for (std::size_t index = 0; index < samples.size(); ++index) samples[index] += wet[index];
}

/// A low thump of a few cycles pushes more than it pulls. Nobody hears that, and it takes up headroom.
void remove_offset(Samples& samples) {
  constexpr float lowest_hertz = 20;
  float offset = 0;
  for (float& sample : samples) {
    offset += (sample - offset) * (2 * pi * lowest_hertz * sample_seconds);
    sample -= offset;
  }
}

/// So that even a layer with no decay ends without a click.
void fade_end(Samples& samples) {
  const std::size_t count = std::min(samples_in(end_fade_seconds), samples.size() / 2);
  for (std::size_t left = 0; left < count; ++left)
    samples[samples.size() - 1 - left] *= static_cast<float>(left) / static_cast<float>(count);
}

/// 1 for two stretches of the same shape, and about 0 for two of noise.
float likeness(std::span<const float> first, std::span<const float> second) {
  const auto dot = [](std::span<const float> one, std::span<const float> other) {
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0F);
  };
  return dot(first, second) / std::max(std::sqrt(dot(first, first) * dot(second, second)), 1e-9F);
}

void blend_end_into_start(Samples& samples) {
  const std::size_t blend = std::min(samples_in(loop_blend_seconds), samples.size() / 2);
  const std::size_t kept = samples.size() - blend;
  // Noise adds up by its power and a tone by its amplitude, so one curve for both would pulse at each seam.
  const float alike =
      std::max(likeness(std::span{samples}.first(blend), std::span{samples}.last(blend)), -0.5F);
  for (std::size_t index = 0; index < blend; ++index) {
    const float share = static_cast<float>(index) / static_cast<float>(blend);
    const float power = square(share) + square(1 - share) + 2 * alike * share * (1 - share);
    samples[index] = glm::mix(samples[kept + index], samples[index], share) / std::sqrt(power);
  }
  samples.resize(kept);
}

}  // namespace

Samples synthesise(const Patch& patch, int take, float pitch) {
  Samples mix(1);
  for (std::size_t number = 0; number < patch.layers.size(); ++number) {
    const Layer& layer = patch.layers[number];
    const Samples samples =
        render_layer(layer, pitch, Random{static_cast<std::uint64_t>(take), "layer", number});
    const std::size_t start = samples_in(layer.start_seconds);
    mix.resize(std::max(mix.size(), start + samples.size()));
    for (std::size_t index = 0; index < samples.size(); ++index) mix[start + index] += samples[index];
  }
  if (patch.reverb > 0) add_reverb(mix, patch.reverb, patch.reverb_seconds);
  remove_offset(mix);
  if (patch.loops) {
    blend_end_into_start(mix);
  } else {
    fade_end(mix);
  }
  scale_to_peak(mix, 1);
  return mix;
}

void dull(std::span<float> samples, float cutoff_hertz) {
  SweptFilter filter;
  filter.tune(cutoff_hertz, 0.5F);  // Any more resonance overshoots, and could clip.
  for (float& sample : samples) sample = filter.pass(Filter::low, sample);
}

}  // namespace shackle::audio
