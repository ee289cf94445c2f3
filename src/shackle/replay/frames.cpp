#include "shackle/replay/frames.hpp"

#include "shackle/replication/checks.hpp"

namespace shackle::replay {
namespace {

constexpr std::size_t most_tracks = 64;
constexpr std::size_t last_row = 0xFFFF;

// Both wrap round, so that any word can follow any other.
Word word_less(Word a, Word b) {
  return static_cast<Word>(static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b));
}
Word word_plus(Word a, Word b) {
  return static_cast<Word>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}

}  // namespace

Bytes pack_layout(const Layout& layout) {
  Bytes out;
  pack_count(out, layout.size());
  for (const TrackForm& track : layout) {
    pack_text(out, track.name);
    pack_schema(out, track.schema);
  }
  return out;
}

std::optional<Layout> unpack_layout(ByteSpan bytes) {
  Unpacker in{bytes};
  Layout layout(in.length(most_tracks));
  for (TrackForm& track : layout) track = {in.text(), in.schema()};
  if (in.failed() || !in.finished()) return std::nullopt;
  return layout;
}

void FrameEncoder::set(std::size_t track, std::size_t index, const Words& words) {
  Rows& rows = tracks_[track];
  if (index >= rows.size()) rows.resize(index + 1);
  if (rows[index] == words) return;
  pack_change(track, index, rows[index], words);
  rows[index] = words;
}

void FrameEncoder::pack_change(std::size_t track, std::size_t index, const Words& before,
                               const Words& after) {
  const std::size_t shared = std::min(before.size(), after.size());
  places_.clear();
  for (std::size_t place = 0; place < shared; ++place) {
    if (before[place] != after[place]) places_.push_back(place);
  }
  for (const std::size_t count : {track + 1, index, after.size(), places_.size()})
    pack_count(changes_, count);
  // The places come together, apart from the amounts, because the same ones change frame after frame.
  std::size_t next = 0;
  for (const std::size_t place : places_) pack_count(changes_, place - std::exchange(next, place + 1));
  for (const std::size_t place : places_) pack_word(changes_, word_less(after[place], before[place]));
  for (std::size_t place = shared; place < after.size(); ++place) pack_word(changes_, after[place]);
}

ByteSpan FrameEncoder::finish(Tick tick, bool keyframe) {
  if (keyframe) {
    changes_.clear();
    for (std::size_t track = 0; track < tracks_.size(); ++track) {
      for (std::size_t index = 0; index < tracks_[track].size(); ++index) {
        if (!tracks_[track][index].empty()) pack_change(track, index, {}, tracks_[track][index]);
      }
    }
  }
  frame_.clear();
  pack_count(frame_, static_cast<std::uint64_t>(tick));
  pack_count(frame_, keyframe ? 1 : 0);
  frame_.insert(frame_.end(), changes_.begin(), changes_.end());
  pack_count(frame_, 0);
  changes_.clear();
  return frame_;
}

void FrameDecoder::Track::note_change(std::size_t index) {
  if (listed[index]) return;
  listed[index] = true;
  changed.push_back(index);
}

void FrameDecoder::read(Unpacker& in) {
  tick_ = static_cast<Tick>(in.count(static_cast<std::size_t>(last_tick)));
  if (in.count(1) == 1) clear();
  while (const std::size_t track = in.count(tracks_.size())) read_change(in, tracks_[track - 1]);
}

void FrameDecoder::forget_changes() {
  for (Track& track : tracks_) {
    for (const std::size_t index : track.changed) track.listed[index] = false;
    track.changed.clear();
  }
}

void FrameDecoder::clear() {
  for (Track& track : tracks_) {
    for (std::size_t index = 0; index < track.rows.size(); ++index) {
      if (!std::exchange(track.rows[index], {}).empty()) track.note_change(index);
    }
  }
  words_held_ = 0;
}

void FrameDecoder::read_change(Unpacker& in, Track& track) {
  const std::size_t index = in.count(last_row);
  if (index >= track.rows.size()) {
    track.rows.resize(index + 1);
    track.listed.resize(index + 1);
  }
  track.note_change(index);
  Words& row = track.rows[index];
  words_held_ -= row.size();
  const std::size_t size = in.count(most_words - words_held_);
  if (size < row.size()) {
    row.resize(size);
    row.shrink_to_fit();
  }
  places_.resize(in.length(row.size()));
  std::size_t next = 0;
  for (std::size_t& place : places_) {
    if (next >= row.size()) return in.fail();
    place = next + in.count(row.size() - next - 1);
    next = place + 1;
  }
  for (const std::size_t place : places_) row[place] = word_plus(row[place], in.word());
  while (row.size() < size && !in.failed()) row.push_back(in.word());
  words_held_ += row.size();
}

}  // namespace shackle::replay
