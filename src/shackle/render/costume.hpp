#pragma once

#include "shackle/render/scene.hpp"
#include "shackle/render/staging.hpp"

namespace shackle::render {

/// What tells one figure from the next.
struct Costume {
  Colour suit;
  Colour skin;
  Colour hair_colour;
  Colour parachute;
  ModelId hair;
  ModelId beard;
};

/// The same seat looks the same on every screen.
Costume costume_of(std::size_t seat, const Staging& staging);

/// What a figure has on it for now. Any model may be none.
struct Gear {
  ModelId in_hand{};
  ModelId helmet{};
  ModelId vest{};
  bool armband = false;
  bool pack = false;
  float canopy = 0;  ///< How far the parachute has opened, from 0 to 1.
  float glow = 0;
};

/// Puts a model on each bone, and the gear over them.
void dress_figure(const Skeleton& skeleton, const Costume& costume, const Gear& gear, const Staging& staging,
                  std::vector<Instance>& instances);

/// Where a model goes when a palm holds it: a gun by its grip, and anything else by its middle.
Transform in_palm(const Transform& palm, ModelId model, float scale, const Staging& staging);

}  // namespace shackle::render
