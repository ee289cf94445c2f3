#include "shackle/render/dust.hpp"

namespace shackle::render {
namespace {

constexpr float puff_spacing_metres = 0.45F;

}  // namespace

void Dust::raise(const WorldView& view, Effects& effects) {
  trails_.resize(view.figures.size());
  for (std::size_t index = 0; index < trails_.size(); ++index) {
    Trail& trail = trails_[index];
    const Figure* figure = view.figure(ActorId{index});
    if (figure == nullptr) {
      trail = {};
      continue;
    }
    const Pose& pose = figure->pose;
    const bool hopped = pose.move == Move::wall_hop && trail.move != Move::wall_hop;
    const bool landed = trail.move == Move::vault && (pose.move == Move::walk || pose.move == Move::crouch);
    if (hopped || landed) effects.add_bursts(settings_->scuff_dust, pose.position, up);
    if (pose.move == Move::slide && glm::distance(pose.position, trail.last_puff) >= puff_spacing_metres) {
      effects.add_bursts(settings_->slide_dust, pose.position, up);
      trail.last_puff = pose.position;
    }
    trail.move = pose.move;
  }
}

}  // namespace shackle::render
