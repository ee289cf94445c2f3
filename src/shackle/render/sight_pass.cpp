#include "shackle/render/sight_pass.hpp"

#include "shackle/render/ease.hpp"

namespace shackle::render {
namespace {

/// How far past the sight the tops of walls are lit. It has to span a wall, and little more.
constexpr float wall_top_metres = 0.9F;

}  // namespace

SightPass::SightPass() {
  array_.attach(buffer_, sizeof(Wedge),
                {{0, 4, GL_FLOAT, offsetof(Wedge, from)}, {1, 2, GL_FLOAT, offsetof(Wedge, eye)}},
                gl::Advance::per_instance);
  glBindVertexArray(0);
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void SightPass::place(const Darkness& darkness, FrameUniforms& frame) {
  const float side = 2 * darkness.area.radius;
  const float texel = side / pixels;
  const Vec2 corner = glm::round((darkness.area.centre - darkness.area.radius) / texel) * texel;
  frame.sight_area = {corner, 1 / side, darkness.eye_height};
}

void SightPass::draw(Programs& programs, const Darkness& darkness, const FrameUniforms& frame) {
  glViewport(0, 0, pixels, pixels);
  draw_polygons(programs, darkness);

  const Vec4 area = frame.sight_area;
  const bool follows_on = drawn_seconds_ && *drawn_seconds_ < darkness.seconds && drawn_area_.z == area.z;
  next_map_.framebuffer.bind();
  sharp_.texture.bind(unit_of(Sampler::picture));
  bind();
  const gl::Program& program = programs.use(Shader::sight_blend);
  program.set("share", follows_on
                           ? ease_share(darkness.rate, static_cast<float>(darkness.seconds - *drawn_seconds_))
                           : 1.0F);
  program.set("moved", Vec2{area - drawn_area_} * area.z);
  programs.fill_viewport();
  std::swap(map_, next_map_);
  drawn_area_ = area;
  drawn_seconds_ = darkness.seconds;
}

void SightPass::draw_polygons(Programs& programs, const Darkness& darkness) {
  wedges_.clear();
  for (const auto& [eye, corners] : darkness.sights) {
    for (std::size_t index = 0; index < corners.size(); ++index)
      wedges_.push_back({corners[index], corners[(index + 1) % corners.size()], eye});
  }
  buffer_.upload(wedges_, GL_STREAM_DRAW);

  sharp_.framebuffer.bind();
  const Vec4 black{0};
  glClearBufferfv(GL_COLOR, 0, &black.x);
  glEnable(GL_BLEND);
  glBlendEquation(GL_MAX);
  const gl::Program& program = programs.use(Shader::sight);
  program.set("range", darkness.range);
  program.set("reach", 0.0F);
  programs.draw_made_up(GL_TRIANGLE_STRIP, 3, array_, wedges_.size());
  program.set("reach", wall_top_metres);
  programs.draw_made_up(GL_TRIANGLE_STRIP, 4, array_, wedges_.size());
  glBlendEquation(GL_FUNC_ADD);
  glDisable(GL_BLEND);
}

}  // namespace shackle::render
