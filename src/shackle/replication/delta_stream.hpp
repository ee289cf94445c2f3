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

/// An entity as a sender is given it.
template <class T>
struct Offer {
  std::size_t index = 0;
  T value{};  ///< Quantised; or a name for such a state, with a `can_be_base` and a `write_change` of its
              ///< own.
  /// The share of packets that it should be in while it changes. Above 1 it also goes ahead of others when
  /// there is no room for all.
  float rate = 1;
};

template <class T>
using Offers = std::vector<Offer<T>>;

/// Among offers that are in order of index. Null if there is none.
template <class T>
const T* find_offer(const Offers<T>& offers, std::size_t index) {
  const auto found = std::ranges::lower_bound(offers, index, {}, &Offer<T>::index);
  return found != offers.end() && found->index == index ? &found->value : nullptr;
}

template <class T>
bool can_be_base(const T& /*base*/, const T& /*latest*/) {
  return true;
}

/// With no base, from a blank.
template <class T>
void write_change(BitWriter& writer, const T& latest, const std::type_identity_t<T>* base) {
  static const T blank = [] {
    T state{};
    quantise(state);
    return state;
  }();
  write_delta(writer, latest, base != nullptr ? *base : blank);
}

/// What it means that an entity is not offered.
enum class Absence : std::uint8_t { gone, unchanged };

/// It keeps only the entities that are offered or that the receiver has yet to hear the last of, so its cost
/// does not grow with those that one client never knows of.
template <class T>
class DeltaSender {
 public:
  explicit DeltaSender(Absence absence = Absence::gone) : absence_(absence) {}

  /// Writes the entities that are due, longest waiting first, while the packet stays within `max_bits`.
  void write(BitWriter& writer, Sequence sequence, const Acks& acks, const Offers<T>& offers,
             std::size_t max_bits) {
    // By its next snapshot, a client's slots have left the cache. Asked for together, they come back sooner.
    for (const Slot& slot : std::span{slots_}.first(used_)) __builtin_prefetch(slot.unacknowledged.data());
    for (const Offer<T>& offer : offers) slot_for(offer.index).observe(sequence, offer.value, offer.rate);
    due_.clear();
    for (std::size_t place = 0; place < used_;) {
      Slot& slot = slots_[place];
      const bool offered = slot.observed == sequence;
      if (!offered && absence_ == Absence::gone) slot.observe(sequence, std::nullopt, slot.rate);
      slot.acknowledge(acks);
      if (!slot.receiver_is_up_to_date()) {
        slot.priority += slot.rate;
        if (slot.priority >= 1) due_.push_back({slot.priority, slot.index});
      } else if (!offered) {
        forget(place);
        continue;
      }
      ++place;
    }

    // Their order matters only if some have to wait.
    const std::size_t start = writer.bit_count();
    std::size_t written = cramped_ ? 0 : write_due(writer, sequence, max_bits);
    if (written < due_.size()) {
      writer.rewind(start);
      std::ranges::sort(due_, [](const Due& a, const Due& b) {
        return a.priority != b.priority ? a.priority > b.priority : a.index < b.index;
      });
      written = write_due(writer, sequence, max_bits);
    }
    cramped_ = written < due_.size();
    for (const Due& due : std::span{due_}.first(written)) slot_for(due.index).sent(sequence);
    writer.write_bool(false);
  }

 private:
  struct Slot {
    std::uint16_t index = 0;
    bool overflowed = false;  ///< The receiver may have forgotten the base.
    bool resting = true;
    float rate = 1;
    float priority = 0;
    Sequence observed = 0;
    Sequence rested_until = 0;
    std::optional<T> latest{};
    DeltaRecord<T> base{};
    std::vector<DeltaRecord<T>> unacknowledged{};

    void observe(Sequence sequence, const std::optional<T>& value, float wanted_rate) {
      const bool same = value == latest;
      if (resting && !same) rested_until = sequence - 1;
      resting = same;
      if (!same) latest = value;
      observed = sequence;
      rate = wanted_rate;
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
    bool receiver_is_up_to_date() const {
      const auto same = [&](const DeltaRecord<T>& record) { return record.value == latest; };
      return !overflowed && same(base) && std::ranges::all_of(unacknowledged, same);
    }

    void write(BitWriter& writer, Sequence sequence) const {
      writer.write_bool(latest.has_value());
      if (!latest) return;
      const Sequence rest_age = sequence - rested_until;
      const bool just_rested = rested_until != 0 && rest_age < (1U << rest_age_bits);
      writer.write_bool(just_rested);
      if (just_rested) writer.write(rest_age, rest_age_bits);
      const T* const from =
          !overflowed && base.value && can_be_base(*base.value, *latest) ? &*base.value : nullptr;
      writer.write_varying(from != nullptr ? sequence - base.sequence : 0);
      write_change(writer, *latest, from);
    }

    void sent(Sequence sequence) {
      priority = 0;
      unacknowledged.push_back({sequence, latest});
      if (unacknowledged.size() < max_delta_history) return;
      overflowed = true;
      unacknowledged.erase(unacknowledged.begin());
    }
  };

  struct Due {
    float priority = 0;
    std::uint16_t index = 0;
  };

  /// Says how many of those due fit.
  std::size_t write_due(BitWriter& writer, Sequence sequence, std::size_t max_bits) {
    for (std::size_t count = 0; count < due_.size(); ++count) {
      const std::size_t start = writer.bit_count();
      writer.write_bool(true);
      writer.write_varying(due_[count].index);
      slot_for(due_[count].index).write(writer, sequence);
      if (writer.bit_count() < max_bits) continue;
      writer.rewind(start);
      return count;
    }
    return due_.size();
  }

  Slot& slot_for(std::size_t index) {
    if (index >= places_.size()) places_.resize(index + 1, nowhere);
    if (places_[index] != nowhere) return slots_[places_[index]];
    if (used_ == slots_.size()) slots_.emplace_back();
    Slot& slot = slots_[used_];
    slot.unacknowledged.clear();
    slot = {.index = static_cast<std::uint16_t>(index), .unacknowledged = std::move(slot.unacknowledged)};
    places_[index] = static_cast<std::uint16_t>(used_++);
    return slot;
  }

  void forget(std::size_t place) {
    std::swap(slots_[place], slots_[--used_]);
    places_[slots_[place].index] = static_cast<std::uint16_t>(place);
    places_[slots_[used_].index] = nowhere;
  }

  static constexpr std::uint16_t nowhere = 0xFFFF;

  Absence absence_;
  bool cramped_ = false;     ///< Some did not fit in the last packet.
  std::vector<Slot> slots_;  ///< Those past `used_` are kept only to reuse their memory.
  std::size_t used_ = 0;
  std::vector<std::uint16_t> places_;  ///< In `slots_`, by index.
  std::vector<Due> due_;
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
