#include "shackle/ui/widgets.hpp"

#include <array>
#include <cmath>

#include "shackle/core/utf8.hpp"
#include "shackle/ui/animation.hpp"
#include "shackle/ui/letters.hpp"
#include "shackle/ui/theme.hpp"

namespace shackle::ui {
namespace {

constexpr float row_padding = 2.5F * theme::grid;
/// The part of a labelled row that its control takes.
constexpr float control_share = 0.55F;

/// Draws what every labelled row shares, and returns the area left for its control.
Rect labelled_row(Canvas& canvas, const Rect& area, std::string_view label, const Interaction& state) {
  canvas.box(area, mix(theme::raised, theme::hairline, state.highlight), theme::corner);
  canvas.box(area.place({4, area.height * 0.6F * state.highlight}, anchor::left), theme::accent, 2);
  Rect inside = area.inset(row_padding, 0);
  if (label.empty()) return inside;
  const Rect control = inside.cut_right(inside.width * control_share, theme::grid);
  canvas.label(label, inside, theme::body.in(theme::text.faded(0.8F + 0.2F * state.highlight)));
  return control;
}

void chevron(Canvas& canvas, Vec2 centre, float direction, Colour colour) {
  const Vec2 tip{4 * direction, 0};
  canvas.polyline(std::array{centre - tip - Vec2{0, 8}, centre + tip, centre - tip + Vec2{0, 8}}, colour, 3);
}

bool edit_text(const Input& input, int step, std::string& text, std::size_t& caret,
               std::size_t largest_bytes) {
  const std::string before = text;
  if (step < 0) caret = previous_character(text, caret);
  if (step > 0) caret = next_character(text, caret);
  if (input.home) caret = 0;
  if (input.end) caret = text.size();
  if (input.backspace) {
    const std::size_t start = previous_character(text, caret);
    text.erase(start, caret - start);
    caret = start;
  }
  if (input.erase) text.erase(caret, next_character(text, caret) - caret);
  for (std::string_view typed = input.typed; !typed.empty();) {
    const std::string_view from = typed;
    const char32_t character = take_character(typed);
    const std::size_t bytes = from.size() - typed.size();
    const bool printable = character >= U' ' && character != U'\x7F' && character != replacement_character;
    if (!printable || text.size() + bytes > largest_bytes) continue;
    text.insert(caret, from.substr(0, bytes));
    caret += bytes;
  }
  return text != before;
}

std::size_t caret_nearest(Fonts& fonts, std::string_view text, float offset) {
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t start = text.size() - rest.size();
    const Letter letter = take_letter(fonts, rest, theme::body);
    if (offset < letter.advance / 2) return start;
    offset -= letter.advance + letter.kerning;
  }
  return text.size();
}

std::string echoed(std::string_view text, FieldKind kind) {
  if (kind != FieldKind::secret) return std::string{text};
  std::string dots;
  for (; !text.empty(); take_character(text)) dots += "•";
  return dots;
}

TextStyle key_style(float height) { return theme::strong.sized(height * 0.55F).in(theme::ink); }

}  // namespace

bool button(Context& context, const Rect& area, std::string_view label, ButtonKind kind) {
  const bool primary = kind == ButtonKind::primary;
  const Interaction state = context.control(label, area, {.preferred = primary});
  Canvas& canvas = context.canvas();
  const Rect face = area.inset(state.held ? 1.5F : 0);
  const Colour resting = primary ? theme::accent : Colour::rgb(0x364050).faded(0.9F);
  const Colour lit = mix(resting, primary ? Colour::rgb(0xFFA552) : theme::text, state.highlight);
  canvas.box(face, Paint::down(lit, mix(lit, theme::ink.faded(0.9F), 0.12F)), theme::corner);
  if (primary) canvas.outline(face.inset(-5), theme::text.faded(state.highlight), 2, theme::corner + 5);

  const Colour ink = primary ? theme::ink : mix(theme::text, theme::ink, state.highlight);
  const TextStyle style =
      kind == ButtonKind::compact ? theme::overline : theme::heading.sized(std::round(area.height * 0.42F));
  canvas.label(label, face.inset(theme::grid, 0), style.in(ink), anchor::centre);
  return state.activated();
}

bool slider(Context& context, const Rect& area, std::string_view label, float& value, SliderRange range,
            std::string_view reading) {
  SHACKLE_ASSERT(range.least < range.most && range.step > 0);
  const Interaction state = context.control(label, area, {.takes_sideways = true});
  Canvas& canvas = context.canvas();
  Rect control = labelled_row(canvas, area, label, state);
  canvas.label(reading, control.cut_right(9 * theme::grid, 2 * theme::grid), theme::strong, anchor::right);
  const Rect track = control.place({control.width, 6});

  const float before = value;
  // A click on the label only takes the focus.
  const bool dragged = state.held && context.pointer().x > track.x - 6 * theme::grid;
  if (dragged || state.step != 0) {
    const float wanted = dragged ? glm::mix(range.least, range.most,
                                            fraction_between(track.x, track.right(), context.pointer().x))
                                 : value + static_cast<float>(state.step) * range.step;
    const float steps = std::round((wanted - range.least) / range.step);
    value = std::clamp(range.least + steps * range.step, range.least, range.most);
  }
  const float fraction = fraction_between(range.least, range.most, value);
  progress_bar(canvas, track, fraction, theme::accent);
  canvas.disc(track.at({fraction, 0.5F}), 9 + 2 * state.highlight, theme::text);
  return value != before;
}

bool chooser(Context& context, const Rect& area, std::string_view label, std::size_t& chosen,
             std::span<const std::string> choices) {
  SHACKLE_ASSERT(!choices.empty());
  const Interaction state = context.control(label, area, {.takes_sideways = true});
  Canvas& canvas = context.canvas();
  Rect control = labelled_row(canvas, area, label, state);

  const std::size_t before = chosen;
  const Rect back_third = control.left_part(1.0F / 3).inset(-theme::grid, 0);
  const bool backwards = state.step < 0 || (state.clicked && back_third.contains(context.pointer()));
  chosen = std::min(chosen, choices.size() - 1);
  if (state.activated() || state.step != 0)
    chosen = (chosen + (backwards ? choices.size() - 1 : 1)) % choices.size();

  const Colour arrows = mix(theme::muted, theme::accent, state.highlight);
  chevron(canvas, control.cut_left(3 * theme::grid).centre(), -1, arrows);
  chevron(canvas, control.cut_right(3 * theme::grid).centre(), 1, arrows);
  canvas.label(choices[chosen], control, theme::strong, anchor::centre);
  return chosen != before;
}

bool toggle(Context& context, const Rect& area, std::string_view label, bool& on) {
  const Interaction state = context.control(label, area, {.takes_sideways = true});
  const bool before = on;
  if (state.activated()) on = !on;
  if (state.step != 0) on = state.step > 0;

  Canvas& canvas = context.canvas();
  Rect control = labelled_row(canvas, area, label, state);
  const Rect track = control.cut_right(7 * theme::grid, 2 * theme::grid).place({7 * theme::grid, 28});
  canvas.label(canvas.say(on ? "ui.on" : "ui.off"), control,
               theme::strong.in(on ? theme::text : theme::muted), anchor::right);
  canvas.box(track, on ? theme::accent : theme::hairline, track.height / 2);
  canvas.disc(track.inset(track.height / 2).at(on ? anchor::right : anchor::left), 10, theme::text);
  return on != before;
}

TextEdit text_field(Context& context, const Rect& area, std::string_view label, std::string& text,
                    std::size_t largest_bytes, std::string_view hint, FieldKind kind) {
  const Interaction state =
      context.control(label, area, {.takes_sideways = true, .preferred = kind == FieldKind::primary});
  const auto shown = [&](std::size_t bytes = std::string::npos) {
    return echoed(std::string_view{text}.substr(0, bytes), kind);
  };
  Canvas& canvas = context.canvas();
  const Rect field = labelled_row(canvas, area, label, state).inset(0, theme::grid);
  canvas.box(field, theme::glass, theme::corner / 2);
  canvas.outline(field, mix(theme::hairline, theme::accent, state.highlight), 1.5F, theme::corner / 2);
  const Rect inside = field.inset(1.5F * theme::grid, 0);
  if (text.empty()) canvas.label(hint, inside, theme::body.in(theme::muted.faded(0.6F)));
  if (!state.focused) {
    canvas.label(shown(), inside, theme::body);
    return {};
  }

  const bool wants_keyboard = state.accepted && context.input().on_pad;
  // The keyboard is drawn outside whatever layer this field is in.
  context.typing() = Context::Typing{Rect::around(area.centre() * canvas.zoom(), area.size() * canvas.zoom()),
                                     wants_keyboard};
  std::size_t& caret = context.caret();
  caret = std::min(caret, text.size());
  const auto caret_offset = [&] { return canvas.width_of(shown(caret), theme::body); };
  const auto text_start = [&] { return inside.x - std::max(0.0F, caret_offset() - inside.width); };
  if (kind != FieldKind::secret && state.clicked && field.contains(context.pointer())) {
    caret = caret_nearest(canvas.fonts(), text, context.pointer().x - text_start());
  }
  const bool changed = edit_text(context.input(), state.step, text, caret, largest_bytes);

  const Canvas::Layer clip = canvas.clipped(inside.inset(-2, 0));
  const Vec2 start{text_start(), inside.centre().y};
  canvas.text(shown(), start, theme::body);
  canvas.box(Rect::around(start + Vec2{caret_offset(), 0}, {2, theme::body.size + 2}),
             theme::accent.faded(0.2F + 1.6F * canvas.pulse(context.clock_seconds(), 1)));
  return {.changed = changed, .submitted = state.accepted && !wants_keyboard};
}

void progress_bar(Canvas& canvas, const Rect& area, float fraction, Colour colour) {
  canvas.box(area, theme::hairline, area.height / 2);
  canvas.box(area.left_part(fraction), colour, area.height / 2);
}

void panel(Canvas& canvas, const Rect& area) {
  const float radius = 2 * theme::corner;
  canvas.shadow(area.inset(-theme::grid).moved({0, theme::grid}), Colour::rgb(0).faded(0.35F),
                6 * theme::grid);
  canvas.box(area, Paint::down(mix(theme::panel, theme::muted, 0.04F), theme::panel), radius);
  canvas.outline(area, theme::raised, 1, radius);
}

float key_cap_width(Canvas& canvas, std::string_view key, float height) {
  return std::max(height, canvas.width_of(key, key_style(height)) + height * 0.55F);
}

Rect key_cap(Canvas& canvas, std::string_view key, Vec2 point, Vec2 pivot, float height) {
  const Rect area = Rect::around(point, {key_cap_width(canvas, key, height), height}, pivot);
  const Rect top{area.x, area.y, area.width, height * 0.91F};
  canvas.box(area, mix(theme::muted, theme::ink, 0.25F), height / 6);
  canvas.box(top, theme::text, height / 6);
  canvas.text(key, top.centre(), key_style(height), anchor::centre);
  return area;
}

}  // namespace shackle::ui
