#pragma once

#include <optional>

#include "shackle/movement/pose.hpp"

namespace shackle {

/// What a hit's damage is scaled by.
enum class BodyPart : std::uint8_t { head, chest, belly, arm, leg };
constexpr auto names_of(BodyPart /*tag*/) { return names("head", "chest", "belly", "arm", "leg"); }

/// Where a segment meets a figure.
struct BodyHit {
  float fraction = 0;  ///< Along the segment.
  BodyPart part = BodyPart::chest;
};

/// A box in a frame, or with a radius, a capsule around that box's upright axis.
struct PlacedHitbox {
  BodyPart part = BodyPart::chest;
  Transform frame;
  Box box;
  float radius = 0;
};

inline constexpr std::size_t hitbox_count = 11;
std::array<PlacedHitbox, hitbox_count> hitboxes_of(const Pose& pose, const Body& body);

/// Where a segment first meets a posed figure: boxes for head and trunk, capsules for limbs. It rejects a far
/// segment before it poses anything, so calling it for every character is cheap.
std::optional<BodyHit> hit_body(const Pose& pose, const Body& body, Vec3 from, Vec3 to);

/// The middle of a part's hitbox; for a limb, the right one's.
Vec3 centre_of(BodyPart part, const Pose& pose, const Body& body);

}  // namespace shackle
