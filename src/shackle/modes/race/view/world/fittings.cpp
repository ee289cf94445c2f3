#include "shackle/modes/race/view/world/fittings.hpp"

#include "shackle/core/random.hpp"

namespace shackle::race::world {
namespace {

/// Small things grow between these distances from the camera, well short of where the track is laid.
constexpr Vec2 fitting_sight_metres{150, 120};
constexpr float flight_seconds = 0.22F;
constexpr float regrowth_seconds = 0.15F;
constexpr int pad_arrows = 3;
constexpr float gate_tile_metres = 1;
constexpr float gate_metres = 6.5F;

float size_from(const render::Scene& scene, Vec3 at) {
  return fraction_between(fitting_sight_metres.x, fitting_sight_metres.y,
                          glm::distance(at, scene.camera.position));
}

void show_pickups(const Showing& showing, const Balls& balls, std::size_t index, render::Scene& scene) {
  const State& state = showing.state;
  const Track track = showing.rules.track();
  const Piece& piece = state.track.pieces[index];
  const std::vector<RoadPoint>& pickups = track.segment_of(piece).pickups;
  const auto name = static_cast<std::uint8_t>(static_cast<std::size_t>(state.track.passed) + index);
  for (std::size_t pickup = 0; pickup < pickups.size(); ++pickup) {
    Vec3 at = track.point_at(piece, pickups[pickup]);
    // One that a ball has passed would fill the picture as the camera goes by.
    float size = size_from(scene, at) * fraction_between(2, 5, glm::distance(at, scene.camera.position));
    for (const Gleaning& gleaning : state.gleanings) {
      if (gleaning.piece != name || gleaning.pickup != pickup) continue;
      const float left = to_seconds(gleaning.ticks_left) - showing.lead_seconds();
      const float flown =
          fraction_between(0, flight_seconds, showing.rules.manual().race.energy.regrow_seconds - left);
      if (flown < 1 && balls[gleaning.by].shown) {
        at = glm::mix(at, balls[gleaning.by].centre, std::sqrt(flown)) +
             up * (1.3F * sin_degrees(180 * flown));
        size = 1 - 0.6F * flown;
      } else {
        size *= fraction_between(regrowth_seconds, 0, left);
      }
    }
    if (size <= 0) continue;
    const Colour colour = showing.looks.energy_colour;
    show_ornaments(showing.looks.fittings[Fitting::pickup],
                   {{at}, Vec3{size}, colour, showing.clock() + pickups[pickup].along / 20}, scene);
    scene.particles.push_back({at, 0.95F * size, colour.faded(0.14F), render::Blend::additive});
  }
}

void show_booster(const Showing& showing, const Piece& piece, const Booster& pad, render::Scene& scene) {
  const Transform place = showing.footprint(piece.start + pad.at.along, pad.at.across).transform();
  const float size = size_from(scene, place.position);
  if (size <= 0) return;
  show_ornaments(showing.looks.fittings[Fitting::pad], {place, Vec3{pad.width, 1, Booster::length} * size},
                 scene);
  for (int arrow = 0; arrow < pad_arrows; ++arrow) {
    const float share = glm::fract(showing.clock() * 0.9F + static_cast<float>(arrow) / pad_arrows);
    const float grown = size * std::min(1.0F, 6 * std::min(share, 1 - share));
    const Transform slid{{0, 0, (0.5F - share) * Booster::length * 0.85F}};
    if (grown > 0)
      show_ornaments(showing.looks.fittings[Fitting::pad_arrow],
                     {place * slid, {pad.width * grown, 1, 3 * grown}}, scene);
  }
}

/// A chequered line across the road, and a banner over it.
void show_finish(const Showing& showing, float along, render::Scene& scene) {
  const RoadFrame frame = showing.rules.track().frame_at(along);
  const float size = size_from(scene, frame.at);
  if (frame.strips->empty() || size <= 0) return;
  const Vec2 edges{(*frame.strips)[0].x, frame.strips->back().y};
  const Mat3 facing = rotation_of(frame.yaw);
  const auto& fittings = showing.looks.fittings;
  const int columns = static_cast<int>((edges.y - edges.x) / gate_tile_metres) + 1;
  const float side = (edges.y - edges.x) / static_cast<float>(columns);
  for (int tile = 0; tile < 2 * columns; ++tile) {
    const int column = tile / 2;
    const Colour colour = (column + tile) % 2 == 0 ? Colour{} : Colour::rgb(0x2c2850);
    const Vec2 place{edges.x + side * (static_cast<float>(column) + 0.5F),
                     side * (static_cast<float>(tile % 2) - 0.5F)};
    show_ornaments(fittings[Fitting::gate_tile],
                   {{frame.point(place.x) + forward_of(frame.yaw) * place.y, facing},
                    Vec3{side, 0.05F, side} * size,
                    colour},
                   scene);
    show_ornaments(fittings[Fitting::gate_tile],
                   {{frame.point(place.x, (gate_metres + place.y) * size), facing},
                    Vec3{side, side, 0.3F} * size,
                    colour},
                   scene);
  }
  const std::vector<Colour>& paints = showing.venue().paints;
  for (const float across : {edges.x - 0.5F, edges.y + 0.5F})
    show_ornaments(fittings[Fitting::gate_post],
                   {{frame.point(across), facing}, Vec3{size}, paints.front(), showing.clock()}, scene);
  if (size == 1)
    show_confetti(showing, Box::around(frame.point(0, 5) + forward_of(frame.yaw) * 12.0F, {10, 5, 14}), 160,
                  scene);
}

}  // namespace

Wearer wearer_of(const Showing& showing, const Hazard& hazard) {
  const CardKind& card = showing.rules.card(hazard.card);
  const CardLook& look = showing.looks.of(card);
  // One that fills no reach is a shot, and its card's power is its speed.
  const float lead = look.hazard_fills_reach || hazard.burst ? 0 : card.power * showing.lead_seconds();
  Transform place = showing.footprint(hazard.along + lead, hazard.across).transform();
  place.position.y += look.hazard_height;
  const float size = sprung(to_seconds(hazard.age + 1) / 0.25F) * (look.hazard_fills_reach ? card.metres : 1);
  return {place, Vec3{size}, look.hazard.colour.value_or(card.colour), showing.clock()};
}

void show_fittings(const Showing& showing, const Balls& balls, render::Scene& scene) {
  const State& state = showing.state;
  const Track track = showing.rules.track();
  for (std::size_t index = 0; index < state.track.pieces.size(); ++index) {
    const Piece& piece = state.track.pieces[index];
    show_pickups(showing, balls, index, scene);
    for (const Booster& pad : track.segment_of(piece).boosters) show_booster(showing, piece, pad, scene);
  }
  for (const Hazard& hazard : state.hazards) {
    const Aura& aura = showing.looks.of(showing.rules.card(hazard.card)).hazard;
    const Wearer wearer = wearer_of(showing, hazard);
    if (hazard.burst || wearer.scale.x <= 0) continue;
    show_aura(aura, wearer, scene);
    if (aura.trail > 0)
      scene.streaks.push_back(
          {wearer.place.to_world({0, 0, 5}), wearer.place.position, aura.trail, wearer.colour});
  }
  if (const std::optional<float> line = track.finish_line()) show_finish(showing, *line, scene);
}

void show_confetti(const Showing& showing, const Box& box, int count, render::Scene& scene) {
  constexpr float fall_speed = 1.6F;
  const std::vector<Colour>& paints = showing.venue().paints;
  Random random{0, "confetti"};
  for (int index = 0; index < count; ++index) {
    const Vec4 luck{random.unit(), random.unit(), random.unit(), random.unit()};
    const float fallen =
        glm::fract(luck.y + showing.clock() * fall_speed * (0.7F + 0.6F * luck.w) / box.size().y);
    const Vec3 at = box.min + box.size() * Vec3{luck.x, 1 - fallen, luck.z};
    const float size = std::min(1.0F, 12 * std::min(fallen, 1 - fallen)) *
                       fraction_between(1, 3, glm::distance(at, scene.camera.position));
    if (size <= 0) continue;
    show_ornaments(showing.looks.fittings[Fitting::confetti],
                   {{at, rotation_of(360 * luck.w)},
                    Vec3{size},
                    paints[static_cast<std::size_t>(index) % paints.size()],
                    showing.clock() + 10 * luck.x},
                   scene);
  }
}

}  // namespace shackle::race::world
