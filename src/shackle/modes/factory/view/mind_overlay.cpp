#include "shackle/modes/factory/view/mind_overlay.hpp"

#include <fmt/format.h>

#include "shackle/replication/printable.hpp"

namespace shackle::factory::screens {
namespace {

using render::DebugLines;

constexpr Colour sight_colour = theme::gold;
constexpr Colour touch_colour = theme::danger;
constexpr Colour hearing_colour = theme::info;
constexpr Colour waypoint_colour = theme::good;
constexpr Colour memory_colour = Colour::rgb(0xFF8AD0);
/// Hearing has no range of its own, so its ring is for a noise of this loudness.
constexpr float sample_loudness = ai::Noise{}.loudness;
constexpr std::size_t most_listed = 12;
constexpr float mind_row = 3.25F * grid;

const Insight* insight_of(const WorldView& view) {
  const ActorId seat = view.self ? view.self : view.watched;
  if (!seat) return nullptr;
  const std::optional<Insight>& insight = rules_of(view).state.robots[seat.index()].insight;
  return insight ? &*insight : nullptr;
}

const Entity* enemy_ahead(const WorldView& view, const render::Camera& camera) {
  const Entity* best = nullptr;
  float best_facing = 0.7F;
  for (const Entity& entity : view.entities) {
    const float facing =
        glm::dot(normalized_or(entity.middle() - camera.position), direction_of(camera.yaw, camera.pitch));
    if (family_of(entity) != Family::enemy || facing <= best_facing) continue;
    best = &entity;
    best_facing = facing;
  }
  return best;
}

void add_level_ring(DebugLines& lines, Vec3 centre, float radius, Colour colour) {
  std::array<Vec3, 48> points{};
  for (std::size_t index = 0; index < points.size(); ++index)
    points[index] = centre + forward_of(360.0F * static_cast<float>(index) / points.size()) * radius;
  lines.add_loop(points, {colour, 3});
}

/// The cone stops at whatever blocks sight.
void add_senses(DebugLines& lines, const Entity& enemy, const ai::SenseSettings& senses, const Space& space) {
  constexpr int rays = 48;
  constexpr int rays_a_spoke = 6;
  const Vec3 eye = enemy.middle();
  std::vector<Vec3> rim;
  for (int ray = 0; ray <= rays; ++ray) {
    const Vec3 reach =
        forward_of(enemy.yaw + senses.sight_degrees * (static_cast<float>(ray) / rays - 0.5F)) *
        senses.sight_metres;
    const Hit hit = space.ray(eye, eye + reach, Blocks::sight);
    rim.push_back(eye + reach * (hit ? 0.99F * hit.fraction : 1));
    const bool edge = ray == 0 || ray == rays;
    if (ray % rays_a_spoke == 0)
      lines.add(eye, rim.back(), {sight_colour.faded(edge ? 1 : 0.35F), edge ? 3.0F : 1.5F});
  }
  lines.add_path(rim, {sight_colour, 3});
  const Vec3 feet = enemy.position + up * 0.05F;
  add_level_ring(lines, feet, senses.touch_metres, touch_colour);
  if (senses.hearing > 0) add_level_ring(lines, feet, senses.hearing * sample_loudness, hearing_colour);
}

void mark_thoughts(Canvas& canvas, DebugLines& lines, const render::Camera& camera, const Words& words,
                   const Entity& enemy, const Insight& insight) {
  const auto mark = [&](Vec3 at, std::string_view name, Colour colour, float height) {
    lines.add_arrow(std::array{enemy.middle(), at}, {colour, 2});
    lines.add(at, at + up * height, {colour, 2});
    if (const std::optional<Vec2> point = camera.to_screen(at + up * height, canvas.bounds().size()))
      canvas.text(name, *point - Vec2{0, grid}, theme::strong.sized(18).in(colour).shadowed(),
                  anchor::bottom);
  };
  // Each flag is higher than the last, because several often stand on one spot.
  float height = 0.4F;
  if (insight.waypoint) mark(*insight.waypoint, words("factory.mind_waypoint"), waypoint_colour, height);
  for (const Jotting& jotting : insight.blackboard) {
    if (jotting.at) mark(*jotting.at, printable(jotting.key), memory_colour, height += 0.3F);
  }
}

void list_thoughts(Canvas& canvas, Rect room, const Words& words, const Insight& insight) {
  const TextStyle style = theme::body.sized(18);
  canvas.label(words("factory.mind_active"), room.cut_top(mind_row), theme::overline.sized(15));
  // Of a long path it is the leaf's end that matters.
  const std::span<const std::string> path =
      std::span{insight.active}.last(std::min(insight.active.size(), most_listed));
  for (std::size_t depth = 0; depth < path.size(); ++depth) {
    Rect row = room.cut_top(mind_row);
    row.cut_left(1.5F * grid * static_cast<float>(depth));
    canvas.label(printable(path[depth]), row,
                 depth + 1 == path.size() ? theme::strong.sized(18).in(waypoint_colour) : style);
  }
  room.cut_top(grid);
  canvas.label(words("factory.mind_blackboard"), room.cut_top(mind_row), theme::overline.sized(15));
  for (const Jotting& jotting :
       std::span{insight.blackboard}.first(std::min(insight.blackboard.size(), most_listed))) {
    Rect row = room.cut_top(mind_row);
    canvas.label(printable(jotting.key), row.cut_left(16 * grid, grid),
                 style.in(jotting.at ? memory_colour : theme::muted));
    canvas.label(printable(jotting.value), row, style);
  }
}

/// Under the objective. Returns the room inside.
Rect draw_mind_plate(Canvas& canvas, std::size_t rows) {
  const Rect plate = hud::safe_area(canvas)
                         .place({50 * grid, static_cast<float>(rows) * mind_row + 4 * grid}, anchor::top_left)
                         .moved({0, 19 * grid});
  canvas.box(plate, theme::ink.faded(0.88F), theme::corner);
  return plate.inset(2 * grid, grid);
}

}  // namespace

void MindOverlay::observe(float seconds) {
  on_ = std::exchange(drawn_, false);
  until_repeat_seconds_ -= seconds;
}

void MindOverlay::complete(Command& command, const WorldView& view) {
  if (!view.self || !std::holds_alternative<Nothing>(command.request)) return;
  const bool unanswered = on_ != (insight_of(view) != nullptr) && until_repeat_seconds_ <= 0;
  if (on_ == asked_for_ && !unanswered) return;
  command.request = ask(Verb::inspect, on_ ? 1 : 0);
  asked_for_ = on_;
  until_repeat_seconds_ = repeat_seconds;
}

void MindOverlay::draw(Canvas& canvas, DebugLines& lines, const WorldView& view,
                       const render::Camera& camera) {
  drawn_ = true;
  const Manual& manual = rules_of(view).manual();
  const Words& words = canvas.words();
  const Insight* insight = insight_of(view);
  const Entity* enemy = insight != nullptr ? find_entity(view, insight->serial) : enemy_ahead(view, camera);
  const EnemyKind* kind =
      enemy != nullptr && family_of(*enemy) == Family::enemy ? row_of(manual.enemies, enemy->kind) : nullptr;
  const TextStyle style = theme::body.sized(18);
  if (kind == nullptr) {
    canvas.label(words("factory.mind_none"), draw_mind_plate(canvas, 1), style);
    return;
  }
  const ai::SenseSettings& senses = kind->senses;
  add_senses(lines, *enemy, senses, view.space());
  if (insight != nullptr) mark_thoughts(canvas, lines, camera, words, *enemy, *insight);

  const std::size_t thoughts = insight == nullptr ? 1
                                                  : 2 + std::min(insight->active.size(), most_listed) +
                                                        std::min(insight->blackboard.size(), most_listed);
  Rect room = draw_mind_plate(canvas, 4 + thoughts);
  const auto number = [](float value) { return fmt::format("{:.3g}", value); };
  const auto row = [&](const std::string& text, const TextStyle& look) {
    canvas.label(text, room.cut_top(mind_row), look);
  };
  row(words("factory.mind_title", {{"enemy", printable(kind->label)}, {"level", int{enemy->level}}}),
      theme::strong);
  row(words("factory.mind_sight",
            {{"metres", number(senses.sight_metres)}, {"degrees", number(senses.sight_degrees)}}),
      style.in(sight_colour));
  row(words("factory.mind_touch", {{"metres", number(senses.touch_metres)}}), style.in(touch_colour));
  row(words("factory.mind_hearing",
            {{"loudness", number(sample_loudness)}, {"metres", number(senses.hearing * sample_loudness)}}),
      style.in(hearing_colour));
  room.cut_top(grid);
  if (insight == nullptr) return row(words("factory.mind_unknown"), style.sized(16).in(theme::muted));
  list_thoughts(canvas, room, words, *insight);
}

}  // namespace shackle::factory::screens
