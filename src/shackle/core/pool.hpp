#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "shackle/core/assert.hpp"

namespace shackle {

/// Names one thing in a `Pool`. It goes stale, rather than naming another, when that thing is removed.
template <class T>
struct Handle {
  std::uint16_t index = 0;
  std::uint16_t generation = 0;  ///< Odd while the slot is in use, so the default handle names nothing.

  explicit operator bool() const { return generation != 0; }
  auto operator<=>(const Handle&) const = default;
  static void fields(auto& field) {
    field("index", &Handle::index);
    field("generation", &Handle::generation);
  }
};

/// Up to a fixed number of things that come and go. Allocates only when it is made, and iterates in slot
/// order.
template <class T>
class Pool {
 public:
  explicit Pool(std::uint16_t capacity = 0) : capacity_(capacity) {
    slots_.reserve(capacity);
    free_.reserve(capacity);
  }

  std::size_t size() const { return slots_.size() - free_.size(); }
  bool full() const { return size() == capacity_; }

  /// Returns no handle, and adds nothing, when the pool is full.
  Handle<T> add(const T& value) {
    if (full()) return {};
    if (free_.empty()) {
      free_.push_back(static_cast<std::uint16_t>(slots_.size()));
      slots_.emplace_back();
    }
    const std::uint16_t index = free_.back();
    free_.pop_back();
    slots_[index].value = value;
    return {index, ++slots_[index].generation};
  }

  /// Does nothing for a stale handle. Safe inside `each`.
  void remove(Handle<T> handle) {
    if (find(handle) == nullptr) return;
    ++slots_[handle.index].generation;
    free_.push_back(handle.index);
  }

  /// Null for a stale or made-up handle.
  T* find(Handle<T> handle) { return names_live_slot(handle) ? &slots_[handle.index].value : nullptr; }
  const T* find(Handle<T> handle) const {
    return names_live_slot(handle) ? &slots_[handle.index].value : nullptr;
  }

  /// Calls `visit(handle, value)` for everything in the pool.
  void each(auto&& visit) { each_of(*this, visit); }
  void each(auto&& visit) const { each_of(*this, visit); }

  /// For the state hash. The capacity is a constant of the program, not state.
  static void fields(auto& field) {
    field("slots", &Pool::slots_);
    field("free", &Pool::free_);
  }

 private:
  struct Slot {
    T value{};
    std::uint16_t generation = 0;

    bool live() const { return generation % 2 == 1; }
    static void fields(auto& field) {
      field("value", &Slot::value);
      field("generation", &Slot::generation);
    }
  };

  bool names_live_slot(Handle<T> handle) const {
    return handle.index < slots_.size() && slots_[handle.index].live() &&
           slots_[handle.index].generation == handle.generation;
  }

  static void each_of(auto& pool, auto& visit) {
    for (std::size_t index = 0; index < pool.slots_.size(); ++index) {
      auto& slot = pool.slots_[index];
      if (slot.live()) visit(Handle<T>{static_cast<std::uint16_t>(index), slot.generation}, slot.value);
    }
  }

  std::vector<Slot> slots_;
  std::vector<std::uint16_t> free_;
  std::size_t capacity_;
};

}  // namespace shackle
