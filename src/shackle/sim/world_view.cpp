#include "shackle/sim/world_view.hpp"

namespace shackle {

void WorldView::show_chain(ActorId first, ActorId last, std::span<const Vec3> between) {
  const Figure* const from = audible_figure(first);
  const Figure* const to = audible_figure(last);
  if (from == nullptr || (last && to == nullptr) || (figure(first) == nullptr && figure(last) == nullptr))
    return;
  ChainPath path;
  path.points.push_back(chain_anchor(from->pose.position, tables().body));
  for (const Vec3 point : between) path.points.push_back(point);
  if (last) path.points.push_back(chain_anchor(to->pose.position, tables().body));
  if (path.attached()) chains.push_back({first, last, path});
}

}  // namespace shackle
