#include "shackle/replay/recorder.hpp"

#include <cerrno>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "shackle/core/form.hpp"
#include "shackle/replay/moment.hpp"

namespace shackle::replay {
namespace {

/// Of matches of one game that start in the same second.
constexpr int most_namesakes = 1000;

Error cannot_write(const std::filesystem::path& path, const std::error_code& why) {
  return {fmt::format("cannot write {}: {}", path.string(), why.message())};
}

std::error_code last_failure() { return {errno, std::generic_category()}; }

}  // namespace

Bytes pack_preamble(const Summary& summary, const World& world, const SharedRules& rules) {
  Bytes out = file_opening();
  const auto add = [&out](ChunkKind kind, ByteSpan contents) {
    const Bytes chunk = pack_chunk(kind, contents);
    out.insert(out.end(), chunk.begin(), chunk.end());
  };
  add(ChunkKind::summary, Document::of(summary).pack());
  add(ChunkKind::tables, Document::of(world.tables).pack());
  Level level = public_part_of(world.level);
  const Bytes annex = std::exchange(level.annex, {});
  add(ChunkKind::level, Document::of(level).pack());
  if (const Form* form = rules.annex_form()) {
    if (std::optional<Words> words = form->to_words(annex))
      add(ChunkKind::annex, Document{form->schema, *std::move(words)}.pack());
  }
  add(ChunkKind::layout, pack_layout(layout_for(rules)));
  return out;
}

Result<std::unique_ptr<Recorder>> Recorder::start(const std::filesystem::path& folder, const Summary& summary,
                                                  const World& world, const SharedRules& rules) {
  std::error_code failure;
  std::filesystem::create_directories(folder, failure);
  if (failure) return cannot_write(folder, failure);
  const std::string stem =
      fmt::format("{:%Y-%m-%d-%H%M%S}-{}", fmt::localtime(summary.started), summary.game);
  for (int count = 1; count <= most_namesakes; ++count) {
    const std::filesystem::path path =
        folder / fmt::format("{}{}{}", stem, count > 1 ? fmt::format("-{}", count) : "", file_extension);
    std::FILE* const file = std::fopen(path.c_str(), "wbx");
    if (file == nullptr && errno == EEXIST) continue;
    if (file == nullptr) return cannot_write(path, last_failure());
    auto recorder = std::make_unique<Recorder>(path, file);
    const Status begun = recorder->write(pack_preamble(summary, world, rules));
    if (begun) return recorder;
    std::filesystem::remove(path, failure);
    return begun.error();
  }
  return cannot_write(folder / stem, std::make_error_code(std::errc::file_exists));
}

Recorder::~Recorder() {
  // A failure here leaves a file that is only cut short.
  if (flush_frames()) static_cast<void>(write(pack_chunk(ChunkKind::end, {}, last_tick_, last_tick_)));
  static_cast<void>(std::fclose(file_));
}

Status Recorder::add(ByteSpan frame, Tick tick, bool keyframe) {
  if (keyframe || tick >= first_tick_ + ticks_per_chunk ||
      frames_.size() + frame.size() > largest_chunk_bytes) {
    if (Status flushed = flush_frames(); !flushed) return flushed;
  }
  if (keyframe) keyframe_tick_ = tick;
  if (frames_.empty()) first_tick_ = tick;
  last_tick_ = tick;
  frames_.insert(frames_.end(), frame.begin(), frame.end());
  return Done{};
}

Status Recorder::flush_frames() {
  if (frames_.empty()) return Done{};
  const ChunkKind kind = keyframe_tick_ == first_tick_ ? ChunkKind::key_frames : ChunkKind::frames;
  const Bytes chunk = pack_chunk(kind, frames_, first_tick_, last_tick_);
  frames_.clear();
  return write(chunk);
}

Status Recorder::write(ByteSpan bytes) {
  if (std::exchange(stopped_, true))
    return Error{fmt::format("{} is no longer being written", path_.string())};
  bytes_written_ += bytes.size();
  if (bytes_written_ > largest_file_bytes)
    return cannot_write(path_, std::make_error_code(std::errc::file_too_large));
  if (std::fwrite(bytes.data(), 1, bytes.size(), file_) != bytes.size() || std::fflush(file_) != 0)
    return cannot_write(path_, last_failure());
  stopped_ = false;
  return Done{};
}

}  // namespace shackle::replay
