#pragma once

#include "shackle/core/random.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::lab {

/// Plays from a client's view alone, to load a server as a person would: it jumps from the plane, runs about,
/// picks things up and shoots. In a live game it weaves forward and asks for things at random. It does not
/// try to win.
class SwarmPilot {
 public:
  explicit SwarmPilot(Random random) : random_(random) {}

  /// Call once a frame.
  Command steer(const WorldView& view, double seconds);

 private:
  void change_plan();
  ModeRequest any_request();
  /// False if there is nothing to go for.
  bool fetch(const WorldView& view, Command& command) const;
  void fight(const WorldView& view, Command& command) const;

  Random random_;
  double plan_seconds_left_ = 0;
  float heading_ = 0;
  bool jumping_ = false;
  bool shooting_ = false;
  bool fetching_ = false;
  double clock_ = 0;
  bool tapping_ = false;  ///< Alternates, since some buttons act only when pressed anew.
};

}  // namespace shackle::lab
