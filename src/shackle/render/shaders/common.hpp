#pragma once

#include <string_view>

namespace shackle::render::shaders {

/// Before every shader. The block matches `FrameUniforms`.
inline constexpr std::string_view frame = R"(
layout(std140) uniform Frame {
  mat4 world_to_clip;
  mat4 world_to_near_shadow;
  mat4 world_to_far_shadow;
  vec3 eye; float seconds;
  vec3 eye_right; float half_width;
  vec3 eye_up; float half_height;
  vec3 eye_forward; float pixel_angle;
  vec3 to_sun; float haze_density;
  vec3 sun; float cloud_cover;
  vec3 sky_light; float near_shadow_texel_metres;
  vec3 ground_light; float far_shadow_texel_metres;
  vec3 indoor_light; float near_metres;
  vec3 zenith; float far_metres;
  vec3 horizon; float light_count;
  vec3 sunset; float volume_cell_metres;
  vec3 cloud; float wall_radius;
  vec3 volume_min; float wall_x;
  vec3 volume_metres; float wall_z;
  vec4 wall_colour;
  vec3 lamp_light; float lamp_tinting;
  vec3 unseen; float cut_height;
  vec4 sight_area;
  vec4 gas;
  vec4 aloft;
  vec4 cloud_shade;
  vec4 aurora;
  vec4 light_places[MAX_LIGHTS];
  vec4 light_colours[MAX_LIGHTS];
};

float saturate(float value) { return clamp(value, 0.0, 1.0); }
vec3 linear(vec3 colour) { return colour * colour; }
float luma(vec3 colour) { return dot(colour, vec3(0.3, 0.55, 0.15)); }
)";

/// One triangle that covers the viewport, at the far plane.
inline constexpr std::string_view whole_screen = R"(
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
  gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
}
)";

/// Light, air and tone mapping, for whatever is drawn in the world.
///
/// With BASIC it leaves out coloured lamps, gas, darkness and the sea of clouds, and with FAR point lights
/// too. A software driver pays for both sides of every branch.
///
/// Shaders write finished colours, so the picture needs only 8 bits and multisampling averages what the
/// player sees. Alpha tells the later passes what to do: from 0, all darkened in corners, through 0.5, left
/// alone, to 1, glowing.
inline constexpr std::string_view lighting = R"(
#ifndef BASIC
#define BASIC false
#endif
#ifndef FAR
#define FAR false
#endif
uniform sampler2DShadow near_shadow;
uniform sampler2DShadow far_shadow;
uniform mediump sampler3D light_volume;
uniform sampler2D noise;
uniform sampler2D lamp_tints;
uniform sampler2D sight;

float soft_shadow(sampler2DShadow map, vec3 place, int taps) {
  vec2 texel = 1.0 / vec2(textureSize(map, 0));
  float middle = float(taps - 1) / 2.0;
  float lit = 0.0;
  for (int y = 0; y < taps; ++y) {
    for (int x = 0; x < taps; ++x) lit += textureLod(map, place + vec3((vec2(x, y) - middle) * texel, 0.0), 0.0);
  }
  return lit / float(taps * taps);
}

float within(vec3 place) {
  vec3 from_centre = abs(place - 0.5);
  return saturate((0.5 - max(from_centre.x, max(from_centre.y, from_centre.z))) * 14.0);
}

float far_sunlight(vec3 position) {
  vec3 place = (world_to_far_shadow * vec4(position, 1.0)).xyz;
  bool outside = any(greaterThan(abs(place.xy - 0.5), vec2(0.5)));
  return outside ? 1.0 : soft_shadow(far_shadow, vec3(place.xy, min(place.z, 1.0)), min(SHADOW_TAPS, 2));
}

// Stepping off the surface by the filter's reach keeps it from shadowing itself.
float sunlight(vec3 position, vec3 normal) {
  float far = far_sunlight(position + normal * far_shadow_texel_metres * 1.4);
#if NEAR_SHADOW
  float reach = 0.7 + 0.55 * float(SHADOW_TAPS);
  vec3 near = (world_to_near_shadow * vec4(position + normal * near_shadow_texel_metres * reach, 1.0)).xyz;
  return mix(far, soft_shadow(near_shadow, near, SHADOW_TAPS), within(near));
#else
  return far;
#endif
}

// Daylight and lamplight, for a surface that faces `normal`.
vec2 shelter_at(vec3 position, vec3 normal) {
  vec4 cell = textureLod(light_volume, (position - volume_min) / volume_metres, 0.0);
  return vec2(dot(cell.rgb, normal * normal), cell.a);
}

// How well a place is seen, and how well the top of a wall there is.
vec2 sight_at(vec3 position) {
  if (BASIC || sight_area.z == 0.0) return vec2(1.0);
  vec2 place = (position.xz - sight_area.xy) * sight_area.z;
  vec2 from_centre = abs(place - 0.5);
  return textureLod(sight, place, 0.0).rg * saturate((0.5 - max(from_centre.x, from_centre.y)) * 40.0);
}

vec3 ambient(vec3 position, vec2 shelter, vec3 normal) {
  vec3 lamp = lamp_light;
  // Coloured lamps also fall off faster, into separate pools.
  if (!BASIC && lamp_tinting > 0.0) lamp *= textureLod(lamp_tints, (position.xz - volume_min.xz) / volume_metres.xz, 0.0).rgb * shelter.y;
  vec3 outdoors = mix(ground_light, sky_light, normal.y * 0.45 + 0.55);
  // Light with no direction would make the walls of a room run together.
  float facing = 0.9 + dot(normal, vec3(0.09, 0.1, 0.04)) + 0.1 * normal.z * normal.z;
  float lamplight = shelter.y * (1.25 + 0.4 * normal.y) * (1.0 - 0.7 * shelter.x);
  return facing * (mix(indoor_light * 0.7, outdoors, shelter.x) + lamp * lamplight);
}

vec3 point_lights(vec3 position, vec3 normal) {
  vec3 light = vec3(0.0);
  // A fixed count is unrolled. A light that is absent is black.
  for (int index = 0; index < (FAR ? 0 : RELIEF > 0 ? int(light_count) : FEW_LIGHTS); ++index) {
    vec3 to_light = light_places[index].xyz - position;
    float metres = length(to_light) + 1e-3;
    float fade = saturate(1.0 - metres / max(light_places[index].w, 1e-3));
    light += light_colours[index].rgb * fade * fade * saturate(dot(normal, to_light) / metres * 0.8 + 0.2);
  }
  return light;
}

vec3 haze_colour(vec3 ray) {
  float sunward = dot(ray, to_sun) * 0.5 + 0.5;
  return mix(horizon, sunset, sunward * sunward * sunward);
}

vec3 sky_colour(vec3 ray) {
  float low = 1.0 - saturate(ray.y);
  low *= low;
  return mix(zenith, haze_colour(ray), low * low * (0.4 + 0.6 * low));
}

// How much of a sea of clouds shows through the haze, along a ray that goes down.
float cloud_sea_share(vec3 ray) { return exp(-aloft.z / max(-ray.y, 1e-3) / 420.0); }

// What a far thing melts into: about what is behind it.
vec3 distant_colour(vec3 ray) {
  if (BASIC || aloft.z == 0.0) return haze_colour(ray);
  return mix(sky_colour(ray), mix(cloud_shade.rgb, cloud * 1.3, 0.55), cloud_sea_share(ray));
}

// Haze thins with height, so that the view from the air stays clear.
float haze_at(vec3 position) {
  float metres = distance(position, eye);
  float thinning = !BASIC && aloft.z > 0.0 ? 1.0 : 1.0 / (1.0 + max(eye.y + position.y, 0.0) / 110.0);
  return max(1.0 - exp(-metres * haze_density * thinning), smoothstep(0.3, 0.95, metres / far_metres));
}

// Keeps hues up to a shoulder, then rolls off towards white.
vec3 tone_mapped(vec3 colour) {
  const float shoulder = 0.62;
  float peak = max(max(colour.r, colour.g), max(colour.b, shoulder));
  float mapped = 1.0 - (1.0 - shoulder) * (1.0 - shoulder) / (peak + 1.0 - 2.0 * shoulder);
  float bleach = 1.0 - 1.0 / (1.0 + 0.1 * (peak - mapped));
  return sqrt(max(mix(colour * (mapped / peak), vec3(mapped), bleach), 0.0));
}

// The finished colour of something at a place in the world.
vec3 seen(vec3 colour, vec3 position, float in_sight) {
  // The dark keeps shapes, but little of their colour and none of their glare.
  vec3 dim = mix(vec3(luma(colour)), colour, 0.3);
  if (!BASIC) colour = mix(unseen * dim / (1.0 + 2.5 * dim), colour, in_sight * in_sight);
  float beyond = distance(position.xz, vec2(wall_x, wall_z)) - wall_radius;
  float outside = saturate(beyond) * wall_colour.a;
  float gassed = clamp(beyond + max(distance(eye.xz, vec2(wall_x, wall_z)) - wall_radius, 0.0) * 4.0, 0.0, distance(position, eye));
  if (!BASIC) colour = mix(colour, gas.rgb * 0.2, (1.0 - exp(-gassed * gas.a)) * wall_colour.a);
  colour = mix(colour, wall_colour.rgb * (luma(colour) * 1.1 + 0.03), outside * 0.2);
  return tone_mapped(mix(colour, distant_colour(normalize(position - eye)), haze_at(position)));
}

struct Surface {
  vec3 position;
  vec3 flat_normal;
  vec3 normal;
  vec3 albedo;
  float shine;
  float glow;
  float rim;
  vec2 shelter;
  float in_sight;
};

vec4 shaded(Surface surface) {
  vec3 normal = surface.normal;
  float sunny = sunlight(surface.position, surface.flat_normal) * saturate(dot(surface.flat_normal, to_sun) * 12.0);
  // The root lets a low sun light the ground without burning out the walls that face it.
  vec3 direct = sun * sunny * sqrt(saturate(dot(normal, to_sun)));
  vec3 around = ambient(surface.position, surface.shelter, normal);
  vec3 colour = surface.albedo * (direct + around + point_lights(surface.position, normal) + surface.glow);
#if RELIEF
  vec3 ray = normalize(surface.position - eye);
  float glint = pow(saturate(dot(normal, normalize(to_sun - ray))), 12.0 + 90.0 * surface.shine);
  float grazing = pow(1.0 - saturate(-dot(ray, normal)), 4.0);
  colour += direct * glint * surface.shine * 0.6;
  colour += around * grazing * (surface.shine * 0.35 + surface.rim);
#endif
#if CORNER_TAPS || BLOOM
  float cornered = mix(0.45, 1.0, luma(around) / luma(around + direct + 1e-4)) * (1.0 - haze_at(surface.position));
  float after = surface.glow > 0.05 ? 0.5 + 0.5 * saturate(surface.glow / 3.0) * surface.in_sight : 0.5 - 0.5 * cornered;
#else
  float after = 0.5;
#endif
  return vec4(seen(colour, surface.position, surface.in_sight), after);
}
)";

}  // namespace shackle::render::shaders
