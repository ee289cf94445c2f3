#include "shackle/modes/factory/view/alerts.hpp"

namespace shackle::factory::screens {
namespace {

/// A view that is further on than this from the last has skipped, and what changed is no news.
constexpr float skipped_ticks = 3 * ticks_per_second;
constexpr float frenzy_explained_seconds = 5;

}  // namespace

void Alerts::observe(const WorldView& view, float seconds, Sounds& sounds) {
  const State& state = rules_of(view).state;
  frenzy_.update(state.playing() && state.frenzy(static_cast<Tick>(view.tick)), seconds);
  notice_news(view, sounds);
  observe_boss(view, seconds);
  banner_.advance(seconds);
  banner_seconds_left_ -= seconds;
  if (banner_seconds_left_ > 0 || waiting_.empty()) return;
  banner_.show(std::move(waiting_.front()));
  waiting_.pop_front();
  banner_seconds_left_ = hud::Banner::shown_seconds;
}

void Alerts::post(hud::Banner::Wording wording) {
  if (waiting_.size() == most_waiting) waiting_.pop_front();
  waiting_.push_back(std::move(wording));
}

void Alerts::notice_news(const WorldView& view, Sounds& sounds) {
  const Rules& rules = rules_of(view);
  const State& state = rules.state;
  const Milestones now{view.tick, state.day(static_cast<Tick>(view.tick), rules.run()), state.levers,
                       state.arsenal.size()};
  const std::optional<Milestones> before = std::exchange(last_, now);
  if (!before || !state.playing() || std::abs(now.tick - before->tick) > skipped_ticks) return;

  if (now.levers > before->levers) {
    post([levers = now.levers, level = state.enemy_level(),
          last = state.teleporter_works()](const Words& words) {
      return hud::Banner::News{
          words("factory.news_lever", {{"count", levers}, {"most", lever_count}}),
          words(last ? "factory.news_last_lever_detail" : "factory.news_lever_detail", {{"level", level}}),
          last ? teleporter_colour : lever_colour};
    });
  }
  for (std::size_t slot = before->arsenal; slot < now.arsenal; ++slot) {
    const TurretKindId kind = state.arsenal[slot];
    if (std::ranges::find(state.robots, kind, &RobotState::chosen) != state.robots.end()) continue;
    post([turret = turret_label(kind, rules.manual())](const Words& words) {
      return hud::Banner::News{words("factory.news_unlock", {{"turret", turret}}),
                               words("factory.news_unlock_detail"), turret_colour};
    });
    sounds.emplace_back("factory_unlock");
  }
  if (now.day > before->day) {
    post([day = now.day](const Words& words) {
      return hud::Banner::News{words("factory.news_day", {{"day", day}}), words("factory.news_day_detail"),
                               theme::gold};
    });
    sounds.emplace_back("factory_day");
  }
}

void Alerts::observe_boss(const WorldView& view, float seconds) {
  const Rules& rules = rules_of(view);
  const Entity* boss = find_boss(view);
  if (boss != nullptr) {
    const bool first_seen =
        std::exchange(boss_, enemy_label(*boss, rules.manual())).empty() && !boss_.empty();
    if (first_seen && boss->health == 1) {
      post([name = boss_](const Words& words) {
        return hud::Banner::News{name, words("factory.news_boss_detail"), theme::danger};
      });
    }
    boss_health_ = boss->health;
  }
  if (rules.state.phase == Phase::won) boss_health_ = 0;
  overloading_ = boss != nullptr && act_of(*boss) == Act::overloading;
  boss_recent_health_ =
      std::max(boss_health_, ui::smoothed(boss_recent_health_, boss_health_, 0.5F, seconds));
  desperation_ = ui::smoothed(desperation_, overloading_ ? 1 : rules.state.desperation, 0.12F, seconds);
  boss_bar_.update(rules.state.phase == Phase::arena && !boss_.empty(), seconds);
}

void Alerts::draw(const Sheet& sheet) const {
  const Rect screen = hud::safe_area(sheet.canvas);
  Rect column = screen.place({std::min(screen.width - 96 * grid, 100 * grid), screen.height});
  column.cut_top(11.5F * grid);
  if (boss_bar_.visible()) draw_boss(sheet, column);
  if (frenzy_.visible()) draw_frenzy(sheet, column);
  banner_.draw(sheet.canvas, {column.centre().x, std::max(column.y + 7 * grid, 27 * grid)});
}

void Alerts::draw_boss(const Sheet& sheet, Rect& column) const {
  Canvas& canvas = sheet.canvas;
  const Canvas::Layer layer = canvas.faded(boss_bar_.amount());
  const Rect plate = column.cut_top(12 * grid, grid);
  canvas.box(plate, plate_colour, theme::corner);
  Rect room = plate.inset(2 * grid, grid);
  canvas.label(boss_, room.cut_top(3.5F * grid, grid / 2), theme::heading.sized(24), anchor::centre);
  const Rect bar = room.cut_top(2.25F * grid, grid / 2);
  draw_meter(canvas, bar, boss_recent_health_ * boss_bar_.amount(), theme::text);
  canvas.box(bar.left_part(boss_health_ * boss_bar_.amount()),
             Paint::down(theme::danger, Colour::rgb(0xC4222C)), 2);

  const Colour colour = overloading_
                            ? ui::mix(theme::gold, theme::text, sheet.canvas.pulse(sheet.clock_seconds, 3))
                            : theme::gold;
  const Rect name = canvas.label(sheet.words(overloading_ ? "factory.overloading" : "factory.desperation"),
                                 room, theme::overline.sized(15).in(colour));
  room.cut_left(name.width + 1.5F * grid);
  draw_meter(canvas, room.place({room.width, grid}), desperation_, colour);
}

void Alerts::draw_frenzy(const Sheet& sheet, Rect& column) const {
  Canvas& canvas = sheet.canvas;
  const State& state = sheet.state;
  const Canvas::Layer layer = canvas.faded(frenzy_.amount());
  const float opened = canvas.arrived(frenzy_.amount());
  const Rect plate =
      column.cut_top(8 * grid * opened, grid / 2).place({42 * grid * opened, 8 * grid}, anchor::top);
  canvas.shadow(plate, theme::danger.faded(0.25F + 0.3F * sheet.canvas.pulse(sheet.clock_seconds, 1)),
                3 * grid);
  canvas.box(plate, Colour::rgb(0x2A080C).faded(0.95F));
  Rect room = plate;
  draw_stripes(canvas, room.cut_top(grid), theme::danger, 30 * sheet.clock_seconds);
  const auto began = static_cast<float>(state.frenzy_began);
  const float left = state.frenzy_ends > state.frenzy_began
                         ? fraction_between(static_cast<float>(state.frenzy_ends), began, sheet.view.tick)
                         : 0;
  draw_meter(canvas, room.cut_bottom(5), left, theme::danger);
  room = room.inset(2.5F * grid, 0);
  canvas.label(sheet.words("factory.frenzy"), room, theme::heading.sized(32).in(theme::danger));
  canvas.label(time_until(state.frenzy_ends, sheet.view), room, theme::figure.sized(28), anchor::right);

  const float age = (sheet.view.tick - began) * tick_seconds;
  const float explained = ui::fade_over(age, frenzy_explained_seconds);
  if (explained <= 0) return;
  const Canvas::Layer fading = canvas.faded(explained);
  canvas.label(sheet.words("factory.frenzy_detail"), column.cut_top(4 * grid),
               theme::strong.sized(20).shadowed(), anchor::centre);
}

}  // namespace shackle::factory::screens
