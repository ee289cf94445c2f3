#pragma once

#include <string_view>

// What a game in the sky needs: placed shapes of a kit, and a backdrop with no ground.

namespace shackle::render::shaders {

inline constexpr std::string_view kit_vertex = R"(
layout(location = 0) in vec3 in_position;
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec4 in_edges;
layout(location = 3) in vec3 in_normal;
layout(location = 5) in vec4 in_colour;
layout(location = 6) in vec4 in_accent;
layout(location = 7) in vec4 in_details;  // Pattern, door, trim, bevel.
uniform mat4 lens;
uniform mat4 placement;
uniform vec4 tint_and_glow;
out vec3 position;
out vec2 uv;
out vec4 edges;
flat out vec4 normal_and_pattern;
flat out vec4 colour_and_glow;
flat out vec4 accent_and_bevel;

void main() {
  position = (placement * vec4(in_position, 1.0)).xyz;
  uv = in_uv;
  edges = in_edges;
  bool grey = distance(in_colour.rgb, in_colour.gbr) < 0.01;
  vec3 tint = grey ? tint_and_glow.rgb : vec3(1.0);
  normal_and_pattern = vec4(normalize(mat3(placement) * in_normal), in_details.x);
  colour_and_glow = vec4(linear(in_colour.rgb) * tint, in_colour.a * BRIGHTEST_GLOW + tint_and_glow.a);
  // A toy's edges are rounder than a building's.
  accent_and_bevel = vec4(linear(in_accent.rgb) * tint, in_details.w / 500.0);
  gl_Position = lens * vec4(position, 1.0);
  gl_Position.z -= in_details.z * 5e-7 * gl_Position.w;
}
)";

/// Tiles and hazard stripes are a toy's: broad, clean, and worked out here so that they stay sharp at a
/// slant.
inline constexpr std::string_view kit_fragment = R"(
uniform mediump sampler2DArray patterns;
in vec3 position;
in vec2 uv;
in vec4 edges;
flat in vec4 normal_and_pattern;
flat in vec4 colour_and_glow;
flat in vec4 accent_and_bevel;
out vec4 pixel;

// From -1 to 1 and back once in each unit, fading to 0 where that is too fine to see.
vec2 square_wave(vec2 place) {
  vec2 blur = fwidth(place) + 1e-5;
  return clamp((abs(fract(place - 0.25) - 0.5) - 0.25) * 2.0 / blur, -1.0, 1.0) * clamp(1.5 - blur * 3.0, 0.0, 1.0);
}

void main() {
  vec3 normal = normal_and_pattern.xyz;
  int pattern = int(normal_and_pattern.w);
  vec2 mark = texture(patterns, vec3(uv, normal_and_pattern.w)).rg * vec2(1.0, 2.0);
  vec2 checks = square_wave(uv);
  float stripes = square_wave(vec2(uv.x + uv.y) * 2.0).x;
  if (pattern == TILES) mark = vec2(0.5 + 0.5 * checks.x * checks.y, 1.0);
  if (pattern == HAZARD) mark = vec2(0.5 + 0.5 * stripes, 1.0);
  float edge = min(min(edges.x, edges.y), min(edges.z, edges.w));
  float blur = fwidth(edge) + 1e-5;
  float bevel = saturate((accent_and_bevel.w - edge) / blur + 0.5) * saturate(accent_and_bevel.w / blur);
  vec3 albedo = mix(colour_and_glow.rgb, accent_and_bevel.rgb, mark.x) * mark.y;
  pixel = shaded(Surface(position, normal, normal, mix(albedo, vec3(1.0), bevel * 0.25), 0.2, colour_and_glow.a, 0.0,
                         vec2(1.0, 0.0), 1.0));
}
)";

inline constexpr std::string_view sky_aloft_fragment = R"(
in vec2 uv;
out vec4 pixel;

float scatter(vec2 cell) { return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453); }

// Every scale divides `Aloft::period_metres`.
vec3 cloud_sea(vec3 ray) {
  float metres = aloft.z / max(-ray.y, 0.01);
  vec2 place = (eye.xz + aloft.xy + ray.xz * metres) / 400.0 + seconds * vec2(0.002, 0.001);
  vec2 sunward = normalize(to_sun.xz + 1e-4) * 0.012;
  vec4 here = textureLod(noise, place, 1.0);
  vec4 beside = textureLod(noise, place + sunward, 1.0);
  float height = here.r * 0.65 + here.g * 0.35;
  float facing = height - beside.r * 0.65 - beside.g * 0.35;
  float soft = 0.006 + metres * 0.00008;
  float tiers = smoothstep(-soft, soft, height - 0.42) + smoothstep(-soft, soft, height - 0.5) +
                smoothstep(-soft, soft, height - 0.58);
  vec3 colour = mix(cloud_shade.rgb, cloud * 1.3, saturate(tiers * 0.2 + (height - 0.35) * 1.1 + facing * 2.5));
  return mix(haze_colour(ray), colour, cloud_sea_share(ray));
}

// How far above a ray the top of a row of round clouds is, with so many to the full circle.
float cloud_bank(float turn, float count, float rise) {
  float place = turn * count;
  float top = -1.0;
  for (int side = 0; side < 2; ++side) {
    float cell = floor(place) + float(side);
    float size = scatter(vec2(mod(cell, count), count));
    float radius = 0.55 + 0.4 * size;
    float off = place - cell;
    top = max(top, sqrt(max(radius * radius - off * off, 0.0)) * (0.5 + size * size * 0.6));
  }
  return top * 5.0 / count - rise;
}

vec3 night(vec3 ray, float turn) {
  vec2 place = vec2(turn * 260.0, ray.y * 42.0);
  float luck = scatter(floor(place));
  float star = smoothstep(0.05 + pixel_angle * 25.0, 0.0, length(fract(place) - 0.2 - 0.6 * fract(luck * vec2(17.0, 91.0))));
  vec3 light = vec3(star * step(0.7, luck) * aloft.w * (1.1 + 0.5 * sin(seconds * 2.0 + luck * 90.0)));
  float hem = 0.13 + 0.05 * sin(turn * 31.416 + seconds * 0.12) + 0.025 * sin(turn * 81.681 - seconds * 0.2);
  float rise = (ray.y - hem) * 5.0;
  float folds = textureLod(noise, vec2(turn * 7.0 + rise * 0.02, seconds * 0.006), 0.0).g;
  float curtain = smoothstep(-0.12, 0.03, rise) * exp(-max(rise, 0.0) * 2.4) * (0.15 + folds * folds * 2.6);
  return light * smoothstep(0.03, 0.15, ray.y) + mix(aurora.rgb, aurora.grg * 0.8, saturate(rise)) * curtain;
}

void main() {
  vec2 slant = (uv * 2.0 - 1.0) * vec2(half_width, half_height);
  vec3 ray = normalize(eye_forward + eye_right * slant.x + eye_up * slant.y);
  vec3 colour;
  float disc = 0.0;
  if (ray.y < 0.0) {
    colour = cloud_sea(ray);
  } else {
    float turn = atan(ray.x, -ray.z) / 6.2831853 + 0.5;
    float sunward = saturate(dot(ray, to_sun));
    disc = smoothstep(0.9978, 0.9981, sunward);
    colour = sky_colour(ray) + sun * (pow(sunward, 60.0) * 0.35 * saturate(ray.y * 12.0) + disc * 2.5);
    if (aloft.w + aurora.a > 0.0) colour += night(ray, turn);
    // The banks heap up in places, and part in others.
    float swell = 0.022 * (sin(turn * 43.982) + sin(turn * 106.814 + 1.0)) - 0.004;
    for (int row = 0; row < 2; ++row) {
      float cover = saturate(cloud_bank(turn + seconds * 0.0003, row == 0 ? 67.0 : 131.0, ray.y - swell * (row == 0 ? 1.0 : 0.4)) / pixel_angle);
      vec3 puff = mix(haze_colour(ray), cloud * 1.5, saturate(ray.y * (row == 0 ? 9.0 : 22.0)));
      colour = mix(colour, puff, cover * (row == 0 ? 0.7 : 0.9));
      disc *= 1.0 - cover;
    }
  }
  pixel = vec4(tone_mapped(colour), 0.5 + 0.3 * disc);
}
)";

}  // namespace shackle::render::shaders
