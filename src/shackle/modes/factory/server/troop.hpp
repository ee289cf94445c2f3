#pragma once

#include <vector>

#include "shackle/sim/world.hpp"

namespace shackle::factory {

/// The game's own records of some of a world's entities, in the order that they came. Each `T` has a
/// `handle`. Adding one moves none of the others.
template <class T>
class Troop {
 public:
  Troop(World& world, std::size_t capacity) : world_(&world), capacity_(capacity), places_(most_entities) {
    members_.reserve(capacity);
  }

  /// Null, with nothing made, if the troop or the world is full.
  T* add(const Entity& entity, T member) {
    if (members_.size() == capacity_) return nullptr;
    member.handle = world_->spawn(entity);
    if (!member.handle) return nullptr;
    places_[member.handle.index] = members_.size();
    return &members_.emplace_back(std::move(member));
  }
  /// Their entities go too.
  void remove_if(auto&& gone) {
    const std::size_t removed = std::erase_if(members_, [&](const T& member) {
      if (!gone(member)) return false;
      world_->entities.remove(member.handle);
      return true;
    });
    for (std::size_t place = 0; removed > 0 && place < members_.size(); ++place)
      places_[members_[place].handle.index] = place;
  }
  void clear() {
    remove_if([](const T&) { return true; });
  }

  /// Null for an entity that has gone, or is not of this troop.
  T* find(EntityHandle handle) {
    const std::size_t place = places_[handle.index];
    return place < members_.size() && members_[place].handle == handle ? &members_[place] : nullptr;
  }

  std::size_t size() const { return members_.size(); }
  std::size_t place_of(const T& member) const { return places_[member.handle.index]; }
  T& operator[](std::size_t place) { return members_[place]; }
  const T& operator[](std::size_t place) const { return members_[place]; }
  auto begin() { return members_.begin(); }
  auto end() { return members_.end(); }
  auto begin() const { return members_.begin(); }
  auto end() const { return members_.end(); }

 private:
  World* world_;
  std::size_t capacity_;
  std::vector<T> members_;
  std::vector<std::size_t> places_;  ///< By entity slot.
};

}  // namespace shackle::factory
