#pragma once

// Where things are in the training yard, and what it says. Clients get it as the level's annex.

#include "shackle/core/shapes.hpp"
#include "shackle/core/ticks.hpp"
#include "shackle/level/level.hpp"
#include "shackle/movement/physique.hpp"

namespace shackle::course {

inline constexpr Limits yard_limits{-1000, 1000};
inline constexpr std::size_t most_lessons = 32;  // One bit each.
inline constexpr std::size_t most_gates = 32;
inline constexpr std::size_t most_targets = 32;

enum class Activity : std::uint8_t { hub, tutorial, trial, range };
constexpr auto names_of(Activity /*tag*/) { return names("hub", "tutorial", "trial", "range"); }

/// A place on the ground, and the way to face there.
struct Spot {
  Vec3 at{0};
  float yaw = 0;

  Transform transform() const { return {at, rotation_of(yaw)}; }
  Spot ahead(float metres) const { return {at + forward_of(yaw) * metres, yaw}; }

  static void fields(auto& field) {
    field("at", &Spot::at, required(yard_limits));
    field("yaw", &Spot::yaw, {-180, 180});
  }
};

/// Words that hang in the air.
struct Sign {
  Vec3 at{0};
  std::string title;
  std::string detail;
  float seen_metres = 30;
  float detail_metres = 24;          ///< From further away it shows only its title.
  std::optional<Activity> during{};  ///< None shows it to everyone who is not racing.

  static void fields(auto& field) {
    field("at", &Sign::at, required(yard_limits));
    field("title", &Sign::title, required(at_most(48)));
    field("detail", &Sign::detail, at_most(96));
    field("seen_metres", &Sign::seen_metres, {1, 1000});
    field("detail_metres", &Sign::detail_metres, {0, 1000});
    field("during", &Sign::during);
  }
};

/// One of the things to do, as menus name it.
struct Venue {
  std::string title;
  std::string blurb;
  std::optional<Vec3> portal;  ///< Stepping here goes to it.

  static void fields(auto& field) {
    field("title", &Venue::title, required(at_most(48)));
    field("blurb", &Venue::blurb, at_most(96));
    field("portal", &Venue::portal, yard_limits);
  }
};

struct BodyPad {
  Vec3 at{0};
  std::string blurb;

  static void fields(auto& field) {
    field("at", &BodyPad::at, required(yard_limits));
    field("blurb", &BodyPad::blurb, at_most(96));
  }
};

struct Yard {
  std::string prefab;  ///< All that the other tables do not place.
  float sea_level = -1.5F;
  float fall_level = -2;  ///< Feet below this are brought back.
  Spot start;
  float portal_radius = 1.5F;
  float pad_radius = 0.9F;
  EnumArray<Activity, Venue> venues;
  EnumArray<Physique, BodyPad> pads;
  std::vector<Sign> signs;
  std::vector<Place> places;
  bool only_trial = false;  ///< As on a map: there is no hub, tutorial or range, and no room for lanes.

  static void fields(auto& field) {
    field("prefab", &Yard::prefab, required(at_most(64)));
    field("sea_level", &Yard::sea_level, yard_limits);
    field("fall_level", &Yard::fall_level, yard_limits);
    field("start", &Yard::start, required());
    field("portal_radius", &Yard::portal_radius, {0, 10});
    field("pad_radius", &Yard::pad_radius, {0, 10});
    field("venues", &Yard::venues, required());
    field("pads", &Yard::pads, required());
    field("signs", &Yard::signs, at_most(64));
    field("places", &Yard::places, at_most(64));
    field("only_trial", &Yard::only_trial);
  }
};

/// How a lesson's move must be started.
enum class Manner : std::uint8_t { any, button, hand };
constexpr auto names_of(Manner /*tag*/) { return names("any", "button", "hand"); }

struct Lesson {
  std::string title;
  std::string text;  ///< An action's name in braces stands for the player's binding.
  std::string prefab;
  // A lesson gives exactly one of these.
  std::optional<Traversal> move;
  std::optional<Box> goal;  ///< For the feet to get into, in its station's frame.
  Manner manner = Manner::any;
  std::optional<Traversal> needs;  ///< Besides `move`.

  bool suits(const Traversals& moves) const { return (!move || moves[*move]) && (!needs || moves[*needs]); }

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("title", &Lesson::title, required(at_most(48)));
    field("text", &Lesson::text, required(at_most(240)));
    field("prefab", &Lesson::prefab, required(at_most(64)));
    field("move", &Lesson::move);
    field("goal", &Lesson::goal);
    field("manner", &Lesson::manner);
    field("needs", &Lesson::needs);
  }
};

/// A straight lane of stations, one for each lesson and one more to end on.
struct Tutorial {
  Spot start;
  Vec2 station{8, 16};  ///< Its width and length.
  std::string end_prefab;
  std::vector<std::string> praise;
  std::vector<Lesson> lessons;

  /// The middle of a station's near edge.
  Spot station_at(std::size_t index) const { return start.ahead(station.y * static_cast<float>(index)); }
  std::optional<std::size_t> station_of(Vec3 position) const;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("start", &Tutorial::start, required());
    field("station", &Tutorial::station, {4, 50});
    field("end_prefab", &Tutorial::end_prefab, required(at_most(64)));
    field("praise", &Tutorial::praise, at_most(48));
    field("lessons", &Tutorial::lessons, at_most(most_lessons));
  }
};

struct Trial {
  Spot start;
  std::string gate_prefab;
  Vec3 gate_size{12, 5, 1};  ///< Thinner than a tick's run, and a runner could step over it.
  std::vector<Spot> gates;   ///< The first starts the clock, and the last stops it.

  bool in_gate(std::size_t gate, Vec3 feet) const;

  void prepare(Complaints& complaints) const;
  static void fields(auto& field) {
    field("start", &Trial::start, required());
    field("gate_prefab", &Trial::gate_prefab, required(at_most(64)));
    field("gate_size", &Trial::gate_size, {0.6, 50});
    field("gates", &Trial::gates, at_most(most_gates));
  }
};

/// A flat board that faces the firing line.
struct RangeTarget {
  Vec3 at{0};
  float sweep_metres = 0;   ///< To either side.
  float sweep_seconds = 4;  ///< There and back.

  static void fields(auto& field) {
    field("at", &RangeTarget::at, required(yard_limits));
    field("sweep_metres", &RangeTarget::sweep_metres, {0, 50});
    field("sweep_seconds", &RangeTarget::sweep_seconds, {0.5, 120});
  }
};

struct Range {
  Spot start;                  ///< Faces the targets.
  std::array<Vec3, 2> rack{};  ///< The weapons lie evenly from one point to the other.
  float target_health = 100;
  float down_seconds = 2;
  Box chest{{-0.3F, 0.6F, 0}, {0.3F, 1.5F, 0}};  ///< On the board, from its foot.
  Box head{{-0.15F, 1.5F, 0}, {0.15F, 1.8F, 0}};
  std::vector<RangeTarget> targets;

  /// A function of the tick, so that a client shows a target where its shot will find it.
  Spot target_at(std::size_t target, float tick) const;

  static void fields(auto& field) {
    field("start", &Range::start, required());
    field("rack", &Range::rack, required(yard_limits));
    field("target_health", &Range::target_health, {1, 10000});
    field("down_seconds", &Range::down_seconds, {0.5, 60});
    field("chest", &Range::chest);
    field("head", &Range::head);
    field("targets", &Range::targets, at_most(most_targets));
  }
};

/// The course's own tables, each under its file's name.
struct Plan {
  Yard yard;
  Tutorial tutorial;
  Trial trial;
  Range range;

  bool offers(Activity activity) const { return activity == Activity::trial || !yard.only_trial; }

  static void fields(auto& field) {
    field("yard", &Plan::yard);
    field("tutorial", &Plan::tutorial);
    field("trial", &Plan::trial);
    field("range", &Plan::range);
  }
};

}  // namespace shackle::course
