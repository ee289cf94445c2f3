#include "shackle/render/sight_line.hpp"

#include <algorithm>

namespace shackle::render {

float free_share(const WorldView& view, ActorId shooter, Vec3 from, Vec3 to) {
  float share = view.space().ray(from, to, Blocks::shots).fraction;
  for (std::size_t index = 0; index < view.figures.size(); ++index) {
    const std::optional<Figure>& figure = view.figures[index];
    if (!figure || ActorId{index} == shooter) continue;
    if (figure->pose.move == Move::dead || figure->pose.move == Move::ride) continue;
    if (const auto hit = hit_body(figure->pose, view.tables().body, from, to)) {
      share = std::min(share, hit->fraction);
    }
  }
  for (const Entity& entity : view.entities) share = std::min(share, entity.hit_by(from, to).value_or(1));
  return share;
}

}  // namespace shackle::render
