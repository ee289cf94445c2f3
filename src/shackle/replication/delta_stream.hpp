#pragma once

// Numbered entities over an unreliable channel. Each goes as a difference from its own last acknowledged
// state, so a lost packet delays only the entities that were in it, and a packet need not hold them all.

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "shackle/core/delta.hpp"

namespace shackle {

/// Numbers the packets of one match to one client from 1. There are fewer of them than ticks, so it never
/// wraps.
using Sequence = std::uint32_t;

/// Which of the latest packets have arrived.
struct Acks {
  Sequence latest = 0;
  std::uint32_t earlier = 0;  ///< Bit n stands for `latest - 1 - n`.

  /// `sequence` is after `latest`: a receiver drops packets that were overtaken.
  void add(Sequence sequence) {
    const Sequence gap = sequence - latest;
    earlier = gap > 32 ? 0 : static_cast<std::uint32_t>((std::uint64_t{earlier} << 1 | 1) << (gap - 1));
    latest = sequence;
  }
  bool has(Sequence sequence) const {
    const Sequence age = latest - sequence;
    return age == 0 || (age <= 32 && (earlier >> (age - 1) & 1) != 0);
  }

  static void fields(auto& field) {
    field("latest", &Acks::latest);
    field("earlier", &Acks::earlier);
  }
};

/// How many states of an entity each end keeps. A sender that has this many unacknowledged forgets its base,
/// which the receiver may have forgotten too, and sends whole states until it hears back.
inline constexpr std::size_t max_delta_history = 32;

/// For a few packets after an entity's rest ends, each update says when that was, in this many bits. A
/// receiver cannot tell otherwise: an entity that was left out may only have been waiting its turn.
inline constexpr int rest_age_bits = 3;

/// An entity's state in one packet. No value means that it has gone.
template <class T>
struct DeltaRecord {
  Sequence sequence = 0;
  std::optional<T> value;
};

template <class T>
class DeltaSender {
 public:
  /// Writes the entities that are due, longest waiting first, while the packet stays within `max_bits`.
  /// `entities` are quantised, and their list never shrinks. `rate_of(index)` is the share of packets that a
  /// changing entity should be in; above 1 it also goes ahead of others when there is no room for all.
  void write(BitWriter& writer, Sequence sequence, const Acks& acks,
             std::span<const std::optional<T>> entities, std::size_t max_bits, auto&& rate_of) {
    slots_.resize(std::max(slots_.size(), entities.size()));
    due_.clear();
    for (std::size_t index = 0; index < entities.size(); ++index) {
      Slot& slot = slots_[index];
      slot.acknowledge(acks);
      slot.observe(sequence, entities[index]);
      if (slot.receiver_has(entities[index])) continue;
      slot.priority += rate_of(index);
      if (slot.priority >= 1) due_.push_back(index);
    }
    std::ranges::sort(due_, {}, [&](std::size_t index) { return std::pair{-slots_[index].priority, index}; });

    for (const std::size_t index : due_) {
      const std::size_t start = writer.bit_count();
      writer.write_bool(true);
      writer.write_varying(index);
      slots_[index].write(writer, sequence, entities[index]);
      if (writer.bit_count() >= max_bits) {
        writer.rewind(start);
        break;
      }
      slots_[index].sent({sequence, entities[index]});
    }
    writer.write_bool(false);
  }

 private:
  struct Slot {
    DeltaRecord<T> base;
    bool overflowed = false;  ///< The receiver may have forgotten the base.
    std::vector<DeltaRecord<T>> unacknowledged;
    float priority = 0;
    std::optional<T> latest;
    bool resting = false;
    Sequence rested_until = 0;

    void observe(Sequence sequence, const std::optional<T>& value) {
      const bool same = value == latest;
      if (resting && !same) rested_until = sequence - 1;
      resting = same;
      if (!same) latest = value;
    }

    void acknowledge(const Acks& acks) {
      for (std::size_t count = unacknowledged.size(); count > 0; --count) {
        if (!acks.has(unacknowledged[count - 1].sequence)) continue;
        base = std::move(unacknowledged[count - 1]);
        overflowed = false;
        unacknowledged.erase(unacknowledged.begin(),
                             unacknowledged.begin() + static_cast<std::ptrdiff_t>(count));
        return;
      }
    }

    /// Whichever of the packets on their way arrive.
    bool receiver_has(const std::optional<T>& value) const {
      const auto same = [&](const DeltaRecord<T>& record) { return record.value == value; };
      return !overflowed && same(base) && std::ranges::all_of(unacknowledged, same);
    }

    void write(BitWriter& writer, Sequence sequence, const std::optional<T>& value) const {
      writer.write_bool(value.has_value());
      if (!value) return;
      const Sequence rest_age = sequence - rested_until;
      const bool just_rested = rested_until != 0 && rest_age < (1U << rest_age_bits);
      writer.write_bool(just_rested);
      if (just_rested) writer.write(rest_age, rest_age_bits);
      const bool has_base = !overflowed && base.value;
      writer.write_varying(has_base ? sequence - base.sequence : 0);
      if (has_base) {
        write_delta(writer, *value, *base.value);
      } else {
        write_delta(writer, *value, blank());
      }
    }

    void sent(DeltaRecord<T> record) {
      priority = 0;
      unacknowledged.push_back(std::move(record));
      if (unacknowledged.size() < max_delta_history) return;
      overflowed = true;
      unacknowledged.erase(unacknowledged.begin());
    }
  };

  static T blank() {
    T value{};
    quantise(value);
    return value;
  }

  std::vector<Slot> slots_;
  std::vector<std::size_t> due_;
};

template <class T>
struct DeltaUpdate {
  std::size_t index = 0;
  std::optional<T> value;
  int rest_age = 0;  ///< It was last at rest this many packets ago. 0 if that was not lately.
};

template <class T>
class DeltaReceiver {
 public:
  /// Changes nothing, so that the caller can check the whole packet before it takes any of it. Fails the
  /// reader for an index of `count` or more.
  std::vector<DeltaUpdate<T>> read(BitReader& reader, Sequence sequence, std::size_t count) const {
    std::vector<DeltaUpdate<T>> updates;
    while (reader.read_bool()) {
      const std::uint64_t index = reader.read_varying();
      if (index >= count || updates.size() == count) reader.fail();
      DeltaUpdate<T>& update = updates.emplace_back(DeltaUpdate<T>{static_cast<std::size_t>(index), {}});
      if (!reader.read_bool()) continue;
      if (reader.read_bool()) update.rest_age = static_cast<int>(reader.read(rest_age_bits));
      const std::uint64_t age = reader.read_varying();
      if (age == 0) {
        quantise(update.value.emplace(T{}));
      } else {
        update.value = find(update.index, static_cast<Sequence>(sequence - age));
      }
      if (update.value) {
        read_delta(reader, *update.value);
      } else {
        reader.fail();
      }
    }
    return updates;
  }

  /// Keeps what `read` returned, as bases for later packets. The caller then acknowledges `sequence`.
  void commit(Sequence sequence, const std::vector<DeltaUpdate<T>>& updates) {
    for (const DeltaUpdate<T>& update : updates) {
      histories_.resize(std::max(histories_.size(), update.index + 1));
      std::vector<DeltaRecord<T>>& history = histories_[update.index];
      if (history.size() == max_delta_history) history.erase(history.begin());
      history.push_back({sequence, update.value});
    }
  }

 private:
  std::optional<T> find(std::size_t index, Sequence sequence) const {
    if (index >= histories_.size()) return std::nullopt;
    const auto record = std::ranges::find(histories_[index], sequence, &DeltaRecord<T>::sequence);
    return record == histories_[index].end() ? std::nullopt : record->value;
  }

  std::vector<std::vector<DeltaRecord<T>>> histories_;
};

}  // namespace shackle
