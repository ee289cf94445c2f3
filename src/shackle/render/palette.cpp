#include "shackle/render/palette.hpp"

#include "shackle/render/channels.hpp"
#include "shackle/tables/read.hpp"

namespace shackle::render {

Palette mix_skies(const Palette& from, const Palette& to, float share) {
  const auto mix_glows = [&](const Glow& a, const Glow& b) {
    return Glow{mix_colours(a.colour, b.colour, share), glm::mix(a.strength, b.strength, share)};
  };
  Palette mixed = from;
  for (const auto light : {&Palette::sun, &Palette::sky_light, &Palette::ground_light})
    mixed.*light = mix_glows(from.*light, to.*light);
  for (const auto colour :
       {&Palette::zenith, &Palette::horizon, &Palette::sunset, &Palette::cloud, &Palette::cloud_shade})
    mixed.*colour = mix_colours(from.*colour, to.*colour, share);
  for (const auto number : {&Palette::cloud_cover, &Palette::stars, &Palette::haze_metres})
    mixed.*number = glm::mix(from.*number, to.*number, share);
  if (from.aurora || to.aurora)
    mixed.aurora = mix_glows(from.aurora.value_or(Glow{{}, 0}), to.aurora.value_or(Glow{{}, 0}));
  return mixed;
}

Result<Palette> load_palette(const DataFolders& data, std::string_view game) {
  const Result<Node> file = data.load("palettes", game);
  if (!file) return file.error();
  return read_table<Palette>(*file);
}

}  // namespace shackle::render
