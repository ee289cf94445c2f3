#pragma once

#include <optional>

#include "shackle/core/pool.hpp"
#include "shackle/core/shapes.hpp"

namespace shackle {

/// When the pool is full, `World::spawn` makes nothing.
inline constexpr std::uint16_t most_entities = 2048;

/// Something that a game moves by rules of its own: a monster, a turret, a missile. The engine sends it to
/// clients, records it and lets shots hit it. What its numbers mean is the game's affair, and a game's view
/// must check them against its own tables. The fog of war does not hide entities.
struct Entity {
  std::uint16_t serial = 0;  ///< Tells it from the one before it in its slot. `World::spawn` sets it.
  std::uint8_t family = 0;
  std::uint8_t kind = 0;  ///< Within its family.
  std::uint8_t level = 0;
  std::uint8_t act = 0;    ///< What it is doing.
  std::uint8_t marks = 0;  ///< Bits for what is being done to it.
  Vec3 position{0};        ///< The middle of its underside.
  float yaw = 0;
  float pitch = 0;
  float health = 1;  ///< As a share of the most.
  /// With `height`, the upright cylinder that stops characters' shots. At 0 they pass through it.
  float radius = 0;
  float height = 0;

  Vec3 middle() const { return position + up * (height / 2); }
  /// How far along a segment it is first touched. A segment that starts inside it touches it at 0.
  std::optional<float> hit_by(Vec3 from, Vec3 to) const;

  bool operator==(const Entity&) const = default;
  static void fields(auto& field) {
    field("serial", &Entity::serial);
    field("family", &Entity::family, {0, 15});
    field("kind", &Entity::kind);
    field("level", &Entity::level, {0, 15});
    field("act", &Entity::act, {0, 15});
    field("marks", &Entity::marks);
    field("position", &Entity::position, {-2048, 2048, 1.0 / 64});
    field("yaw", &Entity::yaw, {-180, 180, 360.0 / 254});
    field("pitch", &Entity::pitch, {-90, 90, 180.0 / 62});
    field("health", &Entity::health, {0, 1, 1.0 / 255});
    field("radius", &Entity::radius, {0, 8, 1.0 / 16});
    field("height", &Entity::height, {0, 16, 1.0 / 16});
  }
};
/// An entity of the world. It names nothing once that is removed.
using EntityHandle = Handle<Entity>;

/// What a slot holds between two of its states.
Entity mix(const Entity& from, const Entity& to, float t);

}  // namespace shackle
