#include "shackle/render/picture.hpp"

namespace shackle::render {
namespace {

/// Between the blur's samples, as a fraction of the picture's height: glow looks alike at any resolution.
constexpr float bloom_stride = 1.0F / 170;

}  // namespace

Picture::Target::Target(glm::ivec2 size, gl::Format format) : texture(size.x, size.y, format) {
  framebuffer.attach(texture);
}

void Picture::Target::begin() const {
  framebuffer.bind();
  glViewport(0, 0, texture.width(), texture.height());
}

Picture::Picture(glm::ivec2 size, const Budget& budget)
    : size_(size), colour_(size, gl::Format::rgba8), depth_(size.x, size.y, gl::Format::depth24) {
  colour_.framebuffer.attach(depth_);
  if (budget.samples > 0) {
    multisampled_ = {{size.x, size.y, gl::Format::rgba8, budget.samples},
                     {size.x, size.y, gl::Format::depth24, budget.samples},
                     {}};
    multisampled_->framebuffer.attach(multisampled_->colour);
    multisampled_->framebuffer.attach(multisampled_->depth);
  }
  if (budget.corner_taps > 0) corners_.emplace(size, gl::Format::r8);
  const glm::ivec2 quarter = (size + 3) / 4;
  if (budget.bloom) bloom_ = {{quarter, gl::Format::rgba8}, {quarter, gl::Format::rgba8}};
}

void Picture::begin() const {
  colour_.begin();
  if (multisampled_) multisampled_->framebuffer.bind();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void Picture::finish(Programs& programs, const Viewport& viewport, ColourVision vision) {
  if (multisampled_) {
    colour_.framebuffer.bind(GL_DRAW_FRAMEBUFFER);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y,
                      GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT, GL_NEAREST);
  }
  depth_.bind(unit_of(Sampler::depth));
  if (corners_) {
    corners_->begin();
    programs.use(Shader::corners);
    programs.fill_viewport();
    corners_->texture.bind(unit_of(Sampler::corners));
  }
  if (bloom_) spread_glow(programs);

  // A small picture is finished at its own size, which costs less, and smooths its edges before they grow.
  const bool enlarged = size_.x < viewport.width;
  if (enlarged && !finished_) finished_.emplace(size_, gl::Format::rgba8);
  colour_.texture.bind(unit_of(Sampler::picture));
  programs.use(Shader::finish).set("recolouring", Mat4{recolouring_for(vision)});
  if (enlarged) {
    finished_->begin();
    programs.fill_viewport();
    finished_->texture.bind(unit_of(Sampler::picture));
    programs.use(Shader::enlarge);
  }
  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(viewport.x, viewport.y, viewport.width, viewport.height);
  programs.fill_viewport();
}

void Picture::spread_glow(Programs& programs) const {
  const auto filter = [&](const Target& from, const Target& to) {
    to.begin();
    from.texture.bind(unit_of(Sampler::picture));
    programs.fill_viewport();
  };
  programs.use(Shader::glow);
  filter(colour_, bloom_->glow);
  const gl::Program& blur = programs.use(Shader::blur);
  blur.set("stride", Vec2{bloom_stride * static_cast<float>(size_.y) / static_cast<float>(size_.x), 0});
  filter(bloom_->glow, bloom_->half_blurred);
  blur.set("stride", Vec2{0, bloom_stride});
  filter(bloom_->half_blurred, bloom_->glow);
  bloom_->glow.texture.bind(unit_of(Sampler::glow));
}

}  // namespace shackle::render
