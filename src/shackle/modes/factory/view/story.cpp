#include "shackle/modes/factory/view/story.hpp"

namespace shackle::factory::screens {

void Story::begin(const WorldView& view) {
  const Rules& rules = rules_of(view);
  takes_part_ = view.self && view.vantage == Vantage::live && !autopilot_;
  chooses_ = takes_part_ && rules.state.phase == Phase::choosing;
  opening_ = Dialogue{rules.manual().script.opening};
  opening_.seek(0);
  if (takes_part_) saves_ = Saves{saves_file_};
  // The HUD must not flash up before the first words.
  cover_.update(chooses_, 1);
}

void Story::observe(const WorldView& view, float seconds, Sounds& sounds) {
  if (!last_tick_) begin(view);
  // Dialogue keeps up with a match that skips ahead.
  const float passed = std::max(seconds, (view.tick - last_tick_.value_or(view.tick)) * tick_seconds);
  const float spoken = passed > seconds + 1 ? passed : seconds;
  last_tick_ = view.tick;

  stage_ = Stage::playing;
  observe_opening(view, spoken, sounds);
  observe_closing(view, spoken, sounds);
  opening_.animate(stage_ == Stage::opening || (!chooses_ && !ended_), seconds);
  closing_.animate(ended_, seconds);
  selection_.observe(stage_ == Stage::selecting, seconds);
  result_.observe(stage_ == Stage::result, seconds);
  cover_.update(has_screen(), seconds);

  notice_age_ += seconds;
  if (takes_part_) keep_progress(view);
}

void Story::observe_opening(const WorldView& view, float seconds, Sounds& sounds) {
  const State& state = rules_of(view).state;
  if (!chooses_) {
    const Tick lasted = state.ticks(static_cast<Tick>(view.tick));
    if (opening_.seek(state.phase == Phase::choosing ? -1 : to_seconds(lasted)))
      sounds.emplace_back("factory_type");
  } else if (state.phase == Phase::choosing && view.self) {
    if (opening_.seek(opening_.seconds() + seconds)) sounds.emplace_back("factory_type");
    stage_ = opening_.finished() ? Stage::selecting : Stage::opening;
  }
}

void Story::observe_closing(const WorldView& view, float seconds, Sounds& sounds) {
  const Rules& rules = rules_of(view);
  const State& state = rules.state;
  const bool just_ended = !std::exchange(ended_, state.over()) && ended_;
  if (!ended_) return;
  const bool won = state.phase == Phase::won;
  if (just_ended) {
    closing_ = Dialogue{won ? rules.manual().script.victory : rules.manual().script.defeat};
    sounds.emplace_back(won ? "factory_win" : "factory_lose");
  }
  const bool replay = view.vantage == Vantage::replay;
  const float by_the_match =
      (view.tick - static_cast<float>(state.ended)) * tick_seconds - ending_pause_seconds;
  if (closing_.seek(just_ended || replay ? by_the_match : closing_.seconds() + seconds))
    sounds.emplace_back("factory_type");
  if (closing_.speaking() && takes_part_) stage_ = Stage::closing;
  if (closing_.finished() && !replay) stage_ = Stage::result;
}

void Story::keep_progress(const WorldView& view) {
  const Rules& rules = rules_of(view);
  const State& state = rules.state;
  met_boss_ |= state.phase == Phase::arena;
  played_ |= state.playing();
  for (const TurretKindId kind : state.arsenal) {
    // What an ally brought along was not found.
    if (played_ && std::ranges::find(state.robots, kind, &RobotState::chosen) == state.robots.end())
      saves_.unlock(rules.manual().turrets.name(kind));
  }
  if (state.over() && std::exchange(played_, false)) {
    const bool won = state.phase == Phase::won;
    const auto lasted = static_cast<int>(std::ceil(to_seconds(state.ticks(state.ended))));
    result_.set_ranking(saves_.offer(league_of(rules.plan(), party_size(view)),
                                     {won, won || met_boss_, state.levers, lasted, state.tally.kills}));
  }

  Saves::Trouble trouble = saves_.take_trouble();
  if (trouble.reading.empty() && trouble.writing.empty()) return;
  trouble_ = std::move(trouble);
  notice_age_ = 0;
}

bool Story::skip_dialogue() {
  Dialogue& dialogue = stage_ == Stage::opening ? opening_ : closing_;
  if (stage_ != Stage::opening && stage_ != Stage::closing) return false;
  dialogue.skip();
  return true;
}

hud::Showing Story::showing() const {
  if (stage_ == Stage::opening || stage_ == Stage::closing) return hud::Showing::dialogue;
  if (stage_ == Stage::selecting) return hud::Showing::selection;
  return result_.is_open() ? hud::Showing::result : hud::Showing::match;
}

hud::Response Story::draw(ui::Context& context, const Sheet& sheet, Sounds& sounds) {
  hud::Response response;
  response.request = selection_.draw(context, sheet, saves_, sounds);
  response.choice = result_.draw(context, sheet);
  const auto draw_dialogue = [&](Dialogue& dialogue, Stage own, bool as_scene) {
    const Enabling enabling{context, stage_ == own};
    if (as_scene) {
      dialogue.draw_scene(context, sheet);
    } else if (sheet.frame.panel == hud::Panel::none) {
      dialogue.draw_caption(sheet);
    }
  };
  draw_dialogue(opening_, Stage::opening, chooses_);
  draw_dialogue(closing_, Stage::closing, takes_part_);
  draw_notice(sheet);
  return response;
}

void Story::draw_notice(const Sheet& sheet) const {
  if ((trouble_.reading.empty() && trouble_.writing.empty()) || notice_age_ > notice_seconds) return;
  const std::string notice = trouble_.writing.empty()
                                 ? trouble_.reading
                                 : sheet.words("factory.saves_failed", {{"reason", trouble_.writing}});
  Canvas& canvas = sheet.canvas;
  const Canvas::Layer layer = canvas.faded(ui::fade_over(notice_age_, notice_seconds));
  const TextStyle style = theme::body.sized(19);
  constexpr float width = 110 * grid;
  constexpr std::size_t most_rows = 10;
  const auto rows =
      static_cast<float>(std::min(ui::wrapped(canvas.fonts(), notice, style, width).size(), most_rows));
  Rect room = canvas.bounds()
                  .place({width, rows * style.line_height() + 4.5F * grid}, anchor::top)
                  .moved({0, 26 * grid});
  canvas.box(room.inset(-2 * grid), theme::panel, theme::corner);
  canvas.outline(room.inset(-2 * grid), theme::gold, 2, theme::corner);
  canvas.label(sheet.words("factory.saves_notice"), room.cut_top(4 * grid), theme::overline.in(theme::gold));
  canvas.paragraph(notice, room, style);
}

}  // namespace shackle::factory::screens
