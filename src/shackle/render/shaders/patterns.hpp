#pragma once

#include <string_view>

namespace shackle::render::shaders {

/// Draws one tile of a pattern: how much of the accent it takes (or how solid it is, if it is see-through),
/// its brightness, and its slope. Tiles are drawn once and mipmapped, which is what keeps patterns from
/// shimmering. Each case repeats over the unit square; pattern_looks.hpp gives that a size.
inline constexpr std::string_view pattern_tile = R"(
uniform sampler2D noise;
uniform int pattern;
uniform float tile_metres;
in vec2 uv;
out vec4 pixel;

struct Mark {
  float accent;
  float brightness;
  float height;  // In metres.
};

float hash(vec2 cell) {
  uvec2 bits = uvec2(ivec2(cell) + 64) * uvec2(1597334673u, 3812015801u);
  return float(((bits.x ^ bits.y) * 1597334673u) >> 8) / 16777216.0;
}

// 1 within `width` metres of where `metres` is 0, fading over a texel.
float near_line(float metres, float width) {
  float texel = dFdx(uv.x) * tile_metres;
  return saturate((width - metres) / texel + 0.5);
}

// Blocks in rows: metres to the nearest upright and level joint, and a random number for each block.
vec3 blocks(vec2 count, float stagger) {
  vec2 place = uv * count;
  place.x += floor(place.y) * stagger;
  return vec3((0.5 - abs(fract(place) - 0.5)) * tile_metres / count, hash(mod(floor(place), count)));
}

// Irregular stones: the distance to the nearest crack, a random number for each, and the height of its facet.
vec3 stones(vec2 count) {
  vec2 place = uv * count;
  vec2 nearest = vec2(9.0);
  vec2 found = vec2(0.0);
  for (int index = 0; index < 9; ++index) {
    vec2 cell = floor(place) + vec2(index % 3 - 1, index / 3 - 1);
    vec2 name = mod(cell, count);
    vec2 offset = cell + vec2(hash(name), hash(name + 31.0)) - place;
    float metres = length(offset);
    if (metres < nearest.x) found = vec2(hash(name + 7.0), dot(offset, vec2(hash(name + 3.0), hash(name + 5.0)) - 0.5));
    nearest = vec2(min(metres, nearest.x), min(max(metres, nearest.x), nearest.y));
  }
  return vec3(nearest.y - nearest.x, found);
}

Mark mark() {
  vec4 broad = texture(noise, uv) - 0.5;
  vec4 fine = texture(noise, uv * 4.0) - 0.5;
  vec4 runs = texture(noise, uv * vec2(6.0, 1.0)) - 0.5;
  switch (pattern) {
    case PANELS: {
      vec3 block = blocks(vec2(2.0, 4.0), 0.0);
      float joint = min(block.x, block.y);
      float tie = near_line(distance(block.xy, vec2(0.3)), 0.025);
      return Mark(max(near_line(joint, 0.014) * 0.8, tie * 0.6) + saturate(runs.r) * 0.3,
                  1.0 + (block.z - 0.5) * 0.13 + broad.g * 0.09 + fine.b * 0.05, min(joint, 0.035) * 0.5);
    }
    case BRICK: {
      vec3 block = blocks(vec2(7.0, 18.0), 0.5);
      float joint = min(block.x, block.y);
      return Mark(near_line(joint, 0.009) * 0.85, 1.0 + (block.z - 0.5) * 0.3 + broad.r * 0.15 + fine.b * 0.08,
                  min(joint, 0.02) * 0.5);
    }
    case TILES: {
      vec3 block = blocks(vec2(6.0), 0.0);
      float joint = min(block.x, block.y);
      return Mark(max(near_line(joint, 0.008), step(0.88, block.z) * 0.3), 1.0 + (block.z - 0.5) * 0.1 + broad.g * 0.08,
                  min(joint, 0.016) * 0.4);
    }
    case CORRUGATED: {
      float rib = clamp(sin(uv.x * 6.28318 * 10.0) * 1.6, -1.0, 1.0);
      return Mark(smoothstep(0.1, 0.45, runs.r * 0.7 + broad.g * 0.6) * 0.55, 1.0 + rib * 0.08 + runs.g * 0.08, rib * 0.016);
    }
    case PLANKS: {
      vec3 block = blocks(vec2(1.0, 14.0), 3.0 / 7.0);
      float joint = min(block.x, block.y);
      float grain = texture(noise, uv * vec2(1.0, 14.0) + block.z).g - 0.5;
      return Mark(near_line(joint, 0.007) + saturate(grain) * 0.6, 1.0 + (block.z - 0.5) * 0.26, min(joint, 0.016) * 0.5);
    }
    case PLATE: {
      vec3 block = blocks(vec2(2.0), 0.0);
      float joint = min(block.x, block.y);
      float rivet = saturate(1.0 - distance(block.xy, vec2(0.07)) / 0.028);
      return Mark(near_line(joint, 0.006) + saturate(broad.r) * 0.4, 1.0 + (block.z - 0.5) * 0.1 + fine.g * 0.06 + rivet * 0.2,
                  min(joint, 0.014) * 0.5 + rivet * 0.016);
    }
    case HAZARD:
      return Mark(near_line(abs(fract((uv.x + uv.y) * 4.0) - 0.5) * 0.5, 0.125), 1.0 + broad.g * 0.15 + fine.b * 0.1, 0.0);
    case ASPHALT: {
      float crack = near_line(abs(broad.r + fine.r * 0.12), 0.003) * smoothstep(0.0, 0.2, broad.a);
      return Mark(saturate(broad.g + 0.2) * 0.5, 1.0 + fine.b * 0.2 - crack * 0.3, fine.b * 0.003);
    }
    case GRASS: {
      vec3 tuft = stones(vec2(44.0));
      return Mark(smoothstep(-0.05, 0.1, broad.r + (tuft.y - 0.5) * 0.3) * 0.4 + tuft.y * 0.15,
                  1.0 + (tuft.y - 0.5) * 0.1 + fine.b * 0.14, fine.g * 0.012);
    }
    case SAND: {
      float ripple = sin((uv.x * 5.0 + uv.y * 14.0) * 6.28318 + broad.r * 14.0);
      return Mark(saturate(broad.a + 0.2) * 0.5, 1.0 + fine.b * 0.1 + ripple * 0.015, ripple * 0.006);
    }
    case ROCK: {
      vec3 stone = stones(vec2(4.0, 9.0));
      return Mark(stone.y * 0.5 + (1.0 - smoothstep(0.0, 0.05, stone.x)) * 0.4, 1.0 + broad.g * 0.15 + fine.g * 0.1,
                  smoothstep(0.0, 0.12, stone.x) * (0.02 + stone.z * 0.12) + fine.r * 0.015);
    }
    case FOLIAGE: {
      vec3 leaf = stones(vec2(10.0));
      return Mark(leaf.y * 0.6, 1.0 + broad.r * 0.2, smoothstep(0.0, 0.3, leaf.x) * leaf.z * 0.07);
    }
    case GRATING: {
      vec2 wire = abs(fract(vec2(uv.x + uv.y, uv.x - uv.y) * 6.0) - 0.5) / 8.5;
      return Mark(near_line(min(wire.x, wire.y), 0.009), 1.0, 0.0);
    }
    case BARS: {
      vec3 block = blocks(vec2(6.0, 1.0), 0.0);
      return Mark(max(near_line(block.x, 0.02), near_line(block.y, 0.025)), 1.0, -min(block.x * block.x, 5e-4) * 25.0);
    }
    case GLASS:
      return Mark(0.24 + 0.07 * smoothstep(0.3, 0.5, sin((uv.x * 2.0 + uv.y) * 6.28318)), 1.0, 0.0);
    default:
      return Mark(0.0, 1.0 + broad.g * 0.07 + fine.b * 0.03, 0.0);
  }
}

void main() {
  Mark here = mark();
  vec2 slope = vec2(dFdx(here.height), dFdy(here.height)) / (dFdx(uv.x) * tile_metres);
  pixel = vec4(here.accent, here.brightness * 0.5, slope * 0.5 + 0.5);
}
)";

}  // namespace shackle::render::shaders
