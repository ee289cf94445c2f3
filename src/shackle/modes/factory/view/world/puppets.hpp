#pragma once

#include <unordered_map>

#include "shackle/modes/factory/view/world/fireworks.hpp"
#include "shackle/modes/factory/view/world/showing.hpp"

namespace shackle::factory::world {

/// An entity as it is shown: what the server last said of it, and how it has been moving.
struct Puppet {
  Entity entity;
  const Look* look = nullptr;
  float scale = 1;
  float floor = 0;  ///< The height of what is under it.
  Vec3 velocity{0};
  float flown_metres = 0;
  float stride = 0;
  float act_seconds = 0;
  float unseen_seconds = 0;  ///< Since it was last in a view.
  float flash = 0;
  float chill = 0;
  float rage = 0;
  EnumArray<Drive, float> drives{};

  float height() const { return look->height * scale; }
  Vec3 footing() const { return {entity.position.x, floor, entity.position.z}; }
  Stance stance(const Looks& looks) const;
};

/// Every entity's puppet. The looks outlive it.
class Puppets {
 public:
  void observe(const Showing& showing, float seconds, Fireworks& fireworks, audio::Cues& cues);
  void show(const Showing& showing, render::Scene& scene) const;

  /// The one that an effect at a point is about, if any. It may have left the view a moment ago.
  Puppet* nearest(Family family, std::uint8_t kind, Vec3 point);
  void expect_overload(const Fuse& fuse) { overload_ = fuse; }

 private:
  void follow(const Showing& showing, Puppet& puppet, float seconds) const;

  std::unordered_map<std::uint16_t, Puppet> puppets_;  ///< By serial.
  std::optional<Fuse> overload_;
};

}  // namespace shackle::factory::world
