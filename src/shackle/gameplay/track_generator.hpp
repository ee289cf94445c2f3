#pragma once

// Chooses a track one segment at a time. It knows how segments join, and nothing of their shapes.

#include <deque>
#include <string>

#include "shackle/core/fields.hpp"
#include "shackle/gameplay/segment_pool.hpp"

namespace shackle {

/// A track never heads further than this from the way that it set out. So it never comes back to itself, as
/// long as no bend is tighter than the road is wide.
inline constexpr int widest_heading = 90;

/// A kind of segment. It may follow one whose exit has as many lanes as its entry.
struct TrackLink {
  std::string name;
  int entry_lanes = 1;
  int exit_lanes = 1;
  float length = 1;
  float weight = 1;  ///< At 0 it is never drawn.
  int difficulty = 0;
  int turn = 0;  ///< In degrees to the left, from its entry to its exit.
  /// The least and most that it has turned at any point on the way.
  std::array<int, 2> swing{};
};

/// Holds for segments that start from that distance on, until the next stage.
struct TrackStage {
  float from_metres = 0;
  std::array<int, 2> difficulty{};  ///< The least and most.

  static void fields(auto& field) {
    field("from_metres", &TrackStage::from_metres, required({0, 1e7}));
    field("difficulty", &TrackStage::difficulty, required({0, 9}));
  }
};

/// What a track is made from. `start` and `finish` are indices of links.
struct TrackRecipe {
  std::vector<TrackLink> links;
  std::size_t start = 0;
  std::size_t finish = 0;
  float metres = 0;                ///< From there on, lanes merge until the finish fits.
  std::vector<TrackStage> stages;  ///< In order, and at least one.
  int copies = 3;                  ///< Of each link, in the pool.
};

/// If a track by this recipe could come to where no link fits, says what kind of link is missing there.
std::optional<std::string> find_dead_end(const TrackRecipe& recipe);

/// One track, laid ahead of its racers and taken up behind them.
class TrackGenerator {
 public:
  /// So many passed segments go back to the pool together.
  static constexpr std::size_t batch = 3;

  /// Borrows the recipe, which must have no dead end.
  TrackGenerator(const TrackRecipe& recipe, const Random& random);

  bool finished() const { return finished_; }
  /// The length of all that it has ever laid.
  double metres() const { return metres_; }
  /// Adds a segment, and returns its link's index. Not after the finish.
  std::size_t extend();
  /// Marks the segments that end at or before that distance. If `batch` or more are marked, they all go back
  /// to the pool: it returns how many.
  std::size_t pass(double metres);

  const SegmentPool& pool() const { return pool_; }

 private:
  struct Lent {
    std::size_t link = 0;
    double end = 0;
  };

  const TrackRecipe* recipe_;
  Random random_;
  SegmentPool pool_;
  std::deque<Lent> lent_;
  std::optional<std::size_t> last_;
  std::size_t marked_ = 0;
  double metres_ = 0;
  int heading_ = 0;
  bool finished_ = false;
};

}  // namespace shackle
