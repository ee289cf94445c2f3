#pragma once

// `data/looks/race.toml`: how the race looks and sounds.

#include "shackle/modes/race/shared/state.hpp"
#include "shackle/render/palette.hpp"
#include "shackle/render/staging.hpp"

namespace shackle::race::world {

/// A model that moves by the clock, in the frame and at the scale of whatever wears it.
struct Ornament {
  std::string model;
  Vec3 at{0};
  Vec3 turn{0};
  Vec3 scale{1};
  Vec3 spin{0};     ///< Yaw, pitch and roll, in degrees a second.
  Vec3 sway{0};     ///< To and fro, at `hertz`.
  float pulse = 0;  ///< Of its size, at `hertz`.
  float hertz = 1;
  int count = 1;                 ///< In a circle around the wearer's upright.
  float orbit = 0;               ///< Of that circle, in degrees a second.
  std::optional<Colour> colour;  ///< In place of the wearer's.
  float opacity = 1;
  float glow = 0;

  render::ModelId id;  ///< Derived, by `load_looks`.

  static void fields(auto& field) {
    field("model", &Ornament::model, required());
    field("at", &Ornament::at, {-500, 500});
    field("turn", &Ornament::turn, {-360, 360});
    field("scale", &Ornament::scale, {0.01, 100});
    field("spin", &Ornament::spin, {-3600, 3600});
    field("sway", &Ornament::sway, {-50, 50});
    field("pulse", &Ornament::pulse, {0, 1});
    field("hertz", &Ornament::hertz, {0, 30});
    field("count", &Ornament::count, {1, 16});
    field("orbit", &Ornament::orbit, {-3600, 3600});
    field("colour", &Ornament::colour);
    field("opacity", &Ornament::opacity, {0, 1});
    field("glow", &Ornament::glow, {0, 20});
  }
};
using Ornaments = std::vector<Ornament>;

/// What happens in an instant. Its bursts' `surface_share` is of the card's colour, or else the ball's.
struct Flourish {
  render::Bursts bursts;
  float carried = 0.8F;     ///< The share of a ball's velocity that its motes and its ripple keep.
  float ripple_metres = 0;  ///< A ring and a dome that spread this far.
  float shake = 0;          ///< Of the ball's own camera, in degrees.
  std::string sound;
  bool quiet = false;  ///< Only the ball's own player hears it.

  static void fields(auto& field) {
    field("bursts", &Flourish::bursts, at_most(8));
    field("carried", &Flourish::carried, {0, 1});
    field("ripple_metres", &Flourish::ripple_metres, {0, 100});
    field("shake", &Flourish::shake, {0, 10});
    field("sound", &Flourish::sound);
    field("quiet", &Flourish::quiet);
  }
};

/// What a ball or a hazard wears for as long as something lasts.
struct Aura {
  Ornaments ornaments;
  float bubble = 0;  ///< The size of a ball of glass around it.
  float halo = 0;    ///< The size of a glow.
  float trail = 0;   ///< The width of a ribbon behind it.
  render::Bursts bursts;
  float per_second = 20;
  float carried = 0.6F;
  float opacity = 1;             ///< Of the ball itself.
  float wash = 0;                ///< How far the ball takes the aura's colour.
  std::optional<Colour> colour;  ///< In place of the card's or the ball's.
  std::string sound;             ///< One that loops.

  static void fields(auto& field) {
    field("ornaments", &Aura::ornaments, at_most(8));
    field("bubble", &Aura::bubble, {0, 10});
    field("halo", &Aura::halo, {0, 10});
    field("trail", &Aura::trail, {0, 10});
    field("bursts", &Aura::bursts, at_most(8));
    field("per_second", &Aura::per_second, {0, 120});
    field("carried", &Aura::carried, {0, 1});
    field("opacity", &Aura::opacity, {0, 1});
    field("wash", &Aura::wash, {0, 1});
    field("colour", &Aura::colour);
    field("sound", &Aura::sound);
  }
};

struct CardLook {
  Flourish played;
  Aura active;
  /// On the next rival within the card's `metres` while it is active, with a beam between the two.
  std::optional<Aura> target;
  Aura hazard;
  bool hazard_fills_reach = true;  ///< Its scale is the card's `metres`.
  float hazard_height = 0;
  Flourish burst;  ///< Of a hazard.

  static void fields(auto& field) {
    field("played", &CardLook::played);
    field("active", &CardLook::active);
    field("target", &CardLook::target);
    field("hazard", &CardLook::hazard);
    field("hazard_fills_reach", &CardLook::hazard_fills_reach);
    field("hazard_height", &CardLook::hazard_height, {0, 10});
    field("burst", &CardLook::burst);
  }
};

enum class Condition : std::uint8_t { rolling, frozen, oiled, safe, speeding };
constexpr auto names_of(Condition /*tag*/) { return names("rolling", "frozen", "oiled", "safe", "speeding"); }

/// What the match does, and not one ball.
enum class Signal : std::uint8_t { chosen, count, go, won, finished, podium };
constexpr auto names_of(Signal /*tag*/) {
  return names("chosen", "count", "go", "won", "finished", "podium");
}

enum class Fitting : std::uint8_t {
  pickup,
  pad,
  pad_arrow,
  gate_post,
  gate_tile,
  confetti,
  plinth,
  step,
  medal,
  stand_in
};
constexpr auto names_of(Fitting /*tag*/) {
  return names("pickup", "pad", "pad_arrow", "gate_post", "gate_tile", "confetti", "plinth", "step", "medal",
               "stand_in");
}

struct Prop {
  Ornaments ornaments;

  Box bounds;  ///< Derived, by `load_looks`: all that it sweeps, whichever way it faces.

  static void fields(auto& field) { field("ornaments", &Prop::ornaments, required(at_most(16))); }
};

/// One kind of scenery. Each pair is a least and a most.
struct Scatter {
  std::string prop;
  float per_100_metres = 1;
  Vec2 aside{15, 60};  ///< From the middle of the road.
  Vec2 height{-10, 10};
  Vec2 scale{1};
  bool faces_road = false;

  Id<Prop> id;  ///< Derived, by `load_looks`.

  static void fields(auto& field) {
    field("prop", &Scatter::prop, required());
    field("per_100_metres", &Scatter::per_100_metres, {0, 50});
    field("aside", &Scatter::aside, {0, 200});
    field("height", &Scatter::height, {-100, 100});
    field("scale", &Scatter::scale, {0.05, 20});
    field("faces_road", &Scatter::faces_road);
  }
};

struct VenueLook {
  std::vector<render::Palette> skies;  ///< Spread evenly from the start to the finish.
  std::vector<Colour> tints;           ///< Of the road, in a cycle.
  float tint_metres = 300;             ///< From one to the next.
  std::vector<Colour> paints;          ///< Of the scenery's tinted parts, and of confetti.
  std::vector<Scatter> scenery;

  void prepare(Complaints& complaints) const {
    if (skies.empty() || tints.empty() || paints.empty())
      complaints.add("", "expected at least one each of skies, tints and paints");
  }
  static void fields(auto& field) {
    field("skies", &VenueLook::skies, at_most(8));
    field("tints", &VenueLook::tints, at_most(16));
    field("tint_metres", &VenueLook::tint_metres, {10, 1e5});
    field("paints", &VenueLook::paints, at_most(16));
    field("scenery", &VenueLook::scenery, at_most(24));
  }
};

/// Each pair is for a ball at rest and for one at `fast_speed`.
struct ChaseSettings {
  Vec2 behind_metres{5, 6.5F};
  Vec2 above_metres{2.6F, 3};
  Vec2 fov{56, 68};
  float fast_speed = 28;
  float pitch = -13;
  float lead_metres = 5;  ///< Along the road, to where it takes its heading from.
  float turn_rate = 5;
  float side_rate = 7;  ///< Low, and the ball swings across the picture as it steers.
  float rise_rate = 7;
  float zoom_rate = 3;

  static void fields(auto& field) {
    using S = ChaseSettings;
    field("behind_metres", &S::behind_metres, {2, 12});
    field("above_metres", &S::above_metres, {0, 12});
    field("fov", &S::fov, {20, 100});
    field("fast_speed", &S::fast_speed, {1, 100});
    field("pitch", &S::pitch, {-60, 0});
    field("lead_metres", &S::lead_metres, {0, 30});
    field("turn_rate", &S::turn_rate, {1, 100});
    field("side_rate", &S::side_rate, {1, 100});
    field("rise_rate", &S::rise_rate, {1, 100});
    field("zoom_rate", &S::zoom_rate, {0.1, 100});
  }
};

struct Looks {
  ChaseSettings chase;
  Catalogue<CardLook> cards;
  EnumArray<Moment, Flourish> moments;
  EnumArray<Condition, Aura> conditions;
  EnumArray<Signal, Flourish> signals;
  EnumArray<Fitting, Ornaments> fittings;
  Colour energy_colour;
  std::array<Colour, 3> medal_colours;
  std::string roll_sound;
  std::string wind_sound;
  Catalogue<Prop> props;
  Ornaments backdrop;  ///< Behind the line-up and the podium.
  Catalogue<VenueLook> venues;

  /// The first, in place of one that is missing.
  const VenueLook& of(const Venue& venue) const;
  /// An empty one, in place of one that is missing.
  const CardLook& of(const CardKind& card) const;

  void prepare(Complaints& complaints) const {
    if (venues.empty()) complaints.add("venues", "expected at least one");
  }
  static void fields(auto& field) {
    field("chase", &Looks::chase);
    field("cards", &Looks::cards);
    field("moments", &Looks::moments);
    field("conditions", &Looks::conditions);
    field("signals", &Looks::signals);
    field("fittings", &Looks::fittings, at_most(16));
    field("energy_colour", &Looks::energy_colour);
    field("medal_colours", &Looks::medal_colours);
    field("roll_sound", &Looks::roll_sound);
    field("wind_sound", &Looks::wind_sound);
    field("props", &Looks::props);
    field("backdrop", &Looks::backdrop, at_most(64));
    field("venues", &Looks::venues, required());
  }
};

Result<Looks> load_looks(const DataFolders& data, const render::Models& models);
Status check_looks(const Looks& looks, const render::Models& models, const Plan& plan);

}  // namespace shackle::race::world
