#include "shackle/shell/replay_page.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shackle/hud/style.hpp"

namespace shackle::shell {
namespace {

using namespace ui::theme;

constexpr std::size_t replays_per_page = 6;

void draw_outline(ui::Canvas& canvas, ui::Rect row, const replay::Outline& outline) {
  const replay::Summary& summary = outline.summary;
  canvas.label(fmt::format("{:%Y-%m-%d  %H:%M}", fmt::localtime(summary.started)), row.cut_left(27 * grid),
               body.in(muted));
  canvas.label(summary.title, row.cut_left(26 * grid, grid), strong);
  canvas.label(hud::clock_text(to_seconds(outline.length)), row.cut_right(9 * grid), strong,
               ui::anchor::right);
  if (outline.cut_short)
    canvas.label(canvas.say("replays.cut_short"), row.cut_right(14 * grid), overline.in(gold),
                 ui::anchor::right);
  canvas.label(canvas.say("replays.summary", {{"count", summary.seats},
                                              {"names", fmt::to_string(fmt::join(summary.people, ", "))}}),
               row, small);
}

}  // namespace

void ReplayPage::list(const std::filesystem::path& folder) {
  folder_ = folder;
  files_ = replay::replays_in(folder);
  outlines_.clear();
}

Choice ReplayPage::draw(ui::Context& context, bool& record, float openness) {
  ui::Canvas& canvas = context.canvas();
  ui::Rect room =
      dialog(context, canvas.say("replays.title"), {1160, rows_height(replays_per_page + 3)}, openness);
  Choice choice = Choice::none;
  const PageOfList shown = page_of_list(files_.size(), replays_per_page, page_);
  for (std::size_t index = shown.first; index < shown.first + replays_per_page; ++index) {
    ui::Rect row = next_row(room);
    if (index >= shown.end) {
      canvas.box(row, raised.faded(0.3F), corner);
      if (index > 0) continue;
      canvas.label(record ? canvas.say("replays.none_recording") : canvas.say("replays.none"), row,
                   body.in(muted), ui::anchor::centre);
      continue;
    }
    const std::filesystem::path& file = files_[index];
    if (list_row(context, row, file.string())) {
      chosen_ = file;
      choice = Choice::watch;
    }
    if (!outlines_.contains(file)) outlines_.emplace(file, replay::outline_of(file));
    if (const Result<replay::Outline>& outline = outlines_.at(file)) {
      draw_outline(canvas, row, *outline);
    } else {
      canvas.label(fmt::format("{}: {}", file.filename().string(), outline.error().message), row,
                   small.in(danger));
    }
  }
  page_chooser(context, next_row(room), canvas.say("menu.page"), shown, page_);
  ui::toggle(context, next_row(room), canvas.say("replays.record"), record);
  if (back_button(context, room.cut_left(24 * grid, 3 * grid))) choice = Choice::back;
  canvas.label(canvas.say("replays.folder", {{"folder", folder_.string()}}), room, small, ui::anchor::right);
  return choice;
}

}  // namespace shackle::shell
