#include "shackle/render/effect_pass.hpp"

#include <algorithm>

#include "shackle/render/channels.hpp"

namespace shackle::render {
namespace {

constexpr int wall_sides = 256;

void draw_wall(Programs& programs, const Wall& wall) {
  const gl::Program& program = programs.use(Shader::wall);
  program.set("circle", Vec3{wall.circle.centre, wall.circle.radius});
  program.set("heights", Vec2{wall.bottom, wall.top});
  program.set("colour", Vec4{channels_of(wall.colour), static_cast<float>(wall.colour.alpha) / 255});
  program.set("sides", wall_sides);
  programs.draw_made_up(GL_TRIANGLE_STRIP, 2 * (wall_sides + 1));
}

}  // namespace

EffectPass::EffectPass() {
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

void EffectPass::draw(Programs& programs, const Scene& scene) {
  for (const Wall& wall : scene.walls) draw_wall(programs, wall);

  sprites_.clear();
  for (const Particle& particle : scene.particles) {
    const float additive = particle.blend == Blend::additive ? 1 : 0;
    sprites_.push_back({particle.position, particle.radius, particle.colour, particle.spin, additive});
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
