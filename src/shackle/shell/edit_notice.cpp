#include "shackle/shell/edit_notice.hpp"

#include "shackle/ui/animation.hpp"
#include "shackle/ui/text.hpp"
#include "shackle/ui/theme.hpp"

namespace shackle::shell {

void EditNotice::show(const DataEdit& edit) {
  edit_ = DataEdit{edit.kind, edit.text};
  age_seconds_ = 0;
}

void EditNotice::draw(ui::Canvas& canvas, float seconds) {
  using namespace ui::theme;
  constexpr float shown_seconds = 5;
  constexpr float width = 120 * grid;
  constexpr std::size_t most_lines = 8;
  if (!edit_) return;
  const bool mistake = edit_->kind == DataEdit::Kind::mistake;
  age_seconds_ += seconds;
  if (!mistake && age_seconds_ > shown_seconds) return clear();

  const ui::Canvas::Layer layer = canvas.faded(mistake ? 1 : ui::fade_over(age_seconds_, shown_seconds));
  const ui::TextStyle style = small.in(text);
  const std::string& detail = edit_->text.empty() ? canvas.say("menu.edit.nothing") : edit_->text;
  const auto lines =
      static_cast<float>(std::min(ui::wrapped(canvas.fonts(), detail, style, width).size(), most_lines));
  ui::Rect plate = canvas.bounds()
                       .place({width + 4 * grid, lines * style.line_height() + 9 * grid}, ui::anchor::top)
                       .moved({0, 18 * grid});
  canvas.box(plate, ink.faded(0.92F), corner);
  canvas.box(plate.cut_bottom(grid / 2), mistake ? danger : info);
  plate = plate.inset(2 * grid, 1.5F * grid);
  const bool restarted = edit_->kind == DataEdit::Kind::restart;
  const std::string& done = canvas.say(restarted ? "menu.edit.restart" : "menu.edit.retuned");
  canvas.label(mistake ? canvas.say("menu.edit.mistake") : done, plate.cut_top(4 * grid, grid), strong);
  canvas.paragraph(detail, plate, style);
}

}  // namespace shackle::shell
