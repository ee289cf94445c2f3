#pragma once

#include <limits>
#include <optional>
#include <variant>
#include <vector>

#include "shackle/core/id.hpp"
#include "shackle/core/math.hpp"
#include "shackle/core/ticks.hpp"

namespace shackle::ai {

/// Someone or something that an agent can know of. The game gives ids their meaning.
struct Subject {
  std::uint32_t id = 0;
  Vec3 position{0};  ///< Where it is believed to be.
  Vec3 velocity{0};

  bool operator==(const Subject&) const = default;
};

/// A fact that is true by being there.
struct Flag {
  bool operator==(const Flag&) const = default;
};

/// What an entry of a `Blackboard` holds.
using Value = std::variant<Flag, float, Vec3, Subject>;
/// An index into the names of a `Vocabulary`'s keys.
using Key = Id<Value>;

/// What one agent knows. Senses write to it and trees read it. An entry fades away after its time.
class Blackboard {
 public:
  static constexpr Tick for_ever = std::numeric_limits<Tick>::max();

  explicit Blackboard(std::size_t keys = 0) : entries_(keys) {}

  /// Call before reading or writing on a new tick. Time never goes back.
  void set_time(Tick now) { now_ = now; }
  Tick now() const { return now_; }

  void set(Key key, const Value& value, Tick lasts = for_ever) {
    if (key) entries_[key.index()] = {value, now_, lasts >= for_ever - now_ ? for_ever : now_ + lasts};
  }
  void set_flag(Key key, bool on) { on ? keep(key) : forget(key); }
  void forget(Key key) {
    if (key) entries_[key.index()].fades = 0;
  }

  /// False for a key of none.
  bool has(Key key) const { return key && now_ < entries_[key.index()].fades; }
  /// Null if it has faded.
  const Value* value(Key key) const { return has(key) ? &entries_[key.index()].value : nullptr; }
  /// Null as well if it is of another type.
  template <class T>
  const T* find(Key key) const {
    return std::get_if<T>(value(key));
  }
  /// Of a point or a subject.
  std::optional<Vec3> place(Key key) const {
    if (const auto* subject = find<Subject>(key)) return subject->position;
    const auto* point = find<Vec3>(key);
    return point != nullptr ? std::optional{*point} : std::nullopt;
  }
  /// Since it was last written.
  Tick age(Key key) const { return now_ - entries_[key.index()].written; }
  /// From 1 when written down to 0 as it fades.
  float strength(Key key) const {
    if (!has(key)) return 0;
    const Entry& entry = entries_[key.index()];
    return static_cast<float>(entry.fades - now_) / static_cast<float>(entry.fades - entry.written);
  }

 private:
  struct Entry {
    Value value;
    Tick written = 0;
    Tick fades = 0;
  };

  /// Leaves a flag that is there its age.
  void keep(Key key) {
    if (!has(key)) set(key, Flag{});
  }

  std::vector<Entry> entries_;
  Tick now_ = 0;
};

}  // namespace shackle::ai
