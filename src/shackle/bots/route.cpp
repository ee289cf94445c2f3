#include "shackle/bots/route.hpp"

#include <utility>

#include "shackle/sim/reach.hpp"

namespace shackle {
namespace {

constexpr Vec3 goal_reach{2.5F, 1.6F, 2.5F};
constexpr float same_goal_metres = 0.5F;
constexpr float corner_metres = 0.35F;
constexpr float storey_metres = 1.3F;
constexpr float astray_metres = 2;
// The mesh leaves a body barely room to pass a corner, and a running one needs a little more.
constexpr float corner_clearance = 0.15F;
constexpr float braking_metres = 1.5F;
constexpr Tick door_check_ticks = 4;
constexpr float door_look_metres = 1.8F;
constexpr float headway_seconds = 0.5F;
constexpr float headway_metres = 0.25F;
constexpr float nudge_seconds = 0.4F;
constexpr float getting_going_seconds = 0.05F;
constexpr float same_snag_metres = 3;
constexpr int most_snags = 4;
constexpr float lining_up_metres = 2.5F;
constexpr int most_failed_links = 3;
constexpr float new_journey_metres = 10;

void widen_corners(Vec3 start, std::span<NavPath::Corner> corners) {
  NavPath::Corner before{start};
  for (std::size_t index = 0; index + 1 < corners.size(); ++index) {
    const NavPath::Corner corner = corners[index];
    const Vec3 outwards = normalized_or(flattened(corner.position - before.position)) +
                          normalized_or(flattened(corner.position - corners[index + 1].position));
    if (corner.link == nullptr && before.link == nullptr)
      corners[index].position += normalized_or(outwards) * corner_clearance;
    before = corner;
  }
}

// The shortest step to one side from which the way ahead is clear.
std::optional<Vec3> step_round(const Situation& at, float yaw) {
  const LevelSpace space = at.world.space();
  Box body = at.tables.body.box_at(at.feet, at.self.mover.crouched);
  body.min.y += at.tables.body.step_height;
  for (const float metres : {0.2F, -0.2F, 0.5F, -0.5F, 1.0F, -1.0F}) {
    const Vec3 aside = right_of(yaw) * metres;
    if (!space.sweep(body, aside) && !space.sweep(body.moved(aside), forward_of(yaw) * at.tables.body.width))
      return aside;
  }
  return std::nullopt;
}

void open_door_ahead(const Situation& at, Controls& controls) {
  const Box ahead =
      swept_area(at.tables.body.box_at(at.feet, false), at_height(controls.heading * door_look_metres, 0));
  at.world.collision.each_door_in(ahead, [&](DoorId door) {
    if (at.world.doors[door.index()].open || !at.world.collision.doorway(door).overlaps(ahead)) return;
    if (reaches_door(at.self, door, at.tables, at.world.collision) && controls.press(Button::use, at.self))
      controls.target = door;
  });
}

}  // namespace

bool Route::see_link_through(const Situation& at, Controls& controls) {
  if (taker_.committed()) take_link(at, controls);
  return taker_.committed();
}

Route::State Route::follow(const Situation& at, const Goal& goal, Controls& controls) {
  if (state_ != State::under_way) {
    checked_ = at.now;
    checked_at_ = at.feet;
  }
  // A game may put a body somewhere else, as a course does after a fall.
  const bool moved = at.distance_to(std::exchange(last_feet_, at.feet)) > astray_metres;
  if (state_ == State::idle || moved || glm::distance(goal.position, goal_.position) > same_goal_metres) {
    if (moved || glm::distance(goal.position, goal_.position) > new_journey_metres) shunned_.clear();
    goal_ = goal;
    forget_way();
    state_ = State::under_way;
  }
  if (state_ != State::under_way) return state_;

  if (scramble_.active(at.now)) {
    scramble_.steer(at, controls);
    checked_ = at.now;
  } else if (at.now < nudge_.ends) {
    controls.heading = nudge_.heading;
    if (nudge_.jumps) controls.press(Button::jump, at.self);
  } else {
    if (path_.corners.empty()) find_way(at);
    if (!path_.corners.empty() && taker_.link() == nullptr) walk(at, controls);
    if (taker_.link() != nullptr) take_link(at, controls);
    check_headway(at);
  }
  if (at.every(door_check_ticks)) open_door_ahead(at, controls);
  return state_;
}

void Route::stop() {
  state_ = State::idle;
  if (!taker_.committed()) taker_.abandon();
}

void Route::abandon_link() {
  if (taker_.link() != nullptr) forget_way();
}

void Route::forget_way() {
  path_.corners.clear();
  taker_.abandon();
}

void Route::find_way(const Situation& at) {
  if (!at.self.mover.grounded || !at.take_search()) return;
  const auto from = footing_at(at, at.feet, goal_.range);
  if (!from) {
    scramble_.start(at, goal_.range);
    return;
  }
  NavQuery& nav = at.commons.nav;
  const auto to = goal_.range == Range::anywhere ? nav.nearest(goal_.position, goal_reach)
                                                 : at.ground_near(goal_.position, goal_reach);
  const bool climbs = at.self.standing() && (!at.self.chained_to || !from->connected);
  const Traveller traveller{climbs ? std::optional{at.self.physique} : std::nullopt,
                            at.commons.settings.link_metres, shunned_};
  path_ = to ? nav.path(*from, *to, traveller) : NavPath{};
  if (path_.reach == NavPath::Reach::none) state_ = State::failed;
  widen_corners(from->position, path_.corners);
  corner_ = 0;
  leg_start_ = at.feet;
}

void Route::walk(const Situation& at, Controls& controls) {
  const auto [corner, link] = path_.corners[corner_];
  const Vec2 offset = map_point(corner - at.feet);
  const Vec2 along = normalized_or(map_point(corner - leg_start_));
  const float distance = glm::length(offset);
  controls.heading = normalized_or(offset);
  controls.buttons.set(Button::sprint, distance > braking_metres);

  const bool other_storey = std::abs(corner.y - at.feet.y) > storey_metres;
  const bool passed = glm::dot(offset, along) < 0 && distance < 2 * corner_metres;
  if (link != nullptr && distance < lining_up_metres && !other_storey && at.self.standing()) {
    taker_.begin(at, *link);
  } else if (distance < corner_metres || passed) {
    const bool lost = link != nullptr || (at.self.mover.grounded && other_storey);
    leg_start_ = corner;
    if (++corner_ < path_.corners.size() && !lost) return;
    path_.corners.clear();
    if (path_.reach == NavPath::Reach::whole && !lost) state_ = State::arrived;
  } else if (std::abs(offset.x * along.y - offset.y * along.x) > astray_metres) {
    path_.corners.clear();
  }
}

void Route::take_link(const Situation& at, Controls& controls) {
  const NavLink* link = taker_.link();
  const LinkTaker::Outcome outcome = taker_.steer(at, controls);
  checked_ = at.now;
  checked_at_ = last_feet_ = at.feet;
  if (outcome == LinkTaker::Outcome::under_way) return;
  // Even after a success: paths are not the shortest, so a new one from the far side could lead back.
  shun(link);
  if (outcome == LinkTaker::Outcome::completed) {
    failed_links_ = 0;
    go_on_from_link(at);
    return;
  }
  path_.corners.clear();
  if (++failed_links_ < most_failed_links) return;
  failed_links_ = 0;
  state_ = State::failed;
  // It may be on a roof whose links are all in vain.
  if (const auto footing = footing_at(at, at.feet);
      goal_.range == Range::round_trips && !(footing && footing->connected))
    scramble_.start(at, goal_.range);
}

// A body lands near the link's end, not on it, and the way on may not be clear from there.
void Route::go_on_from_link(const Situation& at) {
  corner_ += 2;
  leg_start_ = at.feet;
  const auto footing = footing_at(at, at.feet, Range::anywhere);
  if (!footing || corner_ >= path_.corners.size() ||
      at.commons.nav.straight_walk(*footing, path_.corners[corner_].position) < 1) {
    path_.corners.clear();
  }
}

void Route::shun(const NavLink* link) {
  if (shunned_.full()) shunned_.erase(0);
  shunned_.push_back(link);
}

void Route::check_headway(const Situation& at) {
  if (at.seconds_since(checked_) < headway_seconds) return;
  const bool snagged = at.distance_to(checked_at_) < headway_metres;
  checked_ = at.now;
  checked_at_ = at.feet;
  if (!snagged) return;
  if (at.distance_to(snagged_at_) > same_snag_metres) snags_ = 0;
  snagged_at_ = at.feet;
  work_free(at);
}

// Each snag in one place gets a stronger answer: slip round, jump over, blunder aside, and give the goal up.
void Route::work_free(const Situation& at) {
  const float yaw = path_.corners.empty() ? at.self.yaw : yaw_of(path_.corners[corner_].position - at.feet);
  const auto aside = ++snags_ == 1 ? step_round(at, yaw) : std::nullopt;
  if (aside) {
    nudge_ = {map_point(glm::normalize(*aside)),
              at.in_seconds(glm::length(*aside) / at.tables.movement.walk_speed + getting_going_seconds)};
  } else if (snags_ <= 2) {
    nudge_ = {map_point(forward_of(yaw)), at.in_seconds(nudge_seconds), true};
  } else if (snags_ <= most_snags) {
    nudge_ = {map_point(forward_of(yaw + at.random.uniform(70, 290))), at.in_seconds(nudge_seconds)};
    path_.corners.clear();
  } else {
    snags_ = 0;
    state_ = State::failed;
    scramble_.start(at, goal_.range);
  }
}

}  // namespace shackle
