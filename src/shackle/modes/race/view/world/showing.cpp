#include "shackle/modes/race/view/world/showing.hpp"

#include "shackle/render/channels.hpp"

namespace shackle::race::world {
namespace {

/// A client whose state has stopped coming must not fly its balls on for ever.
constexpr float longest_lead_ticks = 3;

}  // namespace

float Showing::lead_seconds() const {
  return glm::clamp(tick - static_cast<float>(state.tick), -longest_lead_ticks, longest_lead_ticks) *
         tick_seconds;
}

Colour Showing::colour_of(const Racer& racer) const {
  const Catalogue<Persona>& characters = rules.manual().characters;
  return characters.has(racer.persona) ? characters[racer.persona].colour : Colour{};
}

Footprint Showing::footprint(float along, float across) const {
  constexpr float half_metres = 0.5F;
  const Track track = rules.track();
  const RoadFrame frame = track.frame_at(along);
  const float rise = track.frame_at(along + half_metres).at.y - track.frame_at(along - half_metres).at.y;
  return {frame.point(across), frame.yaw, rise / (2 * half_metres), frame.has_floor(across)};
}

float Showing::progress_at(float along) const {
  return fraction_between(0, rules.venue().metres, static_cast<float>(state.origin_metres) + along);
}

void Showing::set_sky(float progress, render::Scene& scene) const {
  const std::vector<render::Palette>& skies = venue().skies;
  const float place = progress * static_cast<float>(skies.size() - 1);
  const auto index = static_cast<std::size_t>(place);
  scene.palette =
      render::mix_skies(skies[index], skies[std::min(index + 1, skies.size() - 1)], glm::fract(place));
  // A sun that moved would make the shadows crawl.
  scene.palette->sun_yaw = skies.front().sun_yaw;
  scene.palette->sun_pitch = skies.front().sun_pitch;
  constexpr int period = render::Aloft::period_metres;
  scene.aloft = {.origin = Vec2{state.origin[0] % period, state.origin[2] % period}};
  scene.seconds = clock();
}

void show_ornaments(const Ornaments& ornaments, const Wearer& wearer, render::Scene& scene) {
  for (const Ornament& ornament : ornaments) {
    const Vec3 turn = ornament.turn + glm::mod(ornament.spin * wearer.seconds, 360.0F);
    const Mat3 rotation = rotation_of(turn.x, turn.y, turn.z);
    constexpr float strobing_hertz = 3;
    const float hertz = scene.reduced_motion && ornament.hertz >= strobing_hertz ? 0 : ornament.hertz;
    for (int copy = 0; copy < ornament.count; ++copy) {
      const float share = static_cast<float>(copy) / static_cast<float>(ornament.count);
      const float wave = sin_degrees(360 * glm::fract(hertz * wearer.seconds + share));
      const Mat3 around = rotation_of(360 * glm::fract(share + ornament.orbit * wearer.seconds / 360));
      const Transform place{around * (ornament.at + ornament.sway * wave) * wearer.scale, around * rotation};
      (ornament.opacity < 1 ? scene.ghosts : scene.instances)
          .push_back({ornament.id, wearer.place * place,
                      ornament.scale * wearer.scale * (1 + ornament.pulse * wave),
                      ornament.colour.value_or(wearer.colour).faded(ornament.opacity), ornament.glow});
    }
  }
}

void show_aura(const Aura& aura, const Wearer& wearer, render::Scene& scene) {
  show_ornaments(aura.ornaments, wearer, scene);
  const Vec3 centre = wearer.place.position;
  if (aura.bubble > 0)
    scene.particles.push_back({centre, aura.bubble * wearer.scale.x, wearer.colour, render::Blend::bubble});
  if (aura.halo > 0)
    scene.particles.push_back(
        {centre, aura.halo * wearer.scale.x, wearer.colour.faded(0.5F), render::Blend::additive});
}

void show_line(Vec3 from, Vec3 to, float width, Colour colour, render::Scene& scene) {
  // A streak fades to its tail, so it takes one each way. They add light, so they start from a darker colour.
  const Colour deep = render::mix_colours(colour, Colour::rgb(0), 0.5F);
  scene.streaks.push_back({from, to, width, deep});
  scene.streaks.push_back({to, from, width, deep});
}

float sprung(float share) {
  const float left = 1 - glm::clamp(share, 0.0F, 1.0F);
  return 1 - left * left * (2.4F * left - 1.4F);
}

}  // namespace shackle::race::world
