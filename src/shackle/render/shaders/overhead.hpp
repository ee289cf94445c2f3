#pragma once

#include <string_view>

// What lies flat on the map: the sight, marks on the floor, and gas from above.

namespace shackle::render::shaders {

/// With no reach, the triangle from an eye to one edge of its polygon; with some, a band along that edge.
inline constexpr std::string_view sight_vertex = R"(
layout(location = 0) in vec4 in_edge;
layout(location = 1) in vec2 in_eye;
uniform float reach;
out vec2 from_eye;
out vec3 band;  // Along the edge from its middle, across it, and half its length.

void main() {
  vec2 point = gl_VertexID == 0 ? in_eye : gl_VertexID == 1 ? in_edge.xy : in_edge.zw;
  band = vec3(0.0);
  if (reach > 0.0) {
    vec2 edge = in_edge.zw - in_edge.xy + 1e-5;
    vec2 way = normalize(edge);
    band.z = length(edge) / 2.0;
    band.xy = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * vec2(band.z + reach, reach);
    point = (in_edge.xy + in_edge.zw) / 2.0 + way * band.x + vec2(-way.y, way.x) * band.y;
  }
  from_eye = point - in_eye;
  gl_Position = vec4((point - sight_area.xy) * sight_area.z * 2.0 - 1.0, 0.0, 1.0);
}
)";

inline constexpr std::string_view sight_fragment = R"(
uniform float reach;
uniform float range;
in vec2 from_eye;
in vec3 band;
out vec4 pixel;

void main() {
  float light = 1.0 - smoothstep(0.8, 1.0, length(from_eye) / range);
  float beyond = length(vec2(max(abs(band.x) - band.z, 0.0), band.y)) / max(reach, 1e-3);
  pixel = vec4(reach > 0.0 ? 0.0 : light, light * (1.0 - smoothstep(0.55, 1.0, beyond)), 0.0, 0.0);
}
)";

inline constexpr std::string_view sight_blend_fragment = R"(
uniform sampler2D picture;
uniform sampler2D sight;
uniform float share;
uniform vec2 moved;
in vec2 uv;
out vec4 pixel;

void main() {
  vec2 texel = 1.0 / vec2(textureSize(picture, 0));
  vec2 offset = vec2(1.4, 0.5);
  vec2 now = vec2(0.0);
  for (int tap = 0; tap < 4; ++tap) {
    now += textureLod(picture, uv + offset * texel, 0.0).rg / 4.0;
    offset = vec2(-offset.y, offset.x);
  }
  vec2 before = textureLod(sight, uv + moved, 0.0).rg;
  // A step of less than a byte's worth would be rounded away, and the blend would never finish.
  vec2 gap = now - before;
  vec2 change = sign(gap) * min(abs(gap), max(abs(gap) * share, 1.0 / 255.0));
  bool remembered = all(lessThan(abs(uv + moved - 0.5), vec2(0.5)));
  pixel = vec4(remembered ? before + change : now, 0.0, 0.0);
}
)";

inline constexpr std::string_view mark_vertex = R"(
layout(location = 0) in vec4 in_place;  // Position and radius.
layout(location = 1) in vec4 in_colour;
layout(location = 2) in float in_yaw;
layout(location = 3) in float in_emblem;
layout(location = 4) in float in_slope;
layout(location = 5) in vec4 in_cut_0;  // Two bytes in each component.
layout(location = 6) in vec4 in_cut_1;
layout(location = 7) in vec4 in_cut_2;
layout(location = 8) in vec4 in_cut_3;
uniform float behind;
out vec2 corner;  // In radii, with Y ahead.
flat out vec4 colour;
flat out int emblem;
flat out float metres;
flat out highp uvec4 cut_left;  // Four bytes in each component.
flat out highp uvec4 cut_right;

highp uvec4 joined(vec4 first, vec4 second) {
  return uvec4(first.xz, second.xz) | uvec4(first.yw, second.yw) << 16u;
}

void main() {
  cut_left = joined(in_cut_0, in_cut_1);
  cut_right = joined(in_cut_2, in_cut_3);
  emblem = int(in_emblem);
  metres = in_place.w;
  corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0) * (emblem >= SHADE ? 1.02 : 1.6);
  float yaw = radians(in_yaw);
  vec3 offset = vec3(cos(yaw), 0.0, -sin(yaw)) * corner.x - vec3(sin(yaw), -in_slope, cos(yaw)) * corner.y;
  colour = vec4(in_colour.rgb, in_colour.a * mix(1.0, emblem >= POOL ? 0.0 : 0.4, behind));
  // A little nearer looks the same, and clears a floor that is not quite level.
  vec3 position = in_place.xyz + offset * in_place.w;
  gl_Position = world_to_clip * vec4(position + normalize(eye - position) * 0.15, 1.0);
  // One that is wider than the view is near is lifted instead: its corners would be drawn in unequally.
  if (emblem >= SHADE) gl_Position = world_to_clip * vec4(position + vec3(0.0, 0.04, 0.0), 1.0);
  if (colour.a == 0.0) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
)";

inline constexpr std::string_view mark_fragment = R"(
in vec2 corner;
flat in vec4 colour;
flat in int emblem;
flat in float metres;
flat in highp uvec4 cut_left;
flat in highp uvec4 cut_right;
out vec4 pixel;

float reach_of(int way) {
  highp uvec4 side = (way & 16) == 0 ? cut_left : cut_right;
  highp uvec2 pair = (way & 8) == 0 ? side.xy : side.zw;
  highp uint bytes = (way & 4) == 0 ? pair.x : pair.y;
  return max(1.0 - float(bytes >> uint((way & 3) * 8) & 255u) / 255.0, 0.01);
}

// In radii. Blending reciprocals keeps the edge along a straight wall straight.
float reach_here() {
  if ((cut_left | cut_right) == uvec4(0u)) return 1.0;
  float way = atan(-corner.x, corner.y) * 16.0 / 3.14159265 + 32.0;
  return 1.0 / mix(1.0 / reach_of(int(way)), 1.0 / reach_of(int(way) + 1), fract(way));
}

void main() {
  float radius = length(corner);
  float blur = fwidth(corner.x) + fwidth(corner.y);
  // How far outside the drawing this is.
  float gap = abs(radius - 0.92) - 0.075;
  if (emblem == POINTER) gap = min(gap, max(abs(corner.x) * 0.9 + (corner.y - 1.52) * 0.7, 1.1 - radius) + step(corner.y, 0.9));
  if (emblem == BRACKETS) {
    vec2 folded = abs(corner);
    gap = max(abs((folded.x + folded.y) * 0.707 - 0.85) - 0.075, 0.3 - abs(folded.x - folded.y) * 0.707);
  }
  float line = saturate(0.5 - gap / blur * 1.5);
  float wash = saturate(1.0 - radius / 1.5);
  vec4 drawn = vec4(colour.rgb, 1.0) * line + vec4(colour.rgb * 0.25, 0.5) * wash * (1.0 - line);
  if (emblem == POOL) drawn = vec4(colour.rgb * wash * wash, 0.0);
  if (emblem == SHADE) drawn = vec4(colour.rgb, 1.0) * (1.0 - smoothstep(0.25, 1.0, radius));

  float inside = (reach_here() - radius) * metres;
  float pixel_metres = fwidth(inside) + 1e-4;
  float slant = (corner.x + corner.y) * metres * 0.8 - seconds * 0.7;
  float stripes = saturate((abs(fract(slant) - 0.5) - 0.25) / (fwidth(slant) + 1e-4) + 0.5);
  if (emblem >= OUTLINE) {
    float rim = saturate((max(emblem == WARNING ? 0.14 : 0.06, pixel_metres) - inside) / pixel_metres + 0.5);
    float fill = emblem == OUTLINE ? 0.22 * saturate(1.0 - inside / 0.7) : emblem == DISC ? 0.4 : 0.1 + 0.3 * stripes;
    drawn = vec4(colour.rgb, 0.8) * max(rim, fill) * saturate(inside / pixel_metres + 0.5);
  }
  pixel = drawn * colour.a;
}
)";

/// Covers the picture. Its edge is worked out on the floor, where the harm starts, and its billows at two
/// heights, so that they slide over each other as the camera moves.
inline constexpr std::string_view gas_fragment = R"(
uniform vec3 circle;
uniform vec4 colour;
uniform float floor_height;
in vec2 uv;
out vec4 pixel;

void main() {
  vec2 slant = (uv * 2.0 - 1.0) * vec2(half_width, half_height);
  vec3 ray = eye_forward + eye_right * slant.x + eye_up * slant.y;
  vec2 run = ray.xz / max(-ray.y, 0.01);
  vec2 low = eye.xz + run * (eye.y - floor_height);
  vec2 high = low - run * 3.0;
  float outside = distance(low, circle.xy) - circle.z;

  vec2 swirl = textureLod(noise, low / 70.0 + seconds * vec2(0.006, -0.004), 1.0).ra - 0.5;
  float thick = textureLod(noise, low / 21.0 + swirl * 0.3 + seconds * vec2(-0.011, 0.008), 0.5).r;
  float wisps = textureLod(noise, high / 12.0 - swirl * 0.4 + seconds * vec2(0.03, 0.02), 0.5).a;
  float billow = smoothstep(0.32, 0.7, thick * 0.6 + wisps * 0.4);

  float body = smoothstep(0.0, 1.0, outside + billow * 1.4 - 0.3);
  float front = exp(-max(outside, 0.0) / 2.0);
  float rim = saturate(1.0 - abs(outside) / 0.14);
  float cover = saturate(body * (0.24 + billow * 0.36 + front * 0.16) + rim * 0.45) * colour.a;
  float light = mix(0.5, 1.0, sight_at(vec3(low.x, 0.0, low.y)).y) * (0.5 + billow * 0.45 + front * 0.2);
  pixel = vec4(colour.rgb * max(light, rim), 1.0) * cover;
}
)";

}  // namespace shackle::render::shaders
