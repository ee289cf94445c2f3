#include "shackle/render/line_pass.hpp"

namespace shackle::render {
namespace {

constexpr float hidden_line_opacity = 0.16F;

}  // namespace

LinePass::LinePass() {
  constexpr std::size_t style = offsetof(DebugLine, style);
  array_.attach(buffer_, sizeof(DebugLine),
                {{0, 3, GL_FLOAT, offsetof(DebugLine, from)},
                 {1, 3, GL_FLOAT, offsetof(DebugLine, to)},
                 {2, 4, GL_UNSIGNED_BYTE, style + offsetof(LineStyle, colour), true},
                 {3, 1, GL_FLOAT, style + offsetof(LineStyle, width)}},
                gl::Advance::per_instance);
  glBindVertexArray(0);
}

void LinePass::draw(Programs& programs, const DebugLines& lines) const {
  if (lines.all().empty()) return;
  buffer_.upload(lines.all(), GL_STREAM_DRAW);
  const gl::Program& program = programs.use(Shader::line);
  const auto draw_where = [&](GLenum depth_test, float opacity) {
    glDepthFunc(depth_test);
    program.set("opacity", opacity);
    programs.draw_made_up(GL_TRIANGLE_STRIP, 4, array_, lines.all().size());
  };
  draw_where(GL_GREATER, hidden_line_opacity);
  draw_where(GL_LEQUAL, 1);
}

}  // namespace shackle::render
