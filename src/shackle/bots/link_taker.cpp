#include "shackle/bots/link_taker.hpp"

#include "shackle/bots/rehearsal.hpp"

namespace shackle {
namespace {

constexpr float lining_up_seconds = 2;
constexpr Tick rehearsal_ticks = 3;
constexpr float rehearsal_degrees = 50;
// The stick eases off over the last of the way, so that the body stops on the spot.
constexpr float easing_metres = 0.6F;
constexpr float sprinting_metres = 1.5F;

Controls controls_of(const LinkControls& held) {
  Controls controls;
  controls.heading = held.heading;
  controls.look = held.look;
  controls.buttons.set(Button::parkour, held.parkour);
  controls.buttons.set(Button::crouch, held.crouch);
  return controls;
}

bool would_work(const Situation& at, const NavLink& link) {
  Rehearsal rehearsal{at};
  LinkRun run{link};
  auto state = LinkRun::State::under_way;
  while (state == LinkRun::State::under_way) {
    if (rehearsal.step(controls_of(run.controls(rehearsal.mover()))).fall_damage > 0) return false;
    state = run.judge(rehearsal.mover(), at.commons.nav);
  }
  return state == LinkRun::State::landed && run.landed_at_end(at.commons.nav.graph());
}

}  // namespace

void LinkTaker::begin(const Situation& at, const NavLink& link) {
  SHACKLE_ASSERT(link_ == nullptr);
  link_ = &link;
  counts_ = &at.commons.links[at.self.physique][link.kind];
  gives_up_ = at.in_seconds(lining_up_seconds);
}

LinkTaker::Outcome LinkTaker::steer(const Situation& at, Controls& controls) {
  if (!run_) return line_up(at, controls);
  const LinkRun::State state = run_->judge(at.self.mover, at.commons.nav);
  if (state == LinkRun::State::under_way) {
    controls = controls_of(run_->controls(at.self.mover));
    return Outcome::under_way;
  }
  const bool arrived = state == LinkRun::State::landed && run_->landed_at_end(at.commons.nav.graph());
  return end(arrived ? &LinkCounts::completed : &LinkCounts::failed);
}

LinkTaker::Outcome LinkTaker::line_up(const Situation& at, Controls& controls) {
  if (at.now >= gives_up_) return end(&LinkCounts::refused);
  const bool faces_it = std::abs(wrap_degrees(at.self.yaw - link_->yaw)) < rehearsal_degrees;
  if (faces_it && at.self.mover.grounded && at.every(rehearsal_ticks) && at.take_search() &&
      would_work(at, *link_)) {
    ++counts_->started;
    controls = controls_of(run_.emplace(*link_).controls(at.self.mover));
    return Outcome::under_way;
  }
  const Vec2 offset = map_point(link_->start.position - at.feet);
  controls.heading = offset / std::max(glm::length(offset), easing_metres);
  controls.look = Vec2{link_->yaw, 0};
  controls.buttons.set(Button::sprint, glm::length(offset) > sprinting_metres);
  return Outcome::under_way;
}

void LinkTaker::abandon() {
  if (link_ != nullptr) end(run_ ? &LinkCounts::cut_short : &LinkCounts::called_off);
}

LinkTaker::Outcome LinkTaker::end(int LinkCounts::* count) {
  ++(counts_->*count);
  *this = {};
  return count == &LinkCounts::completed ? Outcome::completed : Outcome::failed;
}

}  // namespace shackle
