#pragma once

#include <string_view>

namespace shackle::render::shaders {

inline constexpr std::string_view level_vertex = R"(
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec4 in_edges;
layout(location = 3) in vec3 in_normal;
layout(location = 4) in vec3 in_tangent;
layout(location = 5) in vec4 in_colour;
layout(location = 6) in vec4 in_accent;
layout(location = 7) in vec4 in_details;  // Pattern, door, trim, bevel.
layout(location = 8) in float in_lowest;
uniform mat4 lens;
uniform sampler2D door_offsets;
out vec3 position;
out vec2 uv;
out vec4 edges;
flat out vec4 normal_and_pattern;
flat out vec4 tangent_and_bevel;
flat out vec4 colour_and_glow;
flat out vec4 accent_and_shine;
// Two programs draw the same faces, and must agree on their depth.
invariant gl_Position;

void main() {
  uint door = uint(in_details.y);
  position = in_position + texelFetch(door_offsets, ivec2(door % DOORS_ACROSS, door / DOORS_ACROSS), 0).xyz;
  uv = in_uv;
  edges = in_edges;
  normal_and_pattern = vec4(normalize(in_normal), in_details.x);
  tangent_and_bevel = vec4(in_tangent, in_details.w / 1000.0);
  colour_and_glow = vec4(linear(in_colour.rgb), in_colour.a * BRIGHTEST_GLOW);
  accent_and_shine = vec4(linear(in_accent.rgb), in_accent.a);
  gl_Position = lens * vec4(position, 1.0);
#ifdef CAPS_NEARER
  // A little nearer looks the same, and hides the cut edges of the solids that overlap under a cap.
  if (in_lowest == cut_height) gl_Position = lens * vec4(position + normalize(eye - position) * 0.25, 1.0);
#endif
  // Paint lies closer to its road than the depth buffer can tell from far away.
  gl_Position.z -= in_details.z * 5e-7 * gl_Position.w;
  // A face that is wholly above the cut costs no pixels.
  if (in_lowest + position.y - in_position.y > cut_height + 0.001) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}
)";

inline constexpr std::string_view level_fragment = R"(
uniform mediump sampler2DArray patterns;
in vec3 position;
in vec2 uv;
in vec4 edges;
flat in vec4 normal_and_pattern;
flat in vec4 tangent_and_bevel;
flat in vec4 colour_and_glow;
flat in vec4 accent_and_shine;
out vec4 pixel;

void main() {
  vec3 normal = normal_and_pattern.xyz;
  vec4 mark = texture(patterns, vec3(uv, normal_and_pattern.w), -0.4);
  float edge = min(min(edges.x, edges.y), min(edges.z, edges.w));
  float blur = fwidth(edge) + 1e-5;
  float bevel = FAR ? 0.0 : saturate((tangent_and_bevel.w - edge) / blur + 0.5) * saturate(tangent_and_bevel.w / blur);
  float in_sight = 1.0;
#if CUT
  // A wall is seen if the floor in front of it is.
  vec2 sights = sight_at(position + normal * 0.4);
  in_sight = normal.y > 0.5 && position.y > sight_area.w ? sights.y : sights.x;
  // What glows, such as acid, still smoulders in the dark.
  in_sight = max(in_sight, min(colour_and_glow.a, 1.0) * 0.22);
#endif

  Surface surface = Surface(position, normal, normal, colour_and_glow.rgb, accent_and_shine.a, colour_and_glow.a, 0.0,
                            shelter_at(position + normal * volume_cell_metres, normal), in_sight);
#if CUT
  // Part of a pixel is spared, so that no crack opens between a wall and its cap.
  bool cut_off = position.y > cut_height + 0.002 + 0.7 * fwidth(position.y);
  // A cap is inside its solid, where no light reaches.
  if (normal.y > 0.99 && position.y > cut_height - 0.002) {
    surface.shelter = vec2(1.0, 0.0);
    // In the dark, caps are the floor plan.
    surface.in_sight = max(in_sight, 0.26);
  }
#endif
#if !SEE_THROUGH
  // Broad stains, much larger than a tile, hide its repeats.
#if RELIEF
  vec2 stain = textureLod(noise, (position.xz + position.y * vec2(0.7, 0.4)) / 130.0, 0.0).rg - 0.5;
#else
  // A software driver pays far more for a sample than for sums.
  vec2 waves = abs(fract(position.xz / 41.0 + position.zx / vec2(97.0, -113.0)) - 0.5) - 0.25;
  vec2 stain = vec2(waves.x + waves.y, waves.x - waves.y) * 0.5;
#endif
  float wild = step(accent_and_shine.a, 0.001);
  surface.albedo = mix(surface.albedo, accent_and_shine.rgb, saturate(mark.r + wild * stain.x * 1.3));
  surface.albedo *= mark.g * 2.0 * (1.0 + stain.y * 0.22) * (1.0 + bevel * 0.22);
#endif
#if RELIEF
  vec3 tangent = tangent_and_bevel.xyz;
  vec2 slope = mark.ba * 2.0 - 1.0;
  // The way to the nearest edge, from how the distance to it changes across the screen.
  vec3 inward = dFdx(edge) * cross(dFdy(position), normal) + dFdy(edge) * cross(normal, dFdx(position));
  inward /= length(inward) + 1e-12;
  surface.normal = normalize(normal - tangent * slope.x - cross(normal, tangent) * slope.y - inward * bevel * 0.8);
#endif
#if CUT
  if (cut_off) discard;
#endif
  pixel = shaded(surface);
#if SEE_THROUGH
  float opacity = max(mark.r, bevel);
  if (int(normal_and_pattern.w) == GLASS) {
    vec3 ray = normalize(position - eye);
    float mirror = (0.4 + 0.6 * pow(1.0 - abs(dot(ray, normal)), 3.0)) * surface.shelter.x;
    pixel.rgb = mix(pixel.rgb, seen(sky_colour(reflect(ray, normal)), position, in_sight), mirror);
    opacity = mix(opacity, 0.8, mirror * 0.6);
  }
  pixel = vec4(pixel.rgb, 1.0) * opacity;
#endif
}
)";

/// Bars and gratings cast the shadow of their pattern, and glass none.
inline constexpr std::string_view holed_shadow_fragment = R"(
uniform mediump sampler2DArray patterns;
in vec3 position;
in vec2 uv;
flat in vec4 normal_and_pattern;
void main() {
  if (texture(patterns, vec3(uv, normal_and_pattern.w), -1.5).r < 0.45 || position.y > cut_height + 0.002) discard;
}
)";

inline constexpr std::string_view shadow_fragment = "void main() {}\n";

inline constexpr std::string_view cut_shadow_fragment = R"(
in vec3 position;
void main() {
  if (position.y > cut_height + 0.002) discard;
}
)";

inline constexpr std::string_view model_vertex = R"(
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec3 in_colour;
layout(location = 3) in vec3 in_finish;  // Glow, shine, tinted.
layout(location = 4) in vec3 in_x;
layout(location = 5) in vec3 in_y;
layout(location = 6) in vec3 in_z;
layout(location = 7) in vec4 in_origin_and_glow;
layout(location = 8) in vec4 in_tint;
layout(location = 9) in float in_wash;
uniform mat4 lens;
out vec3 position;
flat out vec4 normal_and_shine;
flat out vec4 colour_and_glow;

void main() {
  position = mat3(in_x, in_y, in_z) * in_position + in_origin_and_glow.xyz;
  // The cofactors keep normals upright under an uneven scale.
  vec3 normal = mat3(cross(in_y, in_z), cross(in_z, in_x), cross(in_x, in_y)) * in_normal;
  normal_and_shine = vec4(normalize(normal), in_finish.y);
  colour_and_glow = vec4(linear(mix(in_colour * mix(vec3(1.0), in_tint.rgb, in_finish.z), in_tint.rgb, in_wash)),
                         in_finish.x * BRIGHTEST_GLOW + in_origin_and_glow.w);
#ifdef GHOST
  colour_and_glow = in_tint;
#endif
  gl_Position = lens * vec4(position, 1.0);
}
)";

inline constexpr std::string_view model_fragment = R"(
in vec3 position;
flat in vec4 normal_and_shine;
flat in vec4 colour_and_glow;
out vec4 pixel;

void main() {
  vec3 normal = normal_and_shine.xyz;
  // Read as a floor would, from a little above: a thing that lies on a roof is out of doors.
  vec2 shelter = shelter_at(position + vec3(0.0, 0.7, 0.0), vec3(0.0, 1.0, 0.0));
  // What matters to play stands out from the scenery, even in a dark room.
  shelter.y = max(shelter.y, 0.4);
  pixel = shaded(Surface(position, normal, normal, colour_and_glow.rgb, normal_and_shine.w, colour_and_glow.a, 0.12, shelter,
                         max(sight_at(position).y, 0.45)));
}
)";

/// Brighter where it turns away from the eye, with bands that drift up. Premultiplied.
inline constexpr std::string_view ghost_fragment = R"(
in vec3 position;
flat in vec4 normal_and_shine;
flat in vec4 colour_and_glow;
out vec4 pixel;

void main() {
  float edge = 1.0 - abs(dot(normal_and_shine.xyz, normalize(position - eye)));
  float phase = position.y * 50.0 - seconds * 6.0;
  float bands = 1.0 + 0.3 * sin(phase) * saturate(1.0 - fwidth(phase) / 2.0);
  float cover = saturate(colour_and_glow.a * (0.5 + edge * edge) * bands);
  pixel = vec4(colour_and_glow.rgb * (1.0 + 0.25 * normal_and_shine.y), 0.7) * cover;
}
)";

}  // namespace shackle::render::shaders
