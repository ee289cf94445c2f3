#include "shackle/replication/live_stream.hpp"

#include "shackle/sim/mode.hpp"

namespace shackle {
namespace {

/// A difference costs a bit a byte, which is wasted once a list has changed its length and shifted the rest.
bool is_worth_a_delta(ByteSpan state, ByteSpan base) {
  const std::size_t shared = std::min(state.size(), base.size());
  std::size_t same = 0;
  for (std::size_t index = 0; index < shared; ++index) same += state[index] == base[index] ? 1U : 0U;
  return same * 8 > shared;
}

}  // namespace

void LiveStream::write(BitWriter& writer, Sequence sequence, const Acks& acks, ByteSpan state) {
  SHACKLE_ASSERT(state.size() <= most_live_state_bytes);
  const Bytes* const acknowledged = find(acks.latest);
  const bool has_base = acknowledged != nullptr && is_worth_a_delta(state, *acknowledged);
  const ByteSpan base = has_base ? ByteSpan{*acknowledged} : ByteSpan{};
  writer.write_varying(has_base ? sequence - acks.latest : 0);
  writer.write_varying(state.size());
  for (std::size_t index = 0; index < state.size(); ++index) {
    const bool same = index < base.size() && state[index] == base[index];
    if (index < base.size()) writer.write_bool(same);
    if (!same) writer.write(state[index], 8);
  }
  keep(sequence, state);
}

Bytes LiveStream::read(BitReader& reader, Sequence sequence) const {
  const std::uint64_t age = reader.read_varying();
  const Bytes* const named =
      age > 0 && age < sequence ? find(static_cast<Sequence>(sequence - age)) : nullptr;
  if (age > 0 && named == nullptr) reader.fail();
  const ByteSpan base = named != nullptr ? ByteSpan{*named} : ByteSpan{};
  Bytes state(wire::read_count(reader, most_live_state_bytes));
  for (std::size_t index = 0; index < state.size(); ++index) {
    const bool same = index < base.size() && reader.read_bool();
    state[index] = same ? base[index] : static_cast<std::uint8_t>(reader.read(8));
  }
  return state;
}

void LiveStream::keep(Sequence sequence, ByteSpan state) {
  if (records_.size() == max_delta_history) records_.pop_front();
  records_.push_back({sequence, {state.begin(), state.end()}});
}

const Bytes* LiveStream::find(Sequence sequence) const {
  const auto record = std::ranges::find(records_, sequence, &Record::sequence);
  return record == records_.end() ? nullptr : &record->state;
}

}  // namespace shackle
