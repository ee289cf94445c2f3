#include "shackle/audio/figure_sounds.hpp"

#include "shackle/gameplay/footsteps.hpp"

namespace shackle::audio {
namespace {

/// One's own steps are turned down, so that they do not hide others'.
constexpr float own_step_gain = 0.55F;
/// A hand on a ledge, against a foot on the same surface.
constexpr float hand_gain = 0.6F;
/// A reload that ends before this much of it is done was given up.
constexpr float nearly_done = 0.75F;

Footing footing_at(const Earshot& earshot, Vec3 feet) {
  return footing_under(feet, earshot.view.level(), earshot.view.space());
}

void play_step(const Earshot& earshot, ActorId actor, const Pose& pose, float gain) {
  const SoundId step = earshot.sound("step", footing_at(earshot, pose.position));
  earshot.play_by(actor, step, pose.position + up * 0.3F,
                  earshot.is_watched(actor) ? gain * own_step_gain : gain);
}

void play_parkour(const Earshot& earshot, ActorId actor, const Pose& before, const Pose& now) {
  if (now.move != before.move) {
    if (now.move == Move::vault) earshot.play_on(actor, Effect::vault);
    if (now.move == Move::dodge) earshot.play_on(actor, Effect::dodge);
    if (now.move == Move::slide) earshot.play_on(actor, Effect::slide);
    if (now.move == Move::wall_hop) earshot.play_on(actor, Effect::wall_hop);
  }
  // Hands meet the ledge as the first leg of a climb ends, and it sounds of what it is made of.
  const auto holds = [](const Pose& pose) { return is_climbing(pose.move) && pose.progress >= 1.0F / 3; };
  if (!holds(now) || (holds(before) && before.move == now.move)) return;
  if (now.move == Move::mantle) earshot.play_on(actor, Effect::mantle);
  const Vec3 on_top = now.grip + forward_of(now.heading) * 0.03F;
  earshot.play_by(actor, earshot.sound("step", footing_at(earshot, on_top)), on_top + up * 0.3F, hand_gain);
}

void play_legs(const Earshot& earshot, ActorId actor, const Pose& before, const Pose& now) {
  if (now.move == Move::parachute && before.move == Move::freefall) earshot.play_on(actor, Effect::parachute);
  if (now.move == Move::freefall && before.move == Move::ride) earshot.play_on(actor, Effect::bail_out);
  if ((before.move == Move::walk && now.move == Move::crouch) ||
      (before.move == Move::crouch && now.move == Move::walk))
    earshot.play_on(actor, Effect::crouch);
  if (lands(before, now)) earshot.play_on(actor, Effect::land);
  // A jump sounds from the ground that it left.
  if (const float loudness = footfall_loudness(before, now); loudness > 0)
    play_step(earshot, actor, now.move == Move::air ? before : now, loudness);
}

void play_hands(const Earshot& earshot, ActorId actor, const Figure& before, const Figure& now) {
  const Hands hands = now.pose.hands;
  const bool changed = hands != before.pose.hands;
  // One blow or one shell can follow another with no rest between.
  const bool began = changed || now.pose.action < before.pose.action - 0.5F;
  if (began && before.pose.hands == Hands::reloading && before.pose.action > nearly_done) {
    earshot.play_on(actor, Effect::reload_finish, before.in_hand);
  }
  if (changed && hands == Hands::reloading) earshot.play_on(actor, Effect::reload_start, now.in_hand);
  if (began && (hands == Hands::punching || hands == Hands::throwing)) earshot.play_on(actor, Effect::swing);
  if (now.in_hand && before.pose.aim == 0 && now.pose.aim > 0) earshot.play_on(actor, Effect::aim);
  if (now.in_hand && now.in_hand != before.in_hand) earshot.play_on(actor, Effect::draw);
}

}  // namespace

void play_figure(const Earshot& earshot, ActorId actor, const Figure& before, const Figure& now) {
  play_legs(earshot, actor, before.pose, now.pose);
  play_parkour(earshot, actor, before.pose, now.pose);
  play_hands(earshot, actor, before, now);
}

}  // namespace shackle::audio
