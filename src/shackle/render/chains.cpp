#include "shackle/render/chains.hpp"

#include <algorithm>

#include "shackle/render/channels.hpp"

namespace shackle::render {
namespace {

/// Down the shin from the knee.
constexpr float shackle_metres = 0.24F;
/// The path is fixed to the middle of a body. Over this much of its length the chain turns to the shackle.
constexpr float shackle_lead_metres = 1.1F;

void lead_to_shackle(std::vector<Vec3>& line, Vec3 shackle) {
  const Vec3 offset = shackle - line.front();
  Vec3 before = line.front();
  float metres = 0;
  for (std::size_t index = 0; index + 1 < line.size() && metres < shackle_lead_metres; ++index) {
    metres += glm::distance(std::exchange(before, line[index]), line[index]);
    const float lowest = std::min(line[index].y, shackle.y);
    line[index] += offset * square(fraction_between(shackle_lead_metres, 0, metres));
    line[index].y = std::max(line[index].y, lowest);
  }
}

float length_of(std::span<const Vec3> line) {
  float metres = 0;
  for (std::size_t index = 1; index < line.size(); ++index)
    metres += glm::distance(line[index - 1], line[index]);
  return metres;
}

Colour heat_colour(const ChainLook& look, float strain) {
  const Vec3 warm =
      glm::mix(channels_of(look.slack), channels_of(look.taut), fraction_between(0, 0.3F, strain));
  return colour_from(glm::mix(warm, channels_of(look.straining), fraction_between(0.3F, 0.9F, strain)));
}

}  // namespace

void Chains::show(const WorldView& view, const Cast& cast, float seconds, Scene& scene) {
  std::erase_if(hanging_, [&](const auto& entry) {
    return std::ranges::none_of(view.chains, [&](const ShownChain& chain) {
      return chain.last && chain.first.index() == entry.first;
    });
  });
  const ChainSettings& settings = view.tables().chain;
  const ChainLook& look = staging_->chain;
  const ModelId shackle = staging_->models.find(look.shackle);
  for (const ShownChain& chain : view.chains) {
    std::vector<Vec3> line{chain.path.points.begin(), chain.path.points.end()};
    // Of a chain to someone hidden only a stub is known, which has no slack to hang.
    if (chain.last) {
      ChainLinks& links = hanging_[chain.first.index()];
      links.advance(chain.path, settings, view.setting.collision->fixed(), seconds);
      line = links.line();
    }
    const float strain = strain_of(chain.path, settings);
    for (const ActorId end : {chain.first, chain.last}) {
      if (std::optional<Instance> shin = cast.shin_of(end)) {
        shin->model = shackle;
        shin->transform.position = shin->transform.to_world(-up * shackle_metres * shin->scale);
        shin->tint = heat_colour(look, strain);
        if (shackle) scene.instances.push_back(*shin);
        lead_to_shackle(line, shin->transform.position);
      }
      std::ranges::reverse(line);
    }
    const float metres =
        chain.last ? settings.slack_metres : std::min(length_of(line), settings.slack_metres);
    const float pitch = scene.cutaway ? look.overhead_link_metres : look.link_metres;
    show_links(line, std::max(static_cast<int>(metres / pitch), 1), strain, scene);
  }
}

// The count never changes, so each link keeps its place in the chain, and they draw out under strain.
void Chains::show_links(std::span<const Vec3> line, int count, float strain, Scene& scene) const {
  const ChainLook& look = staging_->chain;
  const ModelId model = staging_->models.find(look.link);
  if (!model) return;
  const float girth = scene.cutaway ? look.overhead_link_metres : look.link_metres;
  const float pitch = length_of(line) / static_cast<float>(count);
  const Colour colour = heat_colour(look, strain);
  const float glow = (scene.cutaway ? look.overhead_glow : 0) + look.straining_glow * strain;
  Vec3 from = line.front();
  std::size_t next = 1;
  for (int link = 0; link < count; ++link) {
    Vec3 to = from;
    float left = pitch;
    for (; next < line.size() && glm::distance(to, line[next]) < left; ++next) {
      left -= glm::distance(to, line[next]);
      to = line[next];
    }
    if (next < line.size()) to = approach(to, line[next], left);
    const Vec3 way = to - from;
    // Every other link stands on edge. None quite lies flat, so all catch some light.
    const Mat3 turn = rotation_of(yaw_of(way), pitch_of(way), link % 2 == 0 ? 14.0F : 104.0F);
    const Vec3 scale{girth, girth, std::max(glm::length(way), girth)};
    scene.instances.push_back({model, {(from + to) / 2.0F + up * (girth / 5), turn}, scale, colour, glow});
    from = to;
  }
}

}  // namespace shackle::render
