#pragma once

#include "shackle/core/colour.hpp"
#include "shackle/movement/physique.hpp"

namespace shackle {

/// How a link is crossed. One that takes several moves is named for the hardest.
enum class LinkKind : std::uint8_t { hop, vault, mantle, wall_hop, leap, drop, slide, crouch, teleport };
constexpr auto names_of(LinkKind /*tag*/) {
  return names("hop", "vault", "mantle", "wall_hop", "leap", "drop", "slide", "crouch", "teleport");
}

/// For maps and debug views.
constexpr Colour colour_of(LinkKind kind) {
  constexpr std::array<Colour, count_of<LinkKind>> colours{{{190, 255, 90},
                                                            {0, 230, 118},
                                                            {255, 145, 0},
                                                            {255, 40, 70},
                                                            {255, 80, 255},
                                                            {70, 140, 255},
                                                            {0, 240, 255},
                                                            {170, 130, 255},
                                                            {255, 255, 120}}};
  return colours[static_cast<std::size_t>(kind)];
}

/// Some of the bodies.
struct PhysiqueSet {
  std::uint8_t bits = 0;

  static constexpr PhysiqueSet all() { return {(1U << count_of<Physique>)-1}; }
  static constexpr PhysiqueSet of(Physique physique) {
    return {static_cast<std::uint8_t>(1U << static_cast<unsigned>(physique))};
  }
  bool has(Physique physique) const { return (bits & of(physique).bits) != 0; }
  PhysiqueSet operator|(PhysiqueSet other) const { return {static_cast<std::uint8_t>(bits | other.bits)}; }
  PhysiqueSet operator&(PhysiqueSet other) const { return {static_cast<std::uint8_t>(bits & other.bits)}; }

  bool operator==(const PhysiqueSet&) const = default;
  static void fields(auto& field) { field("bits", &PhysiqueSet::bits, {0, all().bits}); }
};

/// A point of the navigation mesh.
struct NavPoint {
  Vec3 position{0};
  std::uint32_t polygon = 0;  ///< Counts from 0 through the whole mesh.
  /// Part of the main ground, which anyone can walk to and from. A roof with no stairs is not.
  bool connected = false;

  bool operator==(const NavPoint&) const = default;
  static void fields(auto& field) {
    field("position", &NavPoint::position);
    field("polygon", &NavPoint::polygon);
    field("connected", &NavPoint::connected);
  }
};

/// A straight run, one way, between two points of the mesh that walking does not join. `LinkRun` makes it.
struct NavLink {
  LinkKind kind = LinkKind::vault;
  PhysiqueSet physiques;  ///< Those that made the run from a standstill in the bake.
  NavPoint start;
  NavPoint end;
  float yaw = 0;
  float past_metres = 0;  ///< How far along the run a body is past what is in the way.

  /// How far a body travels on it.
  float metres() const {
    return kind == LinkKind::teleport ? past_metres : glm::distance(start.position, end.position);
  }

  bool operator==(const NavLink&) const = default;
  static void fields(auto& field) {
    field("kind", &NavLink::kind);
    field("physiques", &NavLink::physiques);
    field("start", &NavLink::start);
    field("end", &NavLink::end);
    field("yaw", &NavLink::yaw);
    field("past_metres", &NavLink::past_metres);
  }
};

/// What a link costs on top of its length, as metres of walking.
using LinkCosts = EnumArray<LinkKind, float>;
inline constexpr LinkCosts default_link_costs{{1, 1.5F, 5, 7, 4, 1.5F, 1, 6, 3}};

}  // namespace shackle
