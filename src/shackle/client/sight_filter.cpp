#include "shackle/client/sight_filter.hpp"

#include "shackle/gameplay/outline.hpp"

namespace shackle {
namespace {

/// Long enough that a figure behind railings or leaves does not flicker, and too short to peek with.
constexpr double afterimage_seconds = 0.2;

std::vector<Vec3> team_eyes(const WorldView& view) {
  const Body& body = view.tables().body;
  std::vector<Vec3> eyes;
  for (std::size_t index = 0; index < view.figures.size(); ++index) {
    const std::optional<Figure>& figure = view.figures[index];
    if (figure && figure->pose.move != Move::dead && view.is_teammate(ActorId{index}))
      eyes.push_back(eye_position(figure->pose.position, figure->pose.crouch, body));
  }
  if (eyes.empty()) eyes.push_back(eye_position(view.character.mover, body));
  return eyes;
}

}  // namespace

void SightFilter::apply(WorldView& view, double seconds) {
  enemies_.resize(view.figures.size());
  view.unseen.resize(view.figures.size());
  const LevelSpace space = view.space();
  const Sight sight{space, view.smokes, view.tick, view.tick};
  const std::vector<Vec3> eyes = team_eyes(view);
  for (std::size_t index = 0; index < view.figures.size(); ++index) {
    std::optional<Figure>& figure = view.figures[index];
    Enemy& enemy = enemies_[index];
    enemy.shown_for_seconds = std::max(enemy.shown_for_seconds - seconds, 0.0);
    if (!figure || view.is_teammate(ActorId{index})) continue;
    const Box outline = outline_of(figure->pose, view.tables().body, space);
    if (std::ranges::any_of(eyes, [&](Vec3 eye) {
          return glm::distance(eye, outline.nearest_to(eye)) <= view.tables().fog.range_metres &&
                 sight.sees(eye, outline, enemy.memory);
        }))
      enemy.shown_for_seconds = afterimage_seconds;
    if (enemy.shown_for_seconds == 0) view.unseen[index] = std::exchange(figure, std::nullopt);
  }
}

}  // namespace shackle
