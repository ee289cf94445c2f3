#pragma once

#include <deque>

#include "shackle/modes/race/view/world/showing.hpp"

namespace shackle::race::world {

/// The track's pieces, and the scenery beside them. A piece springs up out of the clouds as it is laid, and
/// sinks back once it has been passed, so it is kept here for a little longer than in the state.
class Roadside {
 public:
  void observe(const Showing& showing, const Passage& passage);
  /// The scene's camera must be set.
  void show(const Showing& showing, render::Scene& scene) const;

 private:
  struct Scenery {
    Id<Prop> prop;
    Wearer wearer;  ///< In its piece's frame. Its `seconds` are added to the clock.
    /// None until the track has gone so far north that it cannot come back to it.
    std::optional<float> age;
  };

  struct Dressed {
    int name = 0;  ///< See `Laid::passed`.
    Piece piece;
    Colour tint;
    float age = 0;
    float passed_seconds = 0;
    std::vector<Scenery> scenery;
  };

  static Dressed dress(const Showing& showing, const Piece& piece, int name);
  void settle(const Showing& showing, Dressed& dressed, bool at_once) const;
  bool is_clear(const Showing& showing, const Dressed& own, const Scenery& scenery) const;

  std::deque<Dressed> pieces_;
  std::vector<std::vector<Vec3>> spines_;  ///< By `SegmentId`.
};

}  // namespace shackle::race::world
