#pragma once

// What hangs along a chain's taut path: nodes on springs, which sag, swing and drag. They are for the eye.
// They move nobody, and are not sent.

#include <vector>

#include "shackle/movement/chain.hpp"

namespace shackle {

class ChainLinks {
 public:
  static constexpr float step_seconds = 1.0F / 480;
  /// Of a longer frame, only this much is run.
  static constexpr float longest_frame_seconds = 0.1F;
  /// On a path that has been still for this long, nothing more is run. By then all that is left is a
  /// tremble, where a node is pressed to a corner.
  static constexpr float sleep_seconds = 4;

  struct Node {
    Vec3 position{0};
    Vec3 velocity{0};
  };

  /// Runs the fixed steps that fit in `seconds`, and ends on the attached `path`. The first call hangs the
  /// chain afresh, as does one after an end has jumped or the number of nodes has changed.
  void advance(const ChainPath& path, const ChainSettings& settings, const Space& space, float seconds);

  std::span<const Node> nodes() const { return nodes_; }
  /// The nodes, with the path's wrap points in their places among them. It crosses no solid if the path
  /// crosses none.
  std::vector<Vec3> line() const;

 private:
  /// What ties a node to the path. It keeps the chain on the path's side of every solid, and straightens it
  /// as the slack runs out.
  struct Berth {
    Vec3 home{0};
    float leash = 0;      ///< How far from home the chain's length lets it be.
    std::size_t leg = 0;  ///< Of the path. The wrap points before it are 1 to `leg`.
    Vec3 start{0};        ///< Where it was before this frame.
    float floor = 0;

    Vec3 leashed(Vec3 point) const { return approach(home, point, leash); }
  };

  void find_berths(const ChainSettings& settings);
  void hang(const Space& space);
  void run(const ChainSettings& settings, const Space& space, int steps);
  void pull(float rest_metres, float stiffness, float damping);
  void fall();
  void keep_clear(const Space& space, float seconds);
  void untangle(const Space& space);
  /// Whether the line from a node to the next is free.
  bool joined(std::size_t node, const Space& space) const;

  ChainPath path_;
  std::vector<Node> nodes_;
  std::vector<Berth> berths_;
  float spare_seconds_ = 0;
  float still_seconds_ = 0;
};

}  // namespace shackle
