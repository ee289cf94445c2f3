#include "shackle/replication/figure_log.hpp"

#include "shackle/replication/delta_stream.hpp"

namespace shackle {
namespace {

constexpr int word_bits = 32;

}  // namespace

void FigureLog::add(const Figure& figure) {
  if (newest_ == 0 || figure != latest()) states_[++newest_ % kept_states] = figure;
}

void FigureLog::write(BitWriter& writer, std::uint32_t base) const {
  Encoded* const kept = base != 0 && newest_ - base < deltas_.size() ? &deltas_[newest_ - base] : nullptr;
  if (kept != nullptr && kept->ready.load(std::memory_order_acquire) == newest_) {
    const std::uint32_t* word = kept->words.data();
    for (int left = kept->bits; left > 0; left -= word_bits) writer.write(*word++, std::min(left, word_bits));
    return;
  }
  const std::size_t start = writer.bit_count();
  write_change(writer, latest(), base != 0 ? &states_[base % kept_states] : nullptr);
  const std::size_t bits = writer.bit_count() - start;
  if (kept == nullptr || bits > kept->words.size() * word_bits || kept->claimed.exchange(newest_) == newest_)
    return;
  BitReader written{ByteSpan{writer.bytes()}.subspan(start / 8)};
  written.read(static_cast<int>(start % 8));
  kept->bits = static_cast<std::uint8_t>(bits);
  std::uint32_t* word = kept->words.data();
  for (int left = kept->bits; left > 0; left -= word_bits)
    *word++ = static_cast<std::uint32_t>(written.read(std::min(left, word_bits)));
  kept->ready.store(newest_, std::memory_order_release);
}

}  // namespace shackle
