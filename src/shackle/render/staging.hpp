#pragma once

#include <string>
#include <vector>

#include "shackle/gameplay/item.hpp"
#include "shackle/level/material.hpp"
#include "shackle/movement/skeleton.hpp"
#include "shackle/render/model.hpp"

namespace shackle::render {

/// Where the camera hangs from the eyes, in metres.
struct Framing {
  float side = 0;  ///< To the right.
  float rise = 0;
  float distance = 0;    ///< Behind.
  float widening = 1;    ///< Of the field of view.
  float ease_rate = 14;  ///< How quickly the camera comes to it, per second.

  static void fields(auto& field) {
    field("side", &Framing::side, {-5, 5});
    field("rise", &Framing::rise, {-5, 50});
    field("distance", &Framing::distance, {0, 200});
    field("widening", &Framing::widening, {0.5, 1.5});
    field("ease_rate", &Framing::ease_rate, {0.1, 100});
  }
};

/// How the view from the eyes answers a parkour move.
struct Lean {
  float dip = 0;       ///< Degrees down, or in a climb towards the hands. Keep it 0 if the move can fire.
  float roll = 0;      ///< Degrees to the left.
  float widening = 1;  ///< Of the field of view, in third person too.

  static void fields(auto& field) {
    field("dip", &Lean::dip, {-30, 30});
    field("roll", &Lean::roll, {-30, 30});
    field("widening", &Lean::widening, {0.5, 1.5});
  }
};

/// How much a camera that looks down takes in.
struct Lookout {
  float distance = 30;
  float fov = 34;  ///< Vertical. Narrow keeps walls from hiding much; wide shows height.

  static void fields(auto& field) {
    field("distance", &Lookout::distance, {5, 500});
    field("fov", &Lookout::fov, {10, 80});
  }
};

struct OverheadSettings {
  float tilt = 66;  ///< Degrees down. Low hides figures behind walls; at 90 they are only heads.
  Lookout on_foot;
  Lookout riding{110, 60};
  Lookout freefall{16, 64};
  Lookout parachute{30, 56};
  float cut_metres = 2.1F;  ///< Above the floor. Higher than a level's doorways, and their lintels hide them.
  float lean_metres = 2;    ///< Towards the aim.
  float pair_margin_metres = 4;  ///< Kept around two players who share the screen.
  float lean_rate = 3.5F;
  float zoom_rate = 3;
  float floor_rate = 7;

  static void fields(auto& field) {
    using S = OverheadSettings;
    field("tilt", &S::tilt, {45, 89});
    field("on_foot", &S::on_foot);
    field("riding", &S::riding);
    field("freefall", &S::freefall);
    field("parachute", &S::parachute);
    field("cut_metres", &S::cut_metres, {0.5, 20});
    field("lean_metres", &S::lean_metres, {0, 10});
    field("pair_margin_metres", &S::pair_margin_metres, {0, 20});
    field("lean_rate", &S::lean_rate, {0.5, 100});
    field("zoom_rate", &S::zoom_rate, {0.5, 100});
    field("floor_rate", &S::floor_rate, {0.5, 100});
  }
};

struct RigSettings {
  Framing shoulder{0.55F, 0.15F, 2.6F};
  Framing aiming{0.62F, 0.08F, 1.7F};
  Framing fallen{0.3F, 0.3F, 3};
  Framing riding{0, 8, 40};
  Framing freefall{0, 0.5F, 4.5F};
  Framing parachute{0, 1.8F, 7};
  Framing spectating{0.5F, 0.45F, 3.8F};
  EnumArray<Traversal, Lean> leans{{{{7, 4, 1}, {16, -2, 1}, {0, 3, 1.08F}, {0, -3, 1}}}};
  float lean_rate = 11;
  float climb_rate = 10;  ///< How quickly the eyes follow a vault or mantle. Low floats; high plunges.
  float tuck_rate = 9;    ///< How quickly the camera falls in behind a figure that goes through a gap.
  float sprint_widening = 1.06F;
  float step_rate = 14;     ///< How quickly the eyes follow a stair. Low floats; high jolts.
  float release_rate = 5;   ///< How quickly the camera backs out again once a wall is gone.
  float recoil_rate = 45;   ///< Turns each tick's jump of recoil into a movement.
  float spectate_rate = 9;  ///< Calms another player's aim.
  OverheadSettings overhead;

  static void fields(auto& field) {
    using S = RigSettings;
    field("shoulder", &S::shoulder);
    field("aiming", &S::aiming);
    field("fallen", &S::fallen);
    field("riding", &S::riding);
    field("freefall", &S::freefall);
    field("parachute", &S::parachute);
    field("spectating", &S::spectating);
    field("leans", &S::leans);
    field("lean_rate", &S::lean_rate, {1, 100});
    field("climb_rate", &S::climb_rate, {1, 100});
    field("tuck_rate", &S::tuck_rate, {1, 100});
    field("sprint_widening", &S::sprint_widening, {1, 1.3});
    field("step_rate", &S::step_rate, {1, 100});
    field("release_rate", &S::release_rate, {0.1, 100});
    field("recoil_rate", &S::recoil_rate, {1, 1000});
    field("spectate_rate", &S::spectate_rate, {1, 1000});
    field("overhead", &S::overhead);
  }
};

/// What figures are made of. Strings name models; an empty one is no model, as for a bald head.
struct Wardrobe {
  EnumArray<Bone, std::string> bones;
  EnumArray<Physique, EnumArray<Bone, std::string>> extras;  ///< Worn over the bones, by one physique.
  std::vector<std::string> hair;
  std::vector<std::string> beards;
  std::string armband;
  std::string pack;
  std::string parachute;
  std::vector<Colour> suit_colours;
  std::vector<Colour> skin_colours;
  std::vector<Colour> hair_colours;
  std::vector<Colour> parachute_colours;
  Colour team_colour;

  static void fields(auto& field) {
    using S = Wardrobe;
    field("bones", &S::bones);
    field("extras", &S::extras);
    field("hair", &S::hair, at_most(64));
    field("beards", &S::beards, at_most(64));
    field("armband", &S::armband);
    field("pack", &S::pack);
    field("parachute", &S::parachute);
    field("suit_colours", &S::suit_colours, at_most(64));
    field("skin_colours", &S::skin_colours, at_most(64));
    field("hair_colours", &S::hair_colours, at_most(64));
    field("parachute_colours", &S::parachute_colours, at_most(64));
    field("team_colour", &S::team_colour);
  }
};

enum class Mote : std::uint8_t { puff, glow, spark };
constexpr auto names_of(Mote /*tag*/) { return names("puff", "glow", "spark"); }

/// Motes that fly out from a point, and fade.
struct Burst {
  Mote mote = Mote::puff;
  int count = 1;
  float speed = 0;    ///< Of the fastest.
  float scatter = 1;  ///< 0 sends all along the surface's normal; from about 3 they go every way.
  float drag = 4;     ///< Per second.
  float gravity = 0;  ///< Negative rises.
  float seconds = 1;  ///< Of the longest lived.
  Vec2 radius{0.1F};  ///< At the start and at the end.
  Colour colour;
  float surface_share = 0;  ///< How much of its colour comes from what was hit.

  static void fields(auto& field) {
    field("mote", &Burst::mote);
    field("count", &Burst::count, {1, 200});
    field("speed", &Burst::speed, {0, 200});
    field("scatter", &Burst::scatter, {0, 10});
    field("drag", &Burst::drag, {0.01, 100});
    field("gravity", &Burst::gravity, {-50, 50});
    field("seconds", &Burst::seconds, {0.01, 20});
    field("radius", &Burst::radius, {0, 20});
    field("colour", &Burst::colour);
    field("surface_share", &Burst::surface_share, {0, 1});
  }
};

using Bursts = std::vector<Burst>;

struct EffectSettings {
  EnumArray<Footing, Bursts> impacts;
  Bursts wound;
  Bursts blast;
  Bursts smoke_pop;
  Bursts muzzle;
  Bursts slide_dust;   ///< Left every few steps of a slide.
  Bursts scuff_dust;   ///< Where a wall hop or a dodge starts, or a vault lands.
  Bursts dodge_trail;  ///< Left all along a dodge, at the height of the waist.
  Bursts slow_impact;  ///< Besides the surface's own. Its `surface_share` is of the bullet's colour.
  Colour fire_colour = Colour::rgb(0xffc070);  ///< Of tracers, flashes and their light.
  Colour trail_colour;                         ///< Left behind by a projectile.
  Colour smoke_colour;
  float tracer_speed = 240;  ///< For shots that hit at once: slow enough to be seen.
  float tracer_metres = 7;
  float trail_seconds = 0.9F;

  static void fields(auto& field) {
    using S = EffectSettings;
    field("impacts", &S::impacts);
    field("wound", &S::wound, at_most(16));
    field("blast", &S::blast, at_most(16));
    field("smoke_pop", &S::smoke_pop, at_most(16));
    field("muzzle", &S::muzzle, at_most(16));
    field("slide_dust", &S::slide_dust, at_most(16));
    field("scuff_dust", &S::scuff_dust, at_most(16));
    field("dodge_trail", &S::dodge_trail, at_most(16));
    field("slow_impact", &S::slow_impact, at_most(16));
    field("fire_colour", &S::fire_colour);
    field("trail_colour", &S::trail_colour);
    field("smoke_colour", &S::smoke_colour);
    field("tracer_speed", &S::tracer_speed, {10, 2000});
    field("tracer_metres", &S::tracer_metres, {0.1, 100});
    field("trail_seconds", &S::trail_seconds, {0.05, 10});
  }
};

/// How items on the ground draw the eye.
struct LootLook {
  std::string stand_in;  ///< The model for an item whose own is missing.
  float hover_metres = 0.12F;
  float least_metres = 0.3F;     ///< Smaller items are drawn this large.
  float overhead_metres = 0.6F;  ///< The same, from above.
  float beacon_metres = 30;      ///< How far away their light shows.
  EnumArray<Category, Colour> colours;

  static void fields(auto& field) {
    field("stand_in", &LootLook::stand_in);
    field("hover_metres", &LootLook::hover_metres, {0, 2});
    field("least_metres", &LootLook::least_metres, {0, 2});
    field("overhead_metres", &LootLook::overhead_metres, {0, 2});
    field("beacon_metres", &LootLook::beacon_metres, {1, 500});
    field("colours", &LootLook::colours);
  }
};

/// Bullets that are slow enough to dodge.
struct BulletLook {
  Colour friendly;
  Colour hostile;
  Colour core;                  ///< Of a hostile one.
  float trail_seconds = 0.12F;  ///< A trail is as long as the bullet flies in this time.
  float pool_metres = 0.8F;     ///< Of its light on the floor.

  static void fields(auto& field) {
    field("friendly", &BulletLook::friendly);
    field("hostile", &BulletLook::hostile);
    field("core", &BulletLook::core);
    field("trail_seconds", &BulletLook::trail_seconds, {0, 2});
    field("pool_metres", &BulletLook::pool_metres, {0, 5});
  }
};

/// What is drawn under figures, from above.
struct MarkLook {
  Colour own;
  Colour partner;
  Colour enemy;
  float radius = 0.7F;
  float figure_glow = 0.2F;  ///< Lifts the figures themselves off the floor.

  static void fields(auto& field) {
    field("own", &MarkLook::own);
    field("partner", &MarkLook::partner);
    field("enemy", &MarkLook::enemy);
    field("radius", &MarkLook::radius, {0, 5});
    field("figure_glow", &MarkLook::figure_glow, {0, 2});
  }
};

struct ChainLook {
  std::string link;           ///< A model along Z, made for links whose centres are 1 m apart.
  std::string shackle;        ///< A model around Y.
  float link_metres = 0.09F;  ///< From one link's centre to the next.
  float overhead_link_metres = 0.18F;
  Colour slack;
  Colour taut;
  Colour straining;
  float overhead_glow = 0.2F;
  float straining_glow = 2;

  static void fields(auto& field) {
    using S = ChainLook;
    field("link", &S::link);
    field("shackle", &S::shackle);
    field("link_metres", &S::link_metres, {0.04, 1});
    field("overhead_link_metres", &S::overhead_link_metres, {0.04, 1});
    field("slack", &S::slack);
    field("taut", &S::taut);
    field("straining", &S::straining);
    field("overhead_glow", &S::overhead_glow, {0, 2});
    field("straining_glow", &S::straining_glow, {0, 10});
  }
};

/// How the lit part of a dark level is found. See `SightFan`.
struct SightLook {
  int rays = 180;
  int bisections = 5;
  float rate = 12;  ///< How quickly light comes and goes. Low leaves enemies standing in the dark.

  static void fields(auto& field) {
    field("rays", &SightLook::rays, {8, 1024});
    field("bisections", &SightLook::bisections, {0, 8});
    field("rate", &SightLook::rate, {1, 1000});
  }
};

/// How a game's world is put on screen, from `data/staging/GAME.toml`, and the models that it is shown with.
struct Staging {
  RigSettings camera;
  Wardrobe wardrobe;
  EffectSettings effects;
  LootLook loot;
  BulletLook bullets;
  MarkLook marks;
  ChainLook chain;
  SightLook sight;
  Colour zone_colour = Colour::rgb(0xa866ff);  ///< On the HUD and its maps.

  Models models;                                               ///< The renderer needs these same ones.
  std::vector<Box> bounds;                                     ///< Derived, by `ModelId`.
  EnumArray<Bone, ModelId> bone_models;                        ///< Derived from the wardrobe.
  EnumArray<Physique, EnumArray<Bone, ModelId>> extra_models;  ///< Likewise.

  /// A server's tables may name a model that this player lacks. Such an item gets the stand-in.
  ModelId model_of(const Item& item) const;

  static void fields(auto& field) {
    field("camera", &Staging::camera);
    field("wardrobe", &Staging::wardrobe);
    field("effects", &Staging::effects);
    field("loot", &Staging::loot);
    field("bullets", &Staging::bullets);
    field("marks", &Staging::marks);
    field("chain", &Staging::chain);
    field("sight", &Staging::sight);
    field("zone_colour", &Staging::zone_colour);
  }
};

Result<Staging> load_staging(const DataFolders& data, std::string_view game);

}  // namespace shackle::render
