#include "shackle/bots/partnering.hpp"

#include "shackle/bots/scramble.hpp"
#include "shackle/sim/pairs.hpp"

namespace shackle {
namespace {

// As shares of the chain's slack length.
constexpr float close_share = 0.38F;
constexpr float lagging_share = 0.55F;
constexpr float errand_share = 0.9F;
constexpr float easing_share = 0.8F;

constexpr float least_pace = 0.3F;
/// A leader who has been held back this long goes back to see why.
constexpr float held_back_seconds = 1.2F;
constexpr float going_back_seconds = 4;
constexpr float corner_berth_metres = 0.55F;
constexpr float feeler_metres = 0.6F;
constexpr float chain_headway_seconds = 0.6F;
constexpr float chain_headway_metres = 0.3F;
constexpr float charge_seconds = 0.7F;
/// Less than this much longer than the straight line, a chain only brushes what it touches.
constexpr float wound_metres = 0.15F;

const ChainPath* chain_of(const Situation& at) {
  if (!at.self.chained_to || !at.self.on_foot()) return nullptr;
  const ChainPath& chain = at.world.chain_of(at.seat);
  return chain.attached() ? &chain : nullptr;
}

bool is_wound(const ChainPath& chain) {
  return chain.length() > glm::distance(chain.points[0], chain.points.back()) + wound_metres;
}

}  // namespace

bool Partnering::take_over(const Situation& at, bool errand, bool reviving, Controls& controls) {
  const ChainPath* const chain = chain_of(at);
  if (chain == nullptr) return false;
  const bool was_closing_up = closing_up_;
  closing_up_ = reviving ? is_wound(*chain) || chain->length() > at.tables.combat.revive_reach * 0.6F
                         : must_close_up(at, *chain, errand);
  if (!closing_up_ || at.self.revive.partner) return false;
  if (!was_closing_up) {
    checked_ = at.now;
    checked_at_ = at.feet;
  }
  walk_along(at, *chain, controls);
  return true;
}

bool Partnering::must_close_up(const Situation& at, const ChainPath& chain, bool errand) {
  const float share = chain.length() / at.tables.chain.slack_metres;
  const bool apart = is_wound(chain) || share > close_share;
  if (at.in_tow())
    return closing_up_ ? apart && (!errand || share > lagging_share)
                       : share > (errand ? errand_share : lagging_share);

  // A downed partner that only drags is no reason to go back, but one that has snagged is.
  const bool held_back = share > 1 && glm::length(at.self.mover.velocity) < at.tables.movement.crawl_speed;
  if (!held_back) taut_since_ = at.now;
  if (!closing_up_ && at.seconds_since(taut_since_) > held_back_seconds)
    gives_up_ = at.in_seconds(going_back_seconds);
  if (!apart) gives_up_ = long_ago;
  return at.now < gives_up_;
}

void Partnering::walk_along(const Situation& at, const ChainPath& chain, Controls& controls) {
  const ChainEnd end = end_of(at.seat, at.self.chained_to);
  const Vec3 next = chain.from_end(end, 1);
  Vec3 goal = next;
  if (chain.wraps() > 0) {
    // Round the outside of the corner, and on along the next stretch.
    const Vec3 onwards = normalized_or(flattened(chain.from_end(end, 2) - next));
    const Vec3 outwards = normalized_or(flattened(chain.way_from(end)) - onwards);
    goal += (outwards + onwards / 2.0F) * corner_berth_metres;
  }
  if (at.seconds_since(checked_) >= chain_headway_seconds) {
    if (at.distance_to(checked_at_) < chain_headway_metres) charges_until_ = at.in_seconds(charge_seconds);
    checked_ = std::max(at.now, charges_until_);
    checked_at_ = at.feet;
  }

  const std::optional<Vec2> open = at.now < charges_until_ ? std::nullopt : open_heading(at, goal, next);
  controls.heading = open.value_or(normalized_or(map_point(goal - at.feet)));
  controls.buttons.set(Button::sprint, chain.length() > lagging_share * at.tables.chain.slack_metres);
  if (at.now >= charges_until_) return;
  // The partner has gone where there is no walking: over something, or down from it.
  controls.look_along(at_height(controls.heading, 0));
  controls.buttons.set(Button::parkour);
}

// The least turn from the goal that leads over walkable ground, without putting anything between the bot and
// the point that its chain runs to.
std::optional<Vec2> Partnering::open_heading(const Situation& at, Vec3 goal, Vec3 holding_point) {
  const auto footing = footing_at(at, at.feet, Range::anywhere);
  if (!footing) return std::nullopt;
  const float yaw = yaw_of(goal - at.feet);
  const Vec3 anchor = chain_anchor(at.feet, at.tables.body);
  for (const float turn : {0.0F, 25.0F, -25.0F, 55.0F, -55.0F, 85.0F, -85.0F}) {
    const Vec3 way = forward_of(yaw + turn * side_);
    if (at.commons.nav.straight_walk(*footing, footing->position + way * feeler_metres) < 1 ||
        (turn != 0 &&
         at.world.collision.fixed().ray(anchor + way * feeler_metres, holding_point, Blocks::movement)))
      continue;
    if (turn < 0) side_ = -side_;
    return map_point(way);
  }
  return std::nullopt;
}

void Partnering::keep_slack(const Situation& at, Controls& controls) {
  const ChainPath* const chain = chain_of(at);
  if (chain == nullptr || !at.world[at.self.chained_to].standing()) return;
  const Vec2 way = map_point(chain->way_from(end_of(at.seat, at.self.chained_to)));
  if (glm::dot(controls.heading, way) >= 0) return;
  const float tightness = fraction_between(easing_share, 1, chain->length() / at.tables.chain.slack_metres);
  controls.heading *= glm::mix(1.0F, at.in_tow() ? 0 : least_pace, tightness);
}

}  // namespace shackle
