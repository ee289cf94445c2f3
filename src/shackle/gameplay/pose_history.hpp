#pragma once

#include <optional>
#include <vector>

#include "shackle/core/ticks.hpp"
#include "shackle/movement/pose.hpp"

namespace shackle {

/// A time between two ticks. A float would lose its fractions a few hours into a match.
using Moment = double;

/// Where everyone has been, so that a shot can be judged against what its shooter was seeing. It keeps small
/// poses and only reads them: nobody is moved, and hitboxes are built just for the poses that are asked for.
class PoseHistory {
 public:
  struct Settings {
    Tick kept_ticks = 4 * ticks_per_second;
    /// Clients are sent every this many ticks, and draw what lies between. Reading between the same two
    /// records gives the figure that was on their screen.
    Tick sent_every_ticks = 1;
    float teleport_metres = 2;  ///< A longer move in one tick is taken for a teleport.
  };

  PoseHistory(std::size_t actors, const Settings& settings);

  /// Call for each actor on each tick, in order. A gap in the ticks, a teleport or a return from the dead
  /// cuts the history by itself.
  void record(std::size_t actor, Tick tick, const Pose& pose);
  /// Forgets an actor's past, so that no shot at it can hurt what the actor is from now on.
  void cut(std::size_t actor);

  /// None outside what is recorded of the actor's present life: it never extrapolates. The pose is rounded as
  /// the wire rounds it.
  std::optional<Pose> pose_at(std::size_t actor, Moment moment) const;
  /// Much cheaper, and near enough to tell who is anywhere close to a shot.
  std::optional<Vec3> rough_position_at(std::size_t actor, Moment moment) const;

 private:
  /// The ticks that are recorded, both included.
  struct Span {
    Tick first = 0;
    Tick last = -1;

    bool holds(Moment moment) const { return moment >= first && moment <= last; }
  };

  std::size_t slot_of(std::size_t actor, Tick tick) const;

  Settings settings_;
  std::vector<Span> spans_;
  std::vector<Pose> poses_;  ///< A ring of ticks, each a row of actors.
};

}  // namespace shackle
