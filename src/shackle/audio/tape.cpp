#include "shackle/audio/tape.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace shackle::audio {
namespace {

/// The loudest stretch is looked for in steps of a block, and is this many of them long.
constexpr std::size_t meter_block_samples = samples_in(0.02F);
constexpr std::size_t meter_window_blocks = 5;

float level_from(double energy, std::size_t samples) {
  return decibels(static_cast<float>(std::sqrt(energy / static_cast<double>(samples))));
}

void append_little_endian(std::string& bytes, std::uint32_t value, int count) {
  for (int byte = 0; byte < count; ++byte) bytes.push_back(static_cast<char>((value >> (8 * byte)) & 0xFF));
}

}  // namespace

float decibels(float amplitude) {
  return amplitude > 0 ? std::max(20 * std::log10(amplitude), silence_decibels) : silence_decibels;
}

Reading measure(std::span<const float> stereo) {
  const std::size_t pairs = stereo.size() / 2;
  if (pairs == 0) return {};
  std::array<double, 2> sums{};
  std::array<double, 2> energies{};
  std::vector<double> blocks(pairs / meter_block_samples + 1);
  float peak = 0;
  std::size_t clipped = 0;
  for (std::size_t index = 0; index < 2 * pairs; ++index) {
    const float sample = stereo[index];
    sums[index % 2] += sample;
    energies[index % 2] += square(sample);
    blocks[index / 2 / meter_block_samples] += square(sample);
    peak = std::max(peak, std::abs(sample));
    if (std::abs(sample) > 1) ++clipped;
  }
  double window = 0;
  double loudest = 0;
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    window += blocks[block] - (block >= meter_window_blocks ? blocks[block - meter_window_blocks] : 0);
    loudest = std::max(loudest, window);
  }
  const double worse_sum = std::abs(sums[0]) > std::abs(sums[1]) ? sums[0] : sums[1];
  return {.seconds = static_cast<float>(pairs) / sample_rate,
          .level = level_from(energies[0] + energies[1], 2 * pairs),
          .loudest = level_from(loudest, 2 * meter_window_blocks * meter_block_samples),
          .peak = decibels(peak),
          .left = level_from(energies[0], pairs),
          .right = level_from(energies[1], pairs),
          .offset = static_cast<float>(worse_sum / static_cast<double>(pairs)),
          .clipped = clipped};
}

std::string as_wav(std::span<const float> stereo) {
  constexpr std::uint32_t pair_bytes = 4;
  const auto data_bytes = static_cast<std::uint32_t>(2 * stereo.size());
  std::string bytes = "RIFF";
  bytes.reserve(44 + std::size_t{data_bytes});
  append_little_endian(bytes, 36 + data_bytes, 4);
  bytes += "WAVEfmt ";
  append_little_endian(bytes, 16, 4);  // The length of this chunk.
  append_little_endian(bytes, 1, 2);   // Plain integers,
  append_little_endian(bytes, 2, 2);   // in two channels.
  append_little_endian(bytes, sample_rate, 4);
  append_little_endian(bytes, sample_rate * pair_bytes, 4);
  append_little_endian(bytes, pair_bytes, 2);
  append_little_endian(bytes, 16, 2);  // Bits a sample.
  bytes += "data";
  append_little_endian(bytes, data_bytes, 4);
  for (const float sample : stereo) {
    const long word = std::lround(std::clamp(sample, -1.0F, 1.0F) * 32767);
    append_little_endian(bytes, static_cast<std::uint32_t>(word), 2);
  }
  return bytes;
}

void record_frame(Mixer& mixer, float seconds, Samples& stereo) {
  mixer.update(seconds);
  const std::size_t start = stereo.size();
  stereo.resize(start + 2 * static_cast<std::size_t>(std::lround(seconds * sample_rate)));
  mixer.device().render(std::span{stereo}.subspan(start));
}

}  // namespace shackle::audio
