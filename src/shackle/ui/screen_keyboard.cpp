#include "shackle/ui/screen_keyboard.hpp"

#include "shackle/core/fields.hpp"
#include "shackle/ui/theme.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::ui {
namespace {

constexpr auto letter_rows = names("1234567890.:", "qwertyuiop-_", "asdfghjkl'!?", "zxcvbnm,/()@");
/// Between them the two have all of printable ASCII, which a password or a room's link may need.
constexpr auto shifted_rows = names("`~#$%^&*[];\"", "QWERTYUIOP+=", "ASDFGHJKL\\|?", "ZXCVBNM<>{}@");
constexpr int key_columns = 12;
constexpr int key_rows = static_cast<int>(letter_rows.size()) + 1;

/// The bottom row.
enum class WideKey : std::uint8_t { shift, space, erase, done };
constexpr auto names_of(WideKey /*tag*/) { return names("shift", "space", "erase", "done"); }
constexpr int wide_key_columns = key_columns / static_cast<int>(count_of<WideKey>);

std::string letter_at(int row, int column, bool capitals) {
  return {(capitals ? shifted_rows
                    : letter_rows)[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)]};
}

}  // namespace

Input ScreenKeyboard::translate(const Input& input) {
  if (!input.on_pad) open_ = false;
  if (!open_) return input;
  const int stride = row_ == key_rows - 1 ? wide_key_columns : 1;
  column_ = (column_ + stride * (int{input.right} - int{input.left}) + key_columns) % key_columns;
  row_ = (row_ + int{input.down} - int{input.up} + key_rows) % key_rows;
  Input typed{.pointer = input.pointer};
  if (input.accept) strike(typed);
  if (input.back) open_ = false;
  return typed;
}

void ScreenKeyboard::strike(Input& typed) {
  if (row_ < key_rows - 1) {
    typed.typed = letter_at(row_, column_, capitals_);
    return;
  }
  switch (static_cast<WideKey>(column_ / wide_key_columns)) {
    case WideKey::shift:
      capitals_ = !capitals_;
      break;
    case WideKey::space:
      typed.typed.assign(1, ' ');
      break;
    case WideKey::erase:
      typed.backspace = true;
      break;
    case WideKey::done:
      typed.accept = true;
      open_ = false;
      break;
  }
}

void ScreenKeyboard::draw(Context& context, float seconds) {
  using namespace theme;
  Canvas& canvas = context.canvas();
  const std::optional<Context::Typing>& typing = context.typing();
  if (typing && typing->wants_keyboard) {
    open_ = true;
    row_ = 1;
    column_ = 0;
    at_top_ = typing->area.centre().y > canvas.bounds().centre().y;
  }
  if (!typing) open_ = false;
  opening_.update(open_, seconds);
  if (!opening_.visible()) return;

  constexpr Vec2 pitch{9 * grid, 8 * grid};
  const Canvas::Layer layer = canvas.faded(opening_.amount());
  const Rect keys = canvas.bounds().inset(6 * grid).place(pitch * Vec2{key_columns, key_rows},
                                                          at_top_ ? anchor::top : anchor::bottom);
  ui::panel(canvas, keys.inset(-2 * grid));
  for (int row = 0; row < key_rows; ++row) {
    const bool wide = row == key_rows - 1;
    const int span = wide ? wide_key_columns : 1;
    for (int column = 0; column < key_columns; column += span) {
      const Rect key = Rect::around(keys.at(anchor::top_left) + pitch * Vec2{column, row},
                                    pitch * Vec2{span, 1}, anchor::top_left)
                           .inset(grid / 2);
      const bool chosen = row == row_ && column / span == column_ / span;
      canvas.box(key, chosen ? accent : hairline, corner);
      canvas.label(wide ? canvas.words().among("ui.keyboard", static_cast<WideKey>(column / span))
                        : letter_at(row, column, capitals_),
                   key, strong.sized(26).in(chosen ? ink : text), anchor::centre);
    }
  }
}

}  // namespace shackle::ui
