// Two chained bodies try to pass a pillar on either side. Then comes the shadow that the pillar casts, from
// above.

#include <fmt/format.h>
#include <shackle/collision/brush_space.hpp>
#include <shackle/core/ticks.hpp>
#include <shackle/gameplay/sight_polygon.hpp>
#include <shackle/movement/chain.hpp>

using namespace shackle;

int main() {
  // Any `Space` will do. This is the library's own.
  const BrushSpace space{
      {Brush::make(Box{{-30, -1, -30}, {30, 0, 30}}), Brush::make(Box{{-0.5F, 0, -4}, {0.5F, 3, -3}})}};
  const Body body;
  const ChainSettings settings{.enabled = true};

  Mover first{.position = {-1.5F, 0.1F, 0}};
  Mover last{.position = {1.5F, 0.1F, 0}};
  ChainPath chain;
  for (Tick tick = 0; tick < 4 * ticks_per_second; ++tick) {
    for (const auto& [mover, end] : {std::pair{&first, ChainEnd::first}, {&last, ChainEnd::last}})
      step_mover(*mover, {.move = {0, 1}, .tether = tether_of(chain, end, settings, body)}, body,
                 MoveSettings{}, space);
    step_chain(first, last, chain, settings, body, {space, space});
  }
  fmt::print("the chain is {:.1f} m long, round {} corners; they got {:.1f} m\n", chain.length(),
             chain.wraps(), -first.position.z);

  const SightPolygon seen = sight_polygon(space, {0, body.eye_height, 0}, {.radius = 15});
  fmt::print("from the start, {:.0f} square metres are in sight\n", seen.area());

  const bool held = chain.wraps() >= 2 && chain.length() < settings.longest_metres + 0.1F;
  const bool shadowed = !seen.contains({0, -10}) && seen.contains({6, -10});
  return held && shadowed ? 0 : 1;
}
