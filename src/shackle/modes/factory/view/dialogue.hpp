#pragma once

#include "shackle/modes/factory/view/sheet.hpp"

namespace shackle::factory::screens {

/// Lines that type themselves out, wait to be read, and move on. All of it is a function of one time, so a
/// replay can seek in it, and nobody who is away from their keys holds it up.
class Dialogue {
 public:
  Dialogue() = default;
  explicit Dialogue(std::span<const Line> lines);

  /// Moves to a time since its start; before 0 it has not begun. Returns whether that typed a letter.
  bool seek(float seconds);
  /// Completes the line that is being typed, or else goes to the next.
  void hurry();
  void skip() { seconds_ = duration(); }
  /// Opens and closes its box.
  void animate(bool shown, float seconds) { opening_.update(shown && speaking(), seconds); }

  float seconds() const { return seconds_; }
  bool finished() const { return seconds_ >= duration(); }
  bool speaking() const { return seconds_ >= 0 && !finished(); }
  float opened() const { return opening_.amount(); }

  /// Between black bars, and answering the player.
  void draw_scene(ui::Context& context, const Sheet& sheet);
  /// Small and clear of the HUD, for someone who is playing or only watching.
  void draw_caption(const Sheet& sheet) const;

 private:
  struct Speech {
    Line line;
    std::size_t letters = 0;
    float starts = 0;
    float typed = 0;
    float ends = 0;
  };

  float duration() const { return speeches_.empty() ? 0 : speeches_.back().ends; }
  /// The first or the last, outside its time. There must be one.
  const Speech& current() const;
  std::size_t letters_typed() const;
  void draw_speech(const Sheet& sheet, const Rect& box, float scale) const;

  std::vector<Speech> speeches_;
  float seconds_ = -1;
  ui::Transition opening_{0.35F};
};

}  // namespace shackle::factory::screens
