#include "shackle/modes/course/view/trial_display.hpp"

#include "shackle/modes/course/view/signs.hpp"

namespace shackle::course {
namespace {

constexpr float split_seconds = 3;
constexpr float notice_seconds = 20;
/// The card stays until the next run has gone on for a moment.
constexpr float card_seconds = 5;
constexpr float marker_height = 3.2F;
constexpr float split_row = 4.25F * grid;

std::string gate_name(const Canvas& canvas, std::size_t gate, std::size_t gates) {
  if (gate == 0) return canvas.say("course.trial.start");
  return canvas.say(gate + 1 == gates ? "course.trial.finish" : "course.trial.gate", {{"number", gate}});
}

/// A row for each gate: the run's time and its gap to the best, or else the best's own time.
void draw_splits(Canvas& canvas, Rect room, const Splits& run, const Splits& best, std::size_t gates) {
  const ui::TextStyle digits = theme::figure.sized(20);
  for (std::size_t index = 0; index + 1 < gates; ++index) {
    Rect row = room.cut_top(split_row);
    const bool reached = index < run.size();
    canvas.label(gate_name(canvas, index + 1, gates), row,
                 theme::strong.sized(19).in(reached ? theme::text : theme::muted));
    const Rect time = row.cut_right(12 * grid, grid);
    if (!reached) {
      canvas.label(best.empty() ? "–" : time_text(best[index]), time, digits.in(theme::muted), anchor::right);
      continue;
    }
    canvas.label(time_text(run[index]), time, digits, anchor::right);
    if (best.empty()) continue;
    const Tick gap = run[index] - best[index];
    canvas.label(gap_text(gap), row, digits.in(gap_colour(gap)), anchor::right);
  }
}

}  // namespace

void TrialDisplay::observe(const WorldView& view, float seconds, hud::Prompting& prompting) {
  const Trial& trial = rules_of(view).plan().trial;
  const Runner& runner = watched_runner(view);
  const bool own = view.watched == view.self && runner.person;
  const bool same_seat = std::exchange(watched_, view.watched) == view.watched;
  // An edit to the tables can change them in the middle of solo play.
  if (own && (!records_ || (runner.run.has_value() != (next_gate_ > 0)))) {
    std::string fingerprint = fingerprint_of(view.tables(), view.level(), trial);
    if (!records_ || records_->fingerprint() != fingerprint)
      records_.emplace(records_path_, std::move(fingerprint), trial.gates.size() - 1);
  }
  split_age_ += seconds;
  notice_age_ += seconds;
  finish_age_ = runner.run ? finish_age_ + seconds : std::min(finish_age_ + seconds, 1.0F);

  if (std::exchange(next_gate_, runner.next_gate()) < runner.next_gate() && same_seat) {
    split_age_ = 0;
    prompting.sounds.emplace_back("course_gate");
  }
  // The music builds from gate to gate.
  if (runner.run)
    prompting.cues.danger =
        0.3F + 0.7F * static_cast<float>(runner.next_gate()) / static_cast<float>(trial.gates.size());
  const auto started = runner.last_finish ? std::optional{runner.last_finish->started} : std::nullopt;
  if (std::exchange(finish_started_, started) != started && same_seat && runner.last_finish)
    note_finish(*runner.last_finish, own, prompting);
  if (runner.activity != Activity::trial || finish_age_ > card_seconds) finish_.reset();

  if (Records::Trouble trouble = records_ ? records_->take_trouble() : Records::Trouble{}; trouble.any()) {
    trouble_ = std::move(trouble);
    notice_age_ = 0;
  }
}

void TrialDisplay::note_finish(const Run& run, bool own, hud::Prompting& prompting) {
  finish_ = Finish{run, best(run.physique)};
  finish_->record = own && records_ && records_->offer(run);
  finish_age_ = 0;
  prompting.sounds.emplace_back(finish_->record ? "victory" : "course_success");
}

void TrialDisplay::draw(Canvas& canvas, const hud::Frame& frame) const {
  const WorldView& view = frame.view;
  const Trial& trial = rules_of(view).plan().trial;
  const Runner& runner = watched_runner(view);
  draw_marker(canvas, frame, trial.gates[runner.next_gate()].at + up * marker_height,
              gate_name(canvas, runner.next_gate(), trial.gates.size()));
  draw_clock(canvas, view);
  if (finish_) {
    draw_card(canvas, *finish_);
    return;
  }
  const float height = static_cast<float>(trial.gates.size() - 1) * split_row + 8 * grid;
  Rect room =
      draw_plate(canvas, hud::safe_area(canvas).place({42 * grid, height}, anchor::top_right), theme::gold);
  canvas.label(canvas.say("course.trial.splits", {{"body", body_name(canvas, view.character.physique)}}),
               room.cut_top(3 * grid, grid / 2), theme::overline);
  draw_splits(canvas, room, runner.run ? runner.run->splits : Splits{}, best(view.character.physique),
              trial.gates.size());
}

void TrialDisplay::draw_clock(Canvas& canvas, const WorldView& view) const {
  const std::optional<Run>& run = watched_runner(view).run;
  const Splits record = best(view.character.physique);
  const Rect plate = hud::safe_area(canvas).place({42 * grid, 14 * grid}, anchor::top);
  Rect room = draw_plate(canvas, plate, theme::gold);
  Tick shown = finish_ ? finish_->run.splits.back() : 0;
  if (run) shown = std::max(static_cast<Tick>(view.tick) - run->started, 0);
  canvas.text(time_text(shown), room.cut_top(7 * grid).centre(), theme::figure.sized(60), anchor::centre);
  const std::string& idle = canvas.say(run ? "course.trial.no_best" : "course.trial.idle");
  canvas.text(record.empty() ? idle : canvas.say("course.best", {{"time", time_text(record.back())}}),
              room.at(anchor::centre) + Vec2{0, grid / 2}, theme::overline, anchor::centre);

  if (!run || run->splits.empty() || record.empty() || split_age_ > split_seconds) return;
  const Canvas::Layer layer = canvas.faded(ui::fade_over(split_age_, split_seconds));
  const Tick gap = run->splits.back() - record[run->splits.size() - 1];
  const Rect tag = Rect::around(plate.at(anchor::bottom) + Vec2{0, grid}, {20 * grid, 6 * grid}, anchor::top);
  canvas.box(tag, gap_colour(gap), theme::corner);
  canvas.text(gap_text(gap), tag.centre(), theme::figure.in(theme::ink), anchor::centre);
}

void TrialDisplay::draw_card(Canvas& canvas, const Finish& finish) const {
  const Canvas::Layer layer = canvas.faded(ui::fade_over(finish_age_, card_seconds));
  const Splits& splits = finish.run.splits;
  const float height = static_cast<float>(splits.size()) * split_row + 29 * grid;
  const Rect card = hud::safe_area(canvas)
                        .place({54 * grid, height}, anchor::right)
                        .moved({12 * grid * (1 - canvas.arrived(ui::ease_overshoot(finish_age_ / 0.4F))), 0});
  const Colour colour = finish.record ? theme::gold : theme::info;
  Rect room = draw_plate(canvas, card, colour);
  canvas.label(canvas.say(finish.record ? "course.trial.record" : "course.trial.finished"),
               room.cut_top(6 * grid), theme::heading.in(colour));
  canvas.label(time_text(splits.back()), room.cut_top(11 * grid), theme::figure.sized(84));
  std::string note = canvas.say("course.trial.body", {{"body", body_name(canvas, finish.run.physique)}});
  if (!finish.best_before.empty())
    note = canvas.say("course.trial.on_best",
                      {{"body", note}, {"gap", gap_text(splits.back() - finish.best_before.back())}});
  canvas.label(note, room.cut_top(4 * grid, 1.5F * grid), theme::overline);
  canvas.box(room.cut_top(2, 1.5F * grid), theme::hairline);
  draw_splits(canvas, room, splits, finish.best_before, splits.size() + 1);
}

void TrialDisplay::draw_notice(Canvas& canvas) const {
  if (!trouble_.any() || notice_age_ > notice_seconds) return;
  const std::string notice = trouble_.writing.empty()
                                 ? trouble_.reading
                                 : canvas.say("course.trial.unsaved", {{"reason", trouble_.writing}});
  const Canvas::Layer layer = canvas.faded(ui::fade_over(notice_age_, notice_seconds));
  constexpr float width = 84 * grid;
  constexpr std::size_t most_lines = 10;
  const ui::TextStyle style = theme::small.in(theme::text);
  const auto lines =
      static_cast<float>(std::min(ui::wrapped(canvas.fonts(), notice, style, width).size(), most_lines));
  const Rect plate = hud::safe_area(canvas).place({width + 6 * grid, lines * style.line_height() + 10 * grid},
                                                  anchor::bottom_left);
  Rect room = draw_plate(canvas, plate.moved({0, -9 * grid}), theme::danger);
  canvas.label(canvas.say("course.trial.notice"), room.cut_top(3 * grid, grid), theme::strong);
  canvas.paragraph(notice, room, style);
}

}  // namespace shackle::course
