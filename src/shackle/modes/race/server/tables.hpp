#pragma once

// The race's tables that only the server reads.

#include "shackle/bots/settings.hpp"
#include "shackle/gameplay/track_generator.hpp"
#include "shackle/modes/race/shared/manual.hpp"

namespace shackle::race {

inline constexpr int most_lanes = 3;
/// The rows of `roads` that segments join by.
inline constexpr std::array<std::string_view, most_lanes> lane_profiles{"one", "two", "three"};

/// A part of a segment's road.
struct Stretch {
  std::optional<float> metres;  ///< The last may leave it out, to take the rest.
  int turn = 0;                 ///< In degrees to the left.
  float rise = 0;
  bool ramp = false;  ///< It ends at its steepest, instead of level.
  std::string from;   ///< A row of `roads`. By default, as the stretch before ended.
  std::string to;     ///< By default, as it began.
  bool rails = true;

  void prepare(Complaints& complaints) const {
    if (turn != 0 && rise != 0) complaints.add("", "expected a turn or a rise, not both");
  }
  static void fields(auto& field) {
    field("metres", &Stretch::metres, {1, 200});
    field("turn", &Stretch::turn, {-90, 90});
    field("rise", &Stretch::rise, {-30, 30});
    field("ramp", &Stretch::ramp);
    field("from", &Stretch::from);
    field("to", &Stretch::to);
    field("rails", &Stretch::rails);
  }
};

/// Places in a row on the road. Each pair is metres to the right of the middle line, and metres from the
/// entry.
struct Row {
  Vec2 at{0};
  float height = 0;
  int count = 1;
  Vec2 step{0};

  RoadPoint point(int index) const {
    const Vec2 place = at + step * static_cast<float>(index);
    return {place.y, place.x, height};
  }
  template <class Self>
  static void row_fields(auto& field) {
    field("at", static_cast<Vec2 Self::*>(&Row::at), required({-200, 200}));
    field("height", static_cast<float Self::*>(&Row::height), {-20, 50});
    field("count", static_cast<int Self::*>(&Row::count), {1, 32});
    field("step", static_cast<Vec2 Self::*>(&Row::step), {-200, 200});
  }
  static void fields(auto& field) { row_fields<Row>(field); }
};

struct PropRow : Row {
  std::string prefab;
  float yaw = 0;
  Motion motion;
  float phase_step = 0;  ///< Between one and the next.
  float kick = 0;

  static void fields(auto& field) {
    field("prefab", &PropRow::prefab, required());
    row_fields<PropRow>(field);
    field("yaw", &PropRow::yaw, {-360, 360});
    field("motion", &PropRow::motion);
    field("phase_step", &PropRow::phase_step, {0, 1});
    field("kick", &PropRow::kick, {0, 30});
  }
};

struct BoosterRow : Row {
  float width = 3;

  static void fields(auto& field) {
    row_fields<BoosterRow>(field);
    field("width", &BoosterRow::width, {0.5, 40});
  }
};

struct SegmentRow {
  int entry_lanes = 1;
  int exit_lanes = 1;
  float length = 30;
  float weight = 1;
  int difficulty = 0;
  std::string prefab;  ///< Placed at its entry.
  std::string of = "road";
  std::vector<Stretch> road{{}};
  std::vector<PropRow> props;
  std::vector<Row> energy;
  std::vector<BoosterRow> boosters;
  std::optional<float> finish_line;

  static void fields(auto& field) {
    field("entry_lanes", &SegmentRow::entry_lanes, {1, most_lanes});
    field("exit_lanes", &SegmentRow::exit_lanes, {1, most_lanes});
    // The least keeps the track that is laid within `most_pieces`.
    field("length", &SegmentRow::length, required({20, 200}));
    field("weight", &SegmentRow::weight, {0, 1000});
    field("difficulty", &SegmentRow::difficulty, {0, 9});
    field("prefab", &SegmentRow::prefab);
    field("of", &SegmentRow::of);
    field("road", &SegmentRow::road, at_most(32));
    field("props", &SegmentRow::props, at_most(32));
    field("energy", &SegmentRow::energy, at_most(32));
    field("boosters", &SegmentRow::boosters, at_most(16));
    field("finish_line", &SegmentRow::finish_line, {0, 200});
  }
};

/// A level.
struct TrackRow {
  std::string label;
  std::string look;
  float metres = 2400;
  std::string start = "start";
  std::string finish = "finish";
  std::vector<std::string> segments;
  Catalogue<float> weights;  ///< In place of some segments' own.
  std::vector<TrackStage> stages;
  int copies = 3;

  void prepare(Complaints& complaints) const {
    if (stages.empty() || stages[0].from_metres != 0 ||
        std::ranges::adjacent_find(stages, std::greater_equal{}, &TrackStage::from_metres) != stages.end())
      complaints.add("stages", "expected them in order of from_metres, the first at 0");
  }
  static void fields(auto& field) {
    field("label", &TrackRow::label, required(at_most(32)));
    field("look", &TrackRow::look, required(at_most(64)));
    field("metres", &TrackRow::metres, required({1, 1e6}));
    field("start", &TrackRow::start);
    field("finish", &TrackRow::finish);
    field("segments", &TrackRow::segments, required(at_most(most_segments)));
    field("weights", &TrackRow::weights, {0, 1000});
    field("stages", &TrackRow::stages, required(at_most(16)));
    field("copies", &TrackRow::copies, {1, 100});
  }
};

struct DriverSkill {
  float thought_seconds = 0.2F;  ///< Between two choices of line.
  float sight_seconds = 1.4F;    ///< Under about 1, it sees obstacles too late to go round them.
  float throttle = 1;
  float wobble_metres = 0.4F;
  float card_seconds = 0.6F;  ///< The mean time that it takes to see that a card's moment has come.

  static void fields(auto& field) {
    field("thought_seconds", &DriverSkill::thought_seconds, {0.05, 5});
    field("sight_seconds", &DriverSkill::sight_seconds, {0.2, 3});
    field("throttle", &DriverSkill::throttle, {0.6, 1});
    field("wobble_metres", &DriverSkill::wobble_metres, {0, 5});
    field("card_seconds", &DriverSkill::card_seconds, {0.02, 60});
  }
};

/// Each under its file's name.
struct Sources {
  Catalogue<Profile> roads;
  Catalogue<SegmentRow> segments;
  Catalogue<TrackRow> tracks;
  Catalogue<Material> race_materials;
  EnumArray<SkillLevel, DriverSkill> drivers;

  static void fields(auto& field) {
    field("roads", &Sources::roads, at_most(64, {-20, 20}));
    field("segments", &Sources::segments, at_most(most_segments));
    field("tracks", &Sources::tracks, at_most(64));
    field("race_materials", &Sources::race_materials);
    field("drivers", &Sources::drivers);
  }
};

}  // namespace shackle::race
