#pragma once

#include "shackle/core/fields.hpp"

namespace shackle {

/// A parkour move.
enum class Traversal : std::uint8_t { vault, mantle, slide, wall_hop };
constexpr auto names_of(Traversal /*tag*/) { return names("vault", "mantle", "slide", "wall_hop"); }

/// The moves that a body can make. One that can mantle can also catch a ledge at the end of a leap.
using Traversals = EnumArray<Traversal, bool>;
inline constexpr Traversals every_traversal{{true, true, true, true}};

}  // namespace shackle
