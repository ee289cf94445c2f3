#pragma once

// Quake's .map, as text: entities, their keys, and their brushes. Nothing here knows what they mean.

#include <string>
#include <string_view>
#include <vector>

#include "shackle/core/math.hpp"
#include "shackle/core/result.hpp"

namespace shackle {

inline constexpr std::size_t largest_map_bytes = std::size_t{32} << 20;
inline constexpr std::size_t most_map_entities = 32768;
inline constexpr std::size_t most_map_brushes = 32768;
inline constexpr std::size_t most_faces_a_brush = 256;
/// The work of a brush grows with the square of its faces, so only a few may have more than this many.
inline constexpr std::size_t plain_brush_faces = 32;
inline constexpr std::size_t most_intricate_brushes = 256;
inline constexpr std::size_t most_keys_an_entity = 256;

struct MapFace {
  std::array<glm::dvec3, 3> points{};  ///< In the file's units and axes. Clockwise, seen from outside.
  std::string texture;                 ///< In lower case.
  std::uint32_t contents = 0;          ///< Quake 2's flags, if the face has them.
};

struct MapBrush {
  int line = 0;
  std::vector<MapFace> faces;
};

struct MapEntity {
  int line = 0;
  std::vector<std::pair<std::string, std::string>> keys;
  std::vector<MapBrush> brushes;
  std::vector<int> patch_lines;  ///< Of Quake 3's curved surfaces, which are passed over.

  /// Empty if there is no such key.
  std::string_view text(std::string_view key) const;
  /// None unless the value starts with that many numbers.
  std::optional<double> number(std::string_view key) const;
  std::optional<glm::dvec3> vector(std::string_view key) const;
};

/// Reads the standard and Valve 220 forms, and Quake 3's brush primitives. The error starts "SOURCE:LINE: ".
Result<std::vector<MapEntity>> parse_map(std::string_view text, std::string_view source);

/// A stretch of the file's own text, short and harmless enough for a message.
std::string quoted_briefly(std::string_view text);

}  // namespace shackle
