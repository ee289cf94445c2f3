#include "shackle/modes/factory/view/dialogue.hpp"

#include "shackle/core/utf8.hpp"
#include "shackle/replication/printable.hpp"

namespace shackle::factory::screens {
namespace {

/// A whole line stays for this long, and a little more for each letter.
constexpr float reading_seconds = 1.4F;
constexpr float reading_seconds_a_letter = 0.025F;
/// A tick for every letter would be a buzz.
constexpr std::size_t letters_a_tick = 3;

std::size_t count_letters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); take_character(text)) ++count;
  return count;
}

std::size_t bytes_of_letters(std::string_view text, std::size_t letters) {
  std::string_view rest = text;
  for (; letters > 0 && !rest.empty(); --letters) take_character(rest);
  return text.size() - rest.size();
}

/// Wraps the whole text before it cuts it, so that no word jumps to the next row as it grows.
void draw_typed(Canvas& canvas, std::string_view text, std::size_t bytes, Rect area, TextStyle style) {
  constexpr float least_size = 12;
  std::vector<std::string_view> rows = ui::wrapped(canvas.fonts(), text, style, area.width);
  while (style.size > least_size && static_cast<float>(rows.size()) * style.line_height() > area.height) {
    style.size -= 2;
    rows = ui::wrapped(canvas.fonts(), text, style, area.width);
  }
  area = area.place({area.width, static_cast<float>(rows.size()) * style.line_height()});
  for (const std::string_view row : rows) {
    const auto start = static_cast<std::size_t>(row.data() - text.data());
    if (bytes <= start) break;
    canvas.text(row.substr(0, bytes - start), area.cut_top(style.line_height()).at(anchor::left), style);
  }
}

/// The speaker's voice, as a meter that dances while they talk.
void draw_voice(Canvas& canvas, const Rect& area, Colour colour, float seconds, bool talking) {
  constexpr int bars = 5;
  canvas.box(area, colour.faded(0.12F), theme::corner);
  canvas.outline(area, colour.faded(0.6F), 2, theme::corner);
  for (int bar = 0; bar < bars; ++bar) {
    const auto place = static_cast<float>(bar);
    const float reach = 1 - 0.3F * std::abs(place - 2);
    const float level = talking ? canvas.pulse(seconds + 0.37F * place, 3.1F + 0.7F * place) : 0.15F;
    const Vec2 size{area.width * 0.08F, area.height * (0.1F + 0.55F * reach * level)};
    canvas.box(Rect::around(area.at({0.22F + 0.14F * place, 0.5F}), size), colour, size.x / 2);
  }
}

}  // namespace

Dialogue::Dialogue(std::span<const Line> lines) {
  for (const Line& line : lines) {
    Speech speech{.line = line, .starts = duration()};
    speech.line.speaker = printable(line.speaker);
    speech.line.text = printable(line.text);
    speech.letters = count_letters(speech.line.text);
    const auto letters = static_cast<float>(speech.letters);
    speech.typed = speech.starts + letters / line.speed;
    speech.ends = speech.typed + reading_seconds + letters * reading_seconds_a_letter;
    speeches_.push_back(std::move(speech));
  }
}

const Dialogue::Speech& Dialogue::current() const {
  const auto found = std::ranges::upper_bound(speeches_, seconds_, {}, &Speech::ends);
  return found == speeches_.end() ? speeches_.back() : *found;
}

std::size_t Dialogue::letters_typed() const {
  if (speeches_.empty()) return 0;
  const Speech& speech = current();
  if (seconds_ >= speech.typed) return speech.letters;
  return static_cast<std::size_t>(std::max(seconds_ - speech.starts, 0.0F) * speech.line.speed);
}

bool Dialogue::seek(float seconds) {
  const std::size_t before = letters_typed();
  seconds_ = seconds;
  return speaking() && letters_typed() / letters_a_tick > before / letters_a_tick;
}

void Dialogue::hurry() {
  if (speaking()) seconds_ = seconds_ < current().typed ? current().typed : current().ends;
}

void Dialogue::draw_speech(const Sheet& sheet, const Rect& box, float scale) const {
  Canvas& canvas = sheet.canvas;
  const Speech& speech = current();
  const Line& line = speech.line;
  canvas.box(box, theme::ink.faded(0.9F), theme::corner);
  canvas.outline(box, line.colour.faded(0.35F), 2, theme::corner);
  Rect room = box.inset(2.5F * grid * scale);
  draw_voice(canvas, room.cut_left(room.height, 3 * grid * scale), line.colour, seconds_,
             seconds_ < speech.typed);
  canvas.label(line.speaker, room.cut_top(3 * grid),
               theme::overline.sized(20 * std::sqrt(scale)).in(theme::text));
  draw_typed(canvas, line.text, bytes_of_letters(line.text, letters_typed()), room,
             theme::strong.sized(line.size * scale).in(line.colour));
}

void Dialogue::draw_scene(ui::Context& context, const Sheet& sheet) {
  if (!opening_.visible()) return;
  Canvas& canvas = sheet.canvas;
  Rect picture = canvas.bounds();
  const Canvas::Layer fit = canvas.fitted(picture, {148 * grid, 90 * grid});
  const float arrived = canvas.arrived(opened());
  const Colour matte = theme::ink.faded(canvas.preferences().reduced_motion ? opened() : 1);
  canvas.box(picture.cut_top(13 * grid * arrived), matte);
  const Rect foot = picture.cut_bottom(13 * grid * arrived);
  canvas.box(foot, matte);

  const Canvas::Layer layer = canvas.faded(opened());
  const Rect box =
      picture.place({140 * grid, 22 * grid}, anchor::bottom).moved({0, (3 - 6 * arrived) * grid});
  draw_speech(sheet, box, 1);
  Rect hints = foot.place({box.width, 6 * grid}, anchor::top).moved({0, grid});
  const Rect skip_box = sheet.key_hint(sheet.back_key(), sheet.words("factory.dialogue_skip"), hints);
  sheet.key_hint(sheet.accept_key(), sheet.words("factory.dialogue_next"), hints);

  if (!context.enabled() || !speaking()) return;
  const ui::Input& input = context.input();
  if (input.back || (input.pointer_pressed && skip_box.inset(-grid).contains(context.pointer()))) {
    skip();
  } else if (input.accept || input.pointer_pressed || input.typed == " ") {
    hurry();
  }
}

void Dialogue::draw_caption(const Sheet& sheet) const {
  if (!opening_.visible()) return;
  const Canvas::Layer layer = sheet.canvas.faded(opened());
  Rect screen = sheet.canvas.bounds();
  const Canvas::Layer fit = sheet.canvas.fitted(screen, hud::readouts_room);
  const Rect box = screen.place({96 * grid, 14 * grid}, anchor::bottom);
  draw_speech(sheet, box.moved({0, -(22 + 3 * sheet.canvas.arrived(opened())) * grid}), 0.75F);
}

}  // namespace shackle::factory::screens
