#include "shackle/render/effect_pass.hpp"

#include <algorithm>

#include "shackle/render/channels.hpp"

namespace shackle::render {
namespace {

constexpr int wall_sides = 256;
/// The height in the world at which gas has thinned to nothing.
constexpr float gas_top_metres = 45;
/// No screen shows the floor further from its middle than this many times the camera's distance.
constexpr float widest_view_share = 1.5F;

/// From above, an upright wall would be a line, or would hide the floor. What is outside it is shown instead.
void draw_outside(Programs& programs, const Wall& wall, const Scene& scene) {
  const Vec3 middle = scene.cutaway->middle;
  const float shown = glm::distance(scene.camera.position, middle) * widest_view_share;
  if (glm::distance(map_point(middle), wall.circle.centre) + shown < wall.circle.radius) return;
  const gl::Program& program = programs.use(Shader::gas);
  program.set("circle", Vec3{wall.circle.centre, wall.circle.radius});
  program.set("colour", Vec4{channels_of(wall.colour), static_cast<float>(wall.colour.alpha) / 255});
  program.set("floor_height", middle.y);
  glDisable(GL_DEPTH_TEST);
  programs.fill_viewport();
  glEnable(GL_DEPTH_TEST);
}

void draw_wall(Programs& programs, const Wall& wall, bool gas) {
  const gl::Program& program = programs.use(Shader::wall);
  program.set("billowing", gas ? 1.0F : 0.0F);
  program.set("circle", Vec3{wall.circle.centre, wall.circle.radius});
  program.set("heights", Vec2{wall.bottom, gas ? std::min(wall.top, gas_top_metres) : wall.top});
  program.set("colour", Vec4{channels_of(wall.colour), static_cast<float>(wall.colour.alpha) / 255});
  program.set("sides", wall_sides);
  programs.draw_made_up(GL_TRIANGLE_STRIP, 2 * (wall_sides + 1));
}

}  // namespace

EffectPass::EffectPass() {
  mark_array_.attach(mark_buffer_, sizeof(Mark),
                     {{0, 4, GL_FLOAT, offsetof(Mark, position)},
                      {1, 4, GL_UNSIGNED_BYTE, offsetof(Mark, colour), true},
                      {2, 1, GL_FLOAT, offsetof(Mark, yaw)},
                      {3, 1, GL_UNSIGNED_BYTE, offsetof(Mark, emblem)},
                      {4, 1, GL_FLOAT, offsetof(Mark, slope)},
                      {5, 4, GL_UNSIGNED_SHORT, offsetof(Mark, cut)},
                      {6, 4, GL_UNSIGNED_SHORT, offsetof(Mark, cut) + 8},
                      {7, 4, GL_UNSIGNED_SHORT, offsetof(Mark, cut) + 16},
                      {8, 4, GL_UNSIGNED_SHORT, offsetof(Mark, cut) + 24}},
                     gl::Advance::per_instance);
  sprite_array_.attach(sprite_buffer_, sizeof(Sprite),
                       {{0, 4, GL_FLOAT, offsetof(Sprite, position)},
                        {1, 4, GL_UNSIGNED_BYTE, offsetof(Sprite, colour), true},
                        {2, 2, GL_FLOAT, offsetof(Sprite, spin)}},
                       gl::Advance::per_instance);
  streak_array_.attach(streak_buffer_, sizeof(Streak),
                       {{0, 3, GL_FLOAT, offsetof(Streak, tail)},
                        {1, 3, GL_FLOAT, offsetof(Streak, head)},
                        {2, 1, GL_FLOAT, offsetof(Streak, width)},
                        {3, 4, GL_UNSIGNED_BYTE, offsetof(Streak, colour), true}},
                       gl::Advance::per_instance);
  glBindVertexArray(0);
}

void EffectPass::draw_marks(Programs& programs, const Scene& scene) const {
  if (scene.marks.empty()) return;
  mark_buffer_.upload(scene.marks, GL_STREAM_DRAW);
  const gl::Program& program = programs.use(Shader::mark);
  for (const bool behind : {true, false}) {
    glDepthFunc(behind ? GL_GREATER : GL_LEQUAL);
    program.set("behind", behind ? 1.0F : 0.0F);
    programs.draw_made_up(GL_TRIANGLE_STRIP, 4, mark_array_, scene.marks.size());
  }
}

void EffectPass::draw_blots(Programs& programs, const Scene& scene) const {
  if (scene.blots.empty()) return;
  mark_buffer_.upload(scene.blots, GL_STREAM_DRAW);
  programs.use(Shader::mark).set("behind", 0.0F);
  programs.draw_made_up(GL_TRIANGLE_STRIP, 4, mark_array_, scene.blots.size());
}

void EffectPass::draw(Programs& programs, const Scene& scene, const Palette& palette) {
  for (std::size_t index = 0; index < scene.walls.size(); ++index) {
    Wall wall = scene.walls[index];
    const bool gas = index == 0 && palette.gas;
    if (gas) wall.colour = *palette.gas;
    if (index == 0 && scene.cutaway) {
      draw_outside(programs, wall, scene);
    } else {
      draw_wall(programs, wall, gas);
    }
  }
  draw_marks(programs, scene);

  sprites_.clear();
  for (const Particle& particle : scene.particles) {
    const auto blend = static_cast<float>(particle.blend);
    sprites_.push_back({particle.position, particle.radius, particle.colour, particle.spin, blend});
  }
  std::ranges::sort(sprites_, std::greater{}, [&](const Sprite& sprite) {
    return length_squared(sprite.position - scene.camera.position);
  });
  sprite_buffer_.upload(sprites_, GL_STREAM_DRAW);
  programs.use(Shader::particle);
  programs.draw_made_up(GL_TRIANGLE_STRIP, 4, sprite_array_, sprites_.size());

  streak_buffer_.upload(scene.streaks, GL_STREAM_DRAW);
  programs.use(Shader::streak);
  programs.draw_made_up(GL_TRIANGLE_STRIP, 4, streak_array_, scene.streaks.size());
}

}  // namespace shackle::render
