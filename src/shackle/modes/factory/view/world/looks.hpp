#pragma once

#include "shackle/modes/factory/view/world/spectacle.hpp"

namespace shackle::factory::world {

/// A line of light behind something that flies.
struct Trail {
  Colour colour;
  float width = 0.1F;
  float seconds = 0.1F;  ///< It is as long as the flight of this time.

  static void fields(auto& field) {
    field("colour", &Trail::colour, required());
    field("width", &Trail::width, {0.001, 2});
    field("seconds", &Trail::seconds, {0.01, 2});
  }
};

struct Look : Rig {
  Colour colour;         ///< Of its models' tinted parts.
  float height = 1;      ///< As it is made. An enemy of another height is scaled to fit.
  bool swivels = false;  ///< It stands still, and only what follows the drive `yaw` turns.
  std::optional<Trail> trail;
  std::optional<Lamp> pool;  ///< Of light, on the floor under it.
  std::optional<Aura> aura;
  EnumArray<Moment, std::optional<Spectacle>> effects;  ///< In place of the usual ones.

  static void fields(auto& field) {
    Rig::fields(field);
    field("colour", &Look::colour);
    field("height", &Look::height, {0.05, 16});
    field("swivels", &Look::swivels);
    field("trail", &Look::trail);
    field("pool", &Look::pool);
    field("aura", &Look::aura);
    field("effects", &Look::effects);
  }
};

/// What has one look, whatever the tables say.
enum class Thing : std::uint8_t { stand_in, missile, shell, scrap, container, lever, teleporter };
constexpr auto names_of(Thing /*tag*/) {
  return names("stand_in", "missile", "shell", "scrap", "container", "lever", "teleporter");
}

enum class Condition : std::uint8_t { burning, chilled, frenzied, failing, rising, building, overloading };
constexpr auto names_of(Condition /*tag*/) {
  return names("burning", "chilled", "frenzied", "failing", "rising", "building", "overloading");
}

enum class Paint : std::uint8_t { hit, chilled, frenzied, warning, allowed, refused, shade };
constexpr auto names_of(Paint /*tag*/) {
  return names("hit", "chilled", "frenzied", "warning", "allowed", "refused", "shade");
}

/// Far and many things cost less.
struct Thrift {
  float detail_metres = 30;
  int most_detailed = 80;  ///< The nearest this many.
  float aura_metres = 25;
  float fixture_metres = 60;

  static void fields(auto& field) {
    field("detail_metres", &Thrift::detail_metres, {1, 1000});
    field("most_detailed", &Thrift::most_detailed, {1, most_entities});
    field("aura_metres", &Thrift::aura_metres, {1, 1000});
    field("fixture_metres", &Thrift::fixture_metres, {1, 1000});
  }
};

/// A blast that is on its way.
struct Fuse {
  float metres = 9;
  float seconds = 2;

  static void fields(auto& field) {
    field("metres", &Fuse::metres, {0.5, 100});
    field("seconds", &Fuse::seconds, {0.05, 60});
  }
};

struct AlarmLook {
  Colour colour;
  Vec2 share{0.4F, 0.8F};     ///< Of the level's light that takes that colour, between pulses and at one.
  Vec2 strength{0.8F, 1.5F};  ///< Likewise.
  float hertz = 0.7F;
  std::string sound;
  std::string end_sound;

  static void fields(auto& field) {
    field("colour", &AlarmLook::colour, required());
    field("share", &AlarmLook::share, {0, 1});
    field("strength", &AlarmLook::strength, {0, 10});
    field("hertz", &AlarmLook::hertz, {0, 2});  // Faster flashes of red can bring on a seizure.
    field("sound", &AlarmLook::sound, at_most(64));
    field("end_sound", &AlarmLook::end_sound, at_most(64));
  }
};

/// What the music is told, from 0 to 1.
struct Dangers {
  Vec2 fight{0.3F, 0.6F};  ///< With one enemy roused nearby, and with a crowd.
  int crowd = 8;
  float near_metres = 18;
  float ebb_per_second = 0.03F;
  float frenzy = 0.75F;
  float boss = 0.9F;
  float overload = 1;

  static void fields(auto& field) {
    field("fight", &Dangers::fight, {0, 1});
    field("crowd", &Dangers::crowd, {2, 1000});
    field("near_metres", &Dangers::near_metres, {1, 1000});
    field("ebb_per_second", &Dangers::ebb_per_second, {0.001, 10});
    field("frenzy", &Dangers::frenzy, {0, 1});
    field("boss", &Dangers::boss, {0, 1});
    field("overload", &Dangers::overload, {0, 1});
  }
};

/// `looks/factory.toml`.
struct Looks {
  Catalogue<Look> enemies;
  Catalogue<Look> turrets;
  Catalogue<Look> missiles;  ///< By the look of the enemy that fires them, in place of the usual one.
  Catalogue<Look> machines;  ///< By the material that marks their places.
  EnumArray<Thing, Look> things;
  EnumArray<Moment, Spectacle> effects;
  EnumArray<Condition, Aura> conditions;
  EnumArray<Paint, Colour> paints;
  float failing_health = 0.35F;  ///< Below this share, a turret or the boss smokes.
  Fuse overload;                 ///< Until the server has told of one.
  AlarmLook alarm;
  Dangers danger;
  Thrift thrift;
  std::string sound_prefix;  ///< See `audio::Cues`.

  /// The stand-in, for a family, a kind or a look that there is not.
  const Look& of(Family family, std::uint8_t kind, const Manual& manual) const;
  const Spectacle& of(Moment moment, const Look& look) const {
    return look.effects[moment] ? *look.effects[moment] : effects[moment];
  }

  static void fields(auto& field) {
    field("enemies", &Looks::enemies, at_most(256));
    field("turrets", &Looks::turrets, at_most(256));
    field("missiles", &Looks::missiles, at_most(256));
    field("machines", &Looks::machines, at_most(256));
    field("things", &Looks::things, required());
    field("effects", &Looks::effects);
    field("conditions", &Looks::conditions);
    field("paints", &Looks::paints, required());
    field("failing_health", &Looks::failing_health, {0, 1});
    field("overload", &Looks::overload);
    field("alarm", &Looks::alarm, required());
    field("danger", &Looks::danger);
    field("thrift", &Looks::thrift);
    field("sound_prefix", &Looks::sound_prefix, at_most(32));
  }
};

Result<Looks> load_looks(const DataFolders& data, const render::Models& models);
/// Whether every kind has the look that it names.
Status check_looks(const Looks& looks, const Manual& manual);

}  // namespace shackle::factory::world
