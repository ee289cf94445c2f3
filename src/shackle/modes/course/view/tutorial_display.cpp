#include "shackle/modes/course/view/tutorial_display.hpp"

#include <bit>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shackle/hud/instruction.hpp"

namespace shackle::course {
namespace {

std::string why_left_out(const Canvas& canvas, const WorldView& view, std::size_t due) {
  const std::vector<Lesson>& lessons = rules_of(view).plan().tutorial.lessons;
  const Traversals& moves = watched_moves(view);
  std::vector<std::string> lacking;
  std::size_t first = due;
  while (first > 0 && !lessons[first - 1].suits(moves)) --first;
  for (std::size_t index = first; index < due; ++index) {
    for (const std::optional<Traversal>& move : {lessons[index].move, lessons[index].needs}) {
      if (!move || moves[*move]) continue;
      if (std::string name = canvas.words().among("course.moves", *move);
          std::ranges::find(lacking, name) == lacking.end())
        lacking.push_back(std::move(name));
    }
  }
  if (first == due) return {};
  const std::string moves_lacked = fmt::format("{}", fmt::join(lacking, canvas.say("course.tutorial.or")));
  return canvas.say("course.tutorial.skipped", {{"count", due - first},
                                                {"body", body_name(canvas, view.character.physique)},
                                                {"moves", moves_lacked}});
}

void draw_lesson_pips(Canvas& canvas, Rect bar, const WorldView& view, std::size_t due) {
  const std::vector<Lesson>& lessons = rules_of(view).plan().tutorial.lessons;
  constexpr float gap = grid / 2;
  const float width = (bar.width + gap) / static_cast<float>(lessons.size()) - gap;
  for (std::size_t index = 0; index < lessons.size(); ++index) {
    Colour colour = lessons[index].suits(watched_moves(view)) ? theme::text.faded(0.3F) : theme::raised;
    if (watched_runner(view).passed.has(index)) colour = theme::good;
    if (index == due) colour = theme::gold;
    canvas.box(bar.cut_left(width, gap), colour, 2);
  }
}

}  // namespace

void TutorialDisplay::observe(const WorldView& view, float seconds, hud::Prompting& prompting) {
  const Tutorial& tutorial = rules_of(view).plan().tutorial;
  const Runner& runner = watched_runner(view);
  if (runner.activity != Activity::tutorial) {
    *this = {};
    return;
  }
  news_.advance(seconds);
  lesson_age_ += seconds;
  const Seen now{runner.passed, runner.setbacks, runner.lesson(tutorial, watched_moves(view))};
  const Seen before = seen_.value_or(now);
  seen_ = now;

  if (now.lesson != before.lesson) lesson_age_ = 0;

  const auto newest = static_cast<std::size_t>(std::countr_zero(now.passed.bits & ~before.passed.bits));
  if (newest < tutorial.lessons.size()) {
    news_.show(hud::Banner::News{tutorial.praise[newest % tutorial.praise.size()],
                                 tutorial.lessons[newest].title, theme::good});
    prompting.sounds.emplace_back("course_success");
  } else if (now.setbacks != before.setbacks && now.lesson < tutorial.lessons.size()) {
    news_.show([](const ui::Words& words) {
      return hud::Banner::News{words("course.tutorial.again"), words("course.tutorial.again_detail"),
                               theme::gold};
    });
  }
}

void TutorialDisplay::draw(Canvas& canvas, const hud::Frame& frame) const {
  if (!seen_) return;
  const std::vector<Lesson>& lessons = rules_of(frame.view).plan().tutorial.lessons;
  const std::size_t due = seen_->lesson;
  const bool done = due == lessons.size();
  const std::string left_out = why_left_out(canvas, frame.view, due);
  const Rect plate =
      hud::safe_area(canvas).place({100 * grid, (left_out.empty() ? 24.0F : 28.0F) * grid}, anchor::top);
  Rect room = draw_plate(canvas, plate, done ? theme::good : theme::gold);
  draw_lesson_pips(canvas, room.cut_bottom(grid, grid), frame.view, due);
  news_.draw(canvas, plate.at(anchor::bottom) + Vec2{0, 8 * grid});

  const Canvas::Layer layer = canvas.faded(ui::ease_out(lesson_age_ / 0.4F));
  const Rect head = room.cut_top(5 * grid, grid);
  canvas.label(done ? canvas.say("course.tutorial.complete") : lessons[due].title, head,
               theme::heading.sized(34));
  canvas.label(done
                   ? canvas.say("course.tutorial.passed",
                                {{"passed", std::popcount(seen_->passed.bits)}, {"lessons", lessons.size()}})
                   : canvas.say("course.tutorial.lesson", {{"number", due + 1}, {"lessons", lessons.size()}}),
               head, theme::overline, anchor::right);
  if (!left_out.empty())
    canvas.label(left_out, room.cut_bottom(4 * grid), theme::body.sized(20).in(theme::gold));
  hud::draw_instruction(canvas, frame.labels,
                        done ? canvas.say("course.tutorial.what_next") : lessons[due].text, room);
}

}  // namespace shackle::course
