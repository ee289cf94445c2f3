#pragma once

#include <string_view>

namespace shackle::render::shaders {

inline constexpr std::string_view sky_fragment = R"(
in vec2 uv;
out vec4 pixel;

// A blurred level of the noise gives round shapes, and hides the steps between its bytes.
float cloud_depth(vec2 place) {
  float billows = textureLod(noise, place * 1.7 + seconds * 0.0006, 0.0).g;
  return textureLod(noise, place, 1.0).r + (billows - 0.5) * 0.24 - (0.8 - cloud_cover * 0.5);
}

void main() {
  vec2 slant = (uv * 2.0 - 1.0) * vec2(half_width, half_height);
  vec3 ray = normalize(eye_forward + eye_right * slant.x + eye_up * slant.y);
  float sunward = saturate(dot(ray, to_sun));
  float disc = smoothstep(0.99925, 0.9995, sunward);
  float above = smoothstep(0.0, 0.16, ray.y);
  vec3 colour = sky_colour(ray) + sun * (pow(sunward, 40.0) * 0.25 + pow(sunward, 600.0) * 0.5 + disc * 8.0) * above;

  vec2 place = ray.xz / (abs(ray.y) + 0.22) * 0.24 + seconds * vec2(0.0012, 0.0005);
  float depth = cloud_depth(place);
  // The side towards the zenith is a cloud's top, as seen from below; the far side is its shaded base.
#if RELIEF
  float thicker = cloud_depth(place + (to_sun.xz * 0.6 - ray.xz) * 0.018);
#else
  float thicker = depth * 0.8;
#endif
  float lit = 1.0 - smoothstep(-0.02, 0.22, thicker);
  vec3 puff = mix(mix(cloud, zenith, 0.42) * vec3(1.0, 0.98, 1.12), cloud * (1.25 + sunward * sunward * 0.6), lit);
  puff = mix(haze_colour(ray), puff, saturate(0.35 + ray.y * 3.0));
  float cover = smoothstep(0.0, 0.05, depth) * smoothstep(0.01, 0.12, ray.y) * 0.95;
  pixel = vec4(tone_mapped(mix(colour, puff, cover)), 0.5 + 0.5 * disc * (1.0 - cover));
}
)";

/// A fan of four triangles around the camera, out past the far plane.
inline constexpr std::string_view sea_vertex = R"(
uniform float sea_level;
out vec3 position;
void main() {
  float angle = float(gl_VertexID) * -1.5707963;
  vec2 offset = gl_VertexID == 0 ? vec2(0.0) : vec2(cos(angle), sin(angle)) * far_metres * 1.5;
  position = vec3(eye.x + offset.x, sea_level, eye.z + offset.y);
  gl_Position = world_to_clip * vec4(position, 1.0);
}
)";

inline constexpr std::string_view sea_fragment = R"(
uniform sampler2D shore;
uniform vec4 shore_area;  // Its corner, its side, and the distance that a full texel stands for.
uniform vec3 deep_water;
uniform vec3 shallow_water;
in vec3 position;
out vec4 pixel;

void main() {
  vec3 ray = normalize(position - eye);
  vec4 swell = texture(noise, position.xz / vec2(120.0, 75.0) + seconds * vec2(0.004, 0.006)) - 0.5;
  vec4 chop = texture(noise, position.xz / vec2(17.0, 26.0) - seconds * vec2(0.016, 0.009) + swell.ra * 0.08) - 0.5;
  vec3 normal = normalize(vec3(0.0, 1.0, 0.0) + vec3(swell.g + chop.r, 0.0, swell.b + chop.a) * 0.3);

  float root = textureLod(shore, (position.xz - shore_area.xy) / shore_area.z, 0.0).r;
  float metres = root * root * shore_area.w;
  vec3 albedo = mix(shallow_water, deep_water, smoothstep(0.05, 1.0, root + swell.r * 0.3 * root * (1.0 - root)));
  albedo *= 1.0 + swell.g * 0.22 + chop.r * 0.14;
  float breaker = sin(metres * 1.1 + seconds * 1.1 + swell.r * 9.0) * 0.5 + 0.5;
  float surf = breaker * breaker * saturate(1.0 - metres / 10.0) * 0.65 + saturate(1.0 - metres / 1.5) * 0.7 + chop.g * 0.5 + chop.b * 0.45;
  float foam = smoothstep(0.56, 0.64, surf);
  albedo = mix(albedo, vec3(0.8), foam * 0.85);

  float sunny = far_sunlight(position);
  vec3 colour = albedo * (sky_light + sun * sqrt(to_sun.y) * mix(0.3, 1.0, sunny));
  vec3 mirrored = reflect(ray, normal);
  float grazing = pow(1.0 - saturate(-dot(ray, normal)), 5.0);
  colour = mix(colour, sky_colour(vec3(mirrored.x, abs(mirrored.y) + 0.1, mirrored.z)), (0.02 + 0.4 * grazing) * (1.0 - foam));
  float sunward = saturate(dot(mirrored, to_sun));
  float glitter = smoothstep(0.992, 0.998, sunward) * sunny;
  colour += sun * (glitter * 1.1 + pow(sunward, 24.0) * 0.12 * sunny);
  pixel = vec4(seen(colour, position, sight_at(position).x), 0.5 + glitter * 0.1);
}
)";

}  // namespace shackle::render::shaders
