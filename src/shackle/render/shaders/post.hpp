#pragma once

#include <string_view>

namespace shackle::render::shaders {

inline constexpr std::string_view depth_reading = R"(
uniform sampler2D depth;

float metres_at(vec2 place) {
  return near_metres * far_metres / (far_metres - textureLod(depth, place, 0.0).r * (far_metres - near_metres));
}
)";

/// How open each pixel is, from the depths around it. Its noise repeats every four pixels, so that a blur of
/// that size removes it.
inline constexpr std::string_view corners_fragment = R"(
in vec2 uv;
out vec4 pixel;

vec3 point_at(vec2 place) {
  vec2 size = vec2(textureSize(depth, 0));
  place = (floor(place * size + 0.01) + 0.5) / size;
  return vec3((place * 2.0 - 1.0) * vec2(half_width, half_height), -1.0) * metres_at(place);
}

// The step to whichever neighbour is more likely on the same surface.
vec3 surface_step(vec3 here, vec2 texel) {
  vec3 ahead = point_at(uv + texel) - here;
  vec3 behind = here - point_at(uv - texel);
  return abs(ahead.z) < abs(behind.z) ? ahead : behind;
}

void main() {
  vec2 texel = 1.0 / vec2(textureSize(depth, 0));
  vec3 here = point_at(uv);
  vec3 normal = normalize(cross(surface_step(here, vec2(texel.x, 0.0)), surface_step(here, vec2(0.0, texel.y))));
  float reach = 0.85 - here.z * 0.022;
  vec2 spread = min(reach / -here.z, 0.3) * 0.5 / vec2(half_width, half_height);
  ivec2 cell = ivec2(gl_FragCoord.xy) & 3;
  float jitter = (float((cell.x * 4 + cell.y * 5) * 7 & 15) + 0.5) / 16.0;
  float hidden = 0.0;
  for (int tap = 0; tap < CORNER_TAPS; ++tap) {
    float angle = float(tap) * 2.39996 + float(cell.x + cell.y * 4) * 0.3927;
    float along = (float(tap) + jitter) / float(CORNER_TAPS);
    vec3 offset = point_at(uv + vec2(cos(angle), sin(angle)) * spread * mix(0.05, 1.0, along)) - here;
    float metres = length(offset) + 1e-4;
    hidden += saturate((dot(offset, normal) + here.z * 0.001) / metres - 0.1) * saturate(2.0 - 1.4 * metres / reach);
  }
  pixel = vec4(1.0 - hidden * 2.3 / float(CORNER_TAPS));
}
)";

/// Gathers what glows into a picture a quarter as wide.
inline constexpr std::string_view glow_fragment = R"(
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(picture, 0));
  vec3 sum = vec3(0.0);
  for (int tap = 0; tap < 4; ++tap) {
    vec4 found = textureLod(picture, uv + (vec2(tap & 1, tap >> 1) * 2.0 - 1.0) * texel, 0.0);
    sum += found.rgb * max(saturate(found.a * 2.0 - 1.0), saturate(luma(found.rgb) * 8.0 - 7.5));
  }
  pixel = vec4(sum / 4.0, 1.0);
}
)";

inline constexpr std::string_view blur_fragment = R"(
uniform sampler2D picture;
uniform vec2 stride;
in vec2 uv;
out vec4 pixel;

void main() {
  vec4 sum = vec4(0.0);
  for (int tap = -5; tap <= 5; ++tap) {
    sum += vec4(textureLod(picture, uv + stride * float(tap), 0.0).rgb, 1.0) * exp(float(tap * tap) / -12.0);
  }
  pixel = sum / sum.a * 1.15;
}
)";

inline constexpr std::string_view finish_fragment = R"(
uniform sampler2D picture;
uniform sampler2D corners;
uniform sampler2D glow;
uniform mat4 recolouring;
in vec2 uv;
out vec4 pixel;

// The way that an edge runs, from the brightness at the four corners of the pixel.
vec2 edge_way(vec2 texel) {
#if RELIEF
  float down_left = textureLod(picture, uv + vec2(-0.5, -0.5) * texel, 0.0).g;
  float down_right = textureLod(picture, uv + vec2(0.5, -0.5) * texel, 0.0).g;
  float up_left = textureLod(picture, uv + vec2(-0.5, 0.5) * texel, 0.0).g;
  float up_right = textureLod(picture, uv + vec2(0.5, 0.5) * texel, 0.0).g;
  return vec2(down_left + down_right - up_left - up_right, down_right + up_right - down_left - up_left);
#else
  // Pixels are shaded in squares of four. Each reads one corner of its square, and derivatives share them.
  float corner = textureLod(picture, uv + (vec2(ivec2(gl_FragCoord.xy) & 1) - 0.5) * texel, 0.0).g;
  return vec2(-dFdy(corner), dFdx(corner)) * 1.5;
#endif
}

// Blurs along an edge.
vec4 smoothed() {
  vec2 texel = 1.0 / vec2(textureSize(picture, 0));
  vec2 along = edge_way(texel);
  along = clamp(along / (min(abs(along.x), abs(along.y)) + 0.06), -3.0, 3.0) * texel * 0.3;
  return (textureLod(picture, uv + along, 0.0) + textureLod(picture, uv - along, 0.0)) / 2.0;
}

// The blur of `corners`, without what is at another depth.
float openness() {
  vec2 texel = 1.0 / vec2(textureSize(corners, 0));
  float here = metres_at(uv);
  vec2 sum = vec2(textureLod(corners, uv, 0.0).r, 1.0) * 0.02;
  for (int tap = 0; tap < 4; ++tap) {
    vec2 place = uv + (vec2(tap & 1, tap >> 1) * 2.0 - 1.5) * texel;
    sum += vec2(textureLod(corners, place, 0.0).r, 1.0) * saturate(1.5 - abs(metres_at(place) - here) / here * 20.0);
  }
  return sum.x / sum.y;
}

void main() {
#if SAMPLES
  vec4 found = textureLod(picture, uv, 0.0);
#else
  vec4 found = smoothed();
#endif
  vec3 colour = found.rgb;
#if CORNER_TAPS
  colour *= mix(vec3(1.0), vec3(0.42, 0.43, 0.5), (1.0 - openness()) * saturate(1.0 - found.a * 2.0));
#endif
#if BLOOM
  colour = 1.0 - (1.0 - colour) * (1.0 - textureLod(glow, uv, 0.0).rgb);
#endif
  colour = mix(colour, colour * colour * (3.0 - 2.0 * colour), 0.2);
  colour = clamp(mat3(recolouring) * colour, 0.0, 1.0);
  vec2 from_centre = uv - 0.5;
  colour *= 1.0 - dot(from_centre, from_centre) * 0.2;
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  pixel = vec4(colour + dither / 255.0, 1.0);
}
)";

inline constexpr std::string_view enlarge_fragment = R"(
uniform sampler2D picture;
in vec2 uv;
out vec4 pixel;

void main() { pixel = textureLod(picture, uv, 0.0); }
)";

}  // namespace shackle::render::shaders
