#include "shackle/shell/replay_bar.hpp"

#include <fmt/format.h>

#include "shackle/hud/style.hpp"
#include "shackle/shell/page.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;
using input::Control;

struct ReplayKey {
  ReplayOrder order;
  Control key;
  std::optional<Control> pad{};
  bool repeats = false;
};

constexpr auto replay_keys = std::to_array<ReplayKey>({
    {ReplayOrder::pause, Control::space, Control::pad_a},
    {ReplayOrder::back, Control::left, Control::pad_left, true},
    {ReplayOrder::forward, Control::right, Control::pad_right, true},
    {ReplayOrder::frame_back, Control::comma, {}, true},
    {ReplayOrder::frame_forward, Control::full_stop, {}, true},
    {ReplayOrder::start, Control::home},
    {ReplayOrder::end, Control::end},
    {ReplayOrder::slower, Control::down, Control::pad_down},
    {ReplayOrder::faster, Control::up, Control::pad_up},
    {ReplayOrder::previous_player, Control::z, Control::pad_left_bumper},
    {ReplayOrder::next_player, Control::x, Control::pad_right_bumper},
    {ReplayOrder::players, Control::p, Control::pad_start},
    {ReplayOrder::free_camera, Control::f, Control::pad_x},
    {ReplayOrder::hide, Control::h, Control::pad_left_stick},
    {ReplayOrder::leave, Control::escape, Control::pad_b},
});

constexpr Vec2 bar_size{112 * grid, 19 * grid};
/// Clear of the bottom row of the HUD on foot.
constexpr float bar_lift = 17 * grid;
constexpr float tag_metres = 120;

std::string key_label(ReplayOrder order, const input::Devices& devices) {
  const ReplayKey& key = *std::ranges::find(replay_keys, order, &ReplayKey::order);
  return devices.label(devices.using_pad() ? key.pad.value_or(key.key) : key.key);
}

bool bar_button(ui::Context& context, const ui::Rect& area, std::string_view label, std::string_view key) {
  const ui::Interaction touch = context.control(key, area, {.pointer_only = true});
  ui::Canvas& canvas = context.canvas();
  canvas.box(area, ui::mix(raised, hairline, touch.highlight), corner);
  canvas.text(label, area.at({0.5F, 0.34F}), strong.sized(19), ui::anchor::centre);
  canvas.text(key, area.at({0.5F, 0.74F}), overline.sized(14), ui::anchor::centre);
  return touch.clicked;
}

std::optional<double> timeline(ui::Context& context, ui::Rect row, const replay::Playback& playback) {
  ui::Canvas& canvas = context.canvas();
  const auto clock = [](double tick) {
    return hud::clock_text(static_cast<float>(std::floor(tick / ticks_per_second)));
  };
  canvas.label(clock(playback.tick()), row.cut_left(9 * grid, grid), figure.sized(22));
  canvas.label(clock(playback.last_tick()), row.cut_right(9 * grid, grid), figure.sized(22).in(muted),
               ui::anchor::right);
  const ui::Interaction touch = context.control("Timeline", row, {.pointer_only = true});
  const double length = std::max(playback.last_tick() - playback.first_tick(), 1);
  const auto share = static_cast<float>((playback.tick() - playback.first_tick()) / length);
  ui::progress_bar(canvas, row.place({row.width, grid}), share, accent);
  canvas.disc(row.at({share, 0.5F}), 9 + 3 * touch.highlight, text);
  if (!touch.held && !touch.clicked) return std::nullopt;
  return playback.first_tick() + length * std::clamp((context.pointer().x - row.x) / row.width, 0.0F, 1.0F);
}

std::string caption_of(const ui::Words& words, const replay::Viewer& viewer, bool flying, bool on_pad) {
  const WorldView& view = viewer.view();
  if (viewer.at_end() && viewer.playback().cut_short()) return words("replays.bar.cut_short");
  if (view.outcome && !view.outcome->winners.empty()) {
    const std::vector<ActorId>& winners = view.outcome->winners;
    return words(winners.size() > 1 ? "replays.bar.team_won" : "replays.bar.won",
                 {{"name", view.players[winners[0].index()].name}});
  }
  if (!flying) return words("replays.bar.following", {{"name", view.players[view.watched.index()].name}});
  return on_pad ? words("replays.bar.pad_flying") : words("replays.bar.flying");
}

}  // namespace

std::vector<ReplayOrder> replay_orders(const input::Devices& devices) {
  std::vector<ReplayOrder> orders;
  for (const Control control : devices.presses()) {
    for (const ReplayKey& key : replay_keys) {
      if (key.key == control || key.pad == control) orders.push_back(key.order);
    }
  }
  for (const ReplayKey& key : replay_keys) {
    if (key.repeats && !devices.pressed(key.key) && devices.pressed_or_repeated(key.key))
      orders.push_back(key.order);
  }
  return orders;
}

BarWish replay_bar(ui::Context& context, const input::Devices& devices, const replay::Viewer& viewer,
                   bool flying) {
  ui::Canvas& canvas = context.canvas();
  const ui::Rect screen = hud::safe_area(canvas);
  const bool lifted = !flying && !viewer.view().tables().view.split_screen;
  ui::Rect bar = screen.place(bar_size, ui::anchor::bottom).moved({0, lifted ? -bar_lift : 0});
  canvas.box(bar, glass, corner);
  bar = bar.inset(2 * grid, 1.5F * grid);

  ui::Rect head = bar.cut_top(3 * grid, grid);
  const bool stopped = viewer.paused() || viewer.at_end();
  canvas.label(canvas.say(stopped ? "replays.bar.paused_speed" : "replays.bar.speed",
                          {{"speed", fmt::format("{}", viewer.speed())}}),
               head.cut_right(20 * grid), strong.in(gold), ui::anchor::right);
  canvas.label(caption_of(canvas.words(), viewer, flying, devices.using_pad()), head, strong);
  BarWish wish{.tick = timeline(context, bar.cut_top(4 * grid, grid), viewer.playback())};

  const auto buttons = std::to_array<std::pair<ReplayOrder, std::string_view>>({
      {ReplayOrder::pause, stopped ? canvas.say("menu.play") : canvas.say("replays.bar.pause")},
      {ReplayOrder::back, canvas.say("replays.bar.back")},
      {ReplayOrder::forward, canvas.say("replays.bar.forward")},
      {ReplayOrder::slower, canvas.say("replays.bar.slower")},
      {ReplayOrder::faster, canvas.say("replays.bar.faster")},
      {ReplayOrder::next_player, canvas.say("replays.bar.next")},
      {ReplayOrder::players, canvas.say("menu.players")},
      {ReplayOrder::free_camera, flying ? canvas.say("replays.bar.follow") : canvas.say("replays.bar.fly")},
      {ReplayOrder::hide, canvas.say("replays.bar.hide")},
      {ReplayOrder::leave, canvas.say("menu.leave")},
  });
  const float width = (bar.width + grid / 2) / float{buttons.size()} - grid / 2;
  for (const auto& [order, label] : buttons) {
    if (bar_button(context, bar.cut_left(width, grid / 2), label, key_label(order, devices)))
      wish.order = order;
  }
  return wish;
}

void draw_name_tags(ui::Canvas& canvas, const WorldView& view, const render::Camera& camera,
                    bool with_watched, bool from_above) {
  const Body& shape = view.tables().body;
  for (std::size_t seat = 0; seat < view.figures.size(); ++seat) {
    const ActorId actor{seat};
    const Figure* const shown = view.figure(actor);
    // The HUD marks the watched one's team itself.
    if (shown == nullptr || shown->pose.move == Move::dead || (!with_watched && view.is_teammate(actor)))
      continue;
    const Vec3 head = eye_position(shown->pose.position, shown->pose.crouch, shape);
    // From above, the roofs are cut away and everyone is equally near.
    const float metres = from_above ? 0 : glm::distance(head, camera.position);
    if (metres > tag_metres || (!from_above && !view.space().sees(camera.position, head))) continue;
    if (const std::optional<Vec2> point = camera.to_screen(head + up * 0.45F, canvas.bounds().size())) {
      const ui::Canvas::Layer layer = canvas.faded(fraction_between(tag_metres, tag_metres / 2, metres));
      canvas.text(view.players[seat].name, *point, strong.sized(18).shadowed(), ui::anchor::bottom);
    }
  }
}

ActorId players_page(ui::Context& context, const WorldView& view, std::size_t& page, float openness) {
  ui::Canvas& canvas = context.canvas();
  constexpr std::size_t columns = 4;
  constexpr std::size_t rows = 9;
  std::vector<ActorId> listed;
  for (std::size_t seat = 0; seat < view.players.size(); ++seat) {
    if (!view.players[seat].name.empty()) listed.emplace_back(seat);
  }
  std::ranges::stable_sort(listed, {}, [&](ActorId actor) {
    const Player& player = view.players[actor.index()];
    return std::tuple{player.bot, player.life == Life::dead, -player.kills};
  });

  ui::Rect room = dialog(context, canvas.say("replays.follow"), {1240, rows_height(rows + 1)}, openness);
  const ui::Rect foot = room.cut_bottom(row_height, grid);
  const PageOfList shown = page_of_list(listed.size(), columns * rows, page);
  const float width = (room.width + grid) / columns - grid;
  ActorId chosen;
  ui::Rect row;
  for (std::size_t index = shown.first; index < shown.end; ++index) {
    if (index % columns == 0) row = next_row(room);
    const Player& player = view.players[listed[index].index()];
    ui::Rect cell = row.cut_left(width, grid);
    if (list_row(context, cell, player.name)) chosen = listed[index];
    if (player.kills > 0) {
      canvas.label(canvas.say("replays.kills", {{"count", player.kills}}), cell.cut_right(8 * grid), small,
                   ui::anchor::right);
    }
    const Colour colour = listed[index] == view.watched ? accent : text;
    canvas.label(player.name, cell, strong.in(colour.faded(player.life == Life::dead ? 0.4F : 1)));
  }
  page_chooser(context, foot, canvas.say("menu.page"), shown, page);
  return chosen;
}

}  // namespace shackle::shell
