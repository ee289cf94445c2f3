#pragma once

#include <string_view>

// These all write premultiplied colour: with an alpha of 0 they only add light.

namespace shackle::render::shaders {

inline constexpr std::string_view particle_vertex = R"(
layout(location = 0) in vec4 in_place;  // Position and radius.
layout(location = 1) in vec4 in_colour;
layout(location = 2) in vec2 in_style;  // Spin, and its `Blend`.
out vec2 corner;
out vec2 lump;
flat out vec4 colour;
flat out vec2 softness_and_sunward;

void main() {
  corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  float turn = radians(in_style.x);
  lump = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * corner * 0.13 + in_colour.r * 3.0;
  vec3 centre = in_place.xyz;
  float metres = distance(centre, eye) + 1e-3;
  vec3 position = centre + (eye_right * corner.x + eye_up * corner.y) * in_place.w;
  // Nearer and smaller looks the same, but cuts less of a line into the ground.
  gl_Position = world_to_clip * vec4(mix(position, eye, min(in_place.w * 0.6 / metres, 0.5)), 1.0);

  vec2 shelter = shelter_at(centre, vec3(0.0, 1.0, 0.0));
  vec3 light = ambient(centre, shelter, vec3(0.0, 0.6, 0.0)) + sun * 0.6 * mix(shelter.x * 0.4, 1.0, far_sunlight(centre));
  colour = in_style.y > 0.5 ? vec4(in_colour.rgb, in_colour.a * (1.0 - haze_at(centre)))
                            : vec4(seen(linear(in_colour.rgb) * light, centre, max(sight_at(centre).y, 0.6)), in_colour.a);
  softness_and_sunward = vec2(1.0 - in_style.y, dot(eye_right, to_sun));
}
)";

inline constexpr std::string_view particle_fragment = R"(
uniform sampler2D noise;
in vec2 corner;
in vec2 lump;
flat in vec4 colour;
flat in vec2 softness_and_sunward;
out vec4 pixel;

void main() {
  float inside = saturate(1.0 - length(corner));
  float lumps = textureLod(noise, lump, 0.0).r;
  float cover = smoothstep(0.0, 0.4, inside - lumps * 0.3) * colour.a;
  float shade = 0.9 + corner.y * 0.1 + corner.x * softness_and_sunward.y * 0.08 + lumps * 0.12;
  vec3 light = (colour.rgb * inside * 1.7 + inside * inside * inside * 0.9) * inside * colour.a;
  pixel = mix(vec4(light, 0.0), vec4(colour.rgb * shade, 1.0) * cover, saturate(softness_and_sunward.x));
  if (softness_and_sunward.x < -0.5) {
    float edge = dot(corner, corner);
    float rim = 0.1 + 0.25 * edge + 0.65 * edge * edge * edge * edge;
    vec2 from_glint = corner - vec2(-0.42, 0.56);
    float glint = smoothstep(0.2, 0.12, length(from_glint + 0.5 * dot(from_glint, vec2(-0.6, 0.8)) * vec2(-0.6, 0.8)));
    pixel = (vec4(colour.rgb, 0.85) * rim + vec4(0.7) * glint) * colour.a * saturate(inside / (fwidth(corner.x) * 1.5 + 1e-5));
  }
}
)";

inline constexpr std::string_view streak_vertex = R"(
layout(location = 0) in vec3 in_tail;
layout(location = 1) in vec3 in_head;
layout(location = 2) in float in_width;
layout(location = 3) in vec4 in_colour;
out vec2 place;
out vec4 colour;

void main() {
  place = vec2(gl_VertexID >> 1, (gl_VertexID & 1) * 2 - 1);
  vec3 position = mix(in_tail, in_head, place.x);
  vec3 side = cross(in_head - in_tail, position - eye);
  float width = max(in_width, distance(position, eye) * pixel_angle * 1.5);
  colour = vec4(in_colour.rgb, in_colour.a * mix(0.5, 1.0, in_width / width));
  gl_Position = world_to_clip * vec4(position + side / (length(side) + 1e-9) * width * place.y, 1.0);
}
)";

inline constexpr std::string_view streak_fragment = R"(
in vec2 place;
in vec4 colour;
out vec4 pixel;

void main() {
  float core = saturate(1.0 - abs(place.y));
  pixel = vec4(colour.rgb * 1.3 + core * core * 0.4, 0.5) * core * colour.a * saturate(place.x);
}
)";

inline constexpr std::string_view line_vertex = R"(
layout(location = 0) in vec3 in_from;
layout(location = 1) in vec3 in_to;
layout(location = 2) in vec4 in_colour;
layout(location = 3) in float in_width;
uniform float opacity;
flat out vec4 colour;

void main() {
  vec3 position = gl_VertexID < 2 ? in_from : in_to;
  vec3 side = cross(in_to - in_from, position - eye);
  // Depth, unlike distance, is linear along the line: its width holds even if one end is behind the eye.
  float reach = dot(position - eye, eye_forward) * max(in_width * half_height / 1000.0, pixel_angle * 0.5);
  position += side / (length(side) + 1e-9) * reach * float((gl_VertexID & 1) * 2 - 1);
  colour = vec4(in_colour.rgb, 1.0) * in_colour.a * opacity;
  // A little nearer looks the same, and wins against the surface that the line lies on.
  gl_Position = world_to_clip * vec4(mix(position, eye, 0.015), 1.0);
}
)";

inline constexpr std::string_view line_fragment = R"(
flat in vec4 colour;
out vec4 pixel;

void main() { pixel = colour; }
)";

inline constexpr std::string_view wall_vertex = R"(
uniform vec3 circle;
uniform vec2 heights;
uniform int sides;
out vec3 position;
out vec2 place;  // Turns around, and the fraction of the way up.

void main() {
  place = vec2(float(gl_VertexID >> 1) / float(sides), gl_VertexID & 1);
  vec2 point = circle.xy + vec2(cos(place.x * 6.2831853), sin(place.x * 6.2831853)) * circle.z;
  position = vec3(point.x, mix(heights.x, heights.y, place.y), point.y);
  gl_Position = world_to_clip * vec4(position, 1.0);
}
)";

inline constexpr std::string_view wall_fragment = R"(
uniform sampler2D noise;
uniform vec3 circle;
uniform vec4 colour;
uniform float billowing;
in vec3 position;
in vec2 place;
out vec4 pixel;

// Thin lines where `value` is whole, which fade before they are too close to tell apart.
float lines(float value) {
  float blur = fwidth(value);
  return saturate((0.012 - abs(fract(value + 0.5) - 0.5)) / blur + 0.7) * saturate(1.0 - blur * 9.0);
}

void main() {
  // A whole number of cells around leaves no seam; doubling keeps them still as the circle shrinks.
  float around = place.x * exp2(ceil(log2(circle.z * 2.0 + 8.0)));
  float rise = position.y / 3.0 - seconds * 0.25;
  float curtain = texture(noise, vec2(place.x * 9.0, position.y / 900.0 - seconds * 0.012)).r;
  float mesh = max(lines(around + rise), lines(around - rise));
  float close = exp(-distance(position, eye) / 30.0);
  float fade = 1.0 - saturate(place.y);
  float strength = colour.a * fade * fade;
  float cover = (0.14 + curtain * 0.34) * strength;
  pixel = vec4(colour.rgb * cover * 1.15 + (colour.rgb + 0.25) * mesh * (0.08 + close * 0.45) * strength, cover);
  if (billowing > 0.0) {
    vec2 spot = vec2(around / 64.0 * 3.0, position.y / 22.0);
    float swirl = texture(noise, spot + seconds * vec2(0.008, -0.012)).a;
    float billow = smoothstep(0.25, 0.8, texture(noise, spot * 2.0 + swirl * 0.4 - seconds * vec2(0.01, 0.03)).r);
    pixel = vec4(colour.rgb * (0.45 + billow * 0.4), 1.0) * saturate(fade * 2.2 - 0.9 + billow * 0.8) * fade * (0.25 + billow * 0.5) * colour.a;
    // From in the gas, the clean air must look the cleaner.
    pixel *= mix(1.0, 0.25, saturate(distance(eye.xz, circle.xy) - circle.z + 0.5));
  }
}
)";

}  // namespace shackle::render::shaders
