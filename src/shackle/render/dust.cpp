#include "shackle/render/dust.hpp"

namespace shackle::render {
namespace {

constexpr float puff_spacing_metres = 0.45F;
constexpr float dodge_spacing_metres = 0.25F;
constexpr float waist_metres = 0.9F;
/// More than a dodge covers in a slow frame.
constexpr int most_dodge_puffs = 12;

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
    const bool dodged = pose.move == Move::dodge && trail.move != Move::dodge;
    if (hopped || landed || dodged) effects.add_bursts(settings_->scuff_dust, pose.position, up);
    if (dodged) trail.last_puff = pose.position;
    for (int puff = 0; pose.move == Move::dodge && puff < most_dodge_puffs; ++puff) {
      if (glm::distance(pose.position, trail.last_puff) < dodge_spacing_metres) break;
      effects.add_bursts(settings_->dodge_trail, trail.last_puff + up * waist_metres, -up);
      trail.last_puff = approach(trail.last_puff, pose.position, dodge_spacing_metres);
    }
    if (pose.move == Move::slide && glm::distance(pose.position, trail.last_puff) >= puff_spacing_metres) {
      effects.add_bursts(settings_->slide_dust, pose.position, up);
      trail.last_puff = pose.position;
    }
    trail.move = pose.move;
  }
}

}  // namespace shackle::render
