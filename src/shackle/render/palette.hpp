#pragma once

#include <optional>

#include "shackle/core/colour.hpp"
#include "shackle/core/result.hpp"
#include "shackle/tables/data_folders.hpp"

namespace shackle::render {

/// A colour of light, and how much of it there is. Strength 1 shows a surface at about its own colour.
struct Glow {
  Colour colour;
  float strength = 1;

  static void fields(auto& field) {
    field("colour", &Glow::colour, required());
    field("strength", &Glow::strength, required({0, 20}));
  }
};

/// The light and air of one game, from `data/palettes/GAME.toml`.
struct Palette {
  float sun_yaw = 0;  ///< Where to look to see the sun.
  float sun_pitch = 30;
  Glow sun;
  Glow sky_light;     ///< Falls on what faces up.
  Glow ground_light;  ///< Bounces onto what faces down.
  Glow indoor_light;  ///< Takes the place of both under a roof.
  /// If given, each lamp shines in its own material's colour, times this. If not, all give `indoor_light`.
  std::optional<Glow> lamp_light;
  Colour zenith;
  Colour horizon;  ///< Also the haze.
  Colour sunset;   ///< The horizon on the sun's side.
  Colour cloud;
  float cloud_cover = 0.4F;
  float stars = 0;  ///< How brightly they show, from 0 to 1.
  std::optional<Glow> aurora;
  Colour cloud_shade = Colour::rgb(0x9aa8d0);  ///< The hollows of a sea of clouds.
  float haze_metres = 1000;  ///< The distance at which haze has taken about two thirds of a colour.
  Colour deep_water;
  Colour shallow_water;
  Colour cap = Colour::rgb(0x4a4a50);     ///< Of walls, where their tops are cut away.
  Colour unseen = Colour::rgb(0x58648c);  ///< Multiplies what is in the dark.
  std::optional<Colour> gas;              ///< If given, the scene's first wall is the edge of a gas.

  static void fields(auto& field) {
    field("sun_yaw", &Palette::sun_yaw, {-360, 360});
    field("sun_pitch", &Palette::sun_pitch, {5, 90});
    field("sun", &Palette::sun, required());
    field("sky_light", &Palette::sky_light, required());
    field("ground_light", &Palette::ground_light, required());
    field("indoor_light", &Palette::indoor_light, required());
    field("lamp_light", &Palette::lamp_light);
    field("zenith", &Palette::zenith, required());
    field("horizon", &Palette::horizon, required());
    field("sunset", &Palette::sunset, required());
    field("cloud", &Palette::cloud);
    field("cloud_cover", &Palette::cloud_cover, {0, 1});
    field("stars", &Palette::stars, {0, 1});
    field("aurora", &Palette::aurora);
    field("cloud_shade", &Palette::cloud_shade);
    field("haze_metres", &Palette::haze_metres, {10, 100000});
    field("deep_water", &Palette::deep_water);
    field("shallow_water", &Palette::shallow_water);
    field("cap", &Palette::cap);
    field("unseen", &Palette::unseen);
    field("gas", &Palette::gas);
  }
};

/// Part of the way from one sky to another. The sun stays where the first has it.
Palette mix_skies(const Palette& from, const Palette& to, float share);

Result<Palette> load_palette(const DataFolders& data, std::string_view game);

}  // namespace shackle::render
