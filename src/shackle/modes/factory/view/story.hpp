#pragma once

#include "shackle/modes/factory/view/dialogue.hpp"
#include "shackle/modes/factory/view/run_result.hpp"
#include "shackle/modes/factory/view/selection.hpp"

namespace shackle::factory::screens {

/// All that comes before and after the play, in order: dialogue, selection, dialogue and result. It keeps the
/// saves. Whoever only watches, or has a bot play for them, gets the dialogue as captions and saves nothing.
class Story {
 public:
  /// From the last blow to the first word.
  static constexpr float ending_pause_seconds = 1.5F;
  static constexpr float notice_seconds = 15;

  explicit Story(std::filesystem::path saves_file) : saves_file_(std::move(saves_file)) {}

  void note_autopilot() { autopilot_ = true; }
  void observe(const WorldView& view, float seconds, Sounds& sounds);
  void add_to_scene(const WorldView& view, const WorldDisplay& world, render::Scene& scene) const {
    selection_.add_to_scene(view, world, scene);
  }
  hud::Response draw(ui::Context& context, const Sheet& sheet, Sounds& sounds);
  /// Returns whether there was any to skip.
  bool skip_dialogue();

  /// Empty unless one of its screens has the player's attention.
  hud::Showing showing() const;
  bool has_screen() const { return showing() != hud::Showing::match; }
  bool shows_result() const { return result_.opened() > 0; }
  /// How far it hides the HUD, from 0 to 1.
  float cover() const { return std::max(cover_.amount(), result_.opened()); }

 private:
  enum class Stage : std::uint8_t { opening, selecting, playing, closing, result };

  void begin(const WorldView& view);
  void observe_opening(const WorldView& view, float seconds, Sounds& sounds);
  void observe_closing(const WorldView& view, float seconds, Sounds& sounds);
  void keep_progress(const WorldView& view);
  void draw_notice(const Sheet& sheet) const;

  std::filesystem::path saves_file_;
  Saves saves_;
  Dialogue opening_;
  Dialogue closing_;
  Selection selection_;
  RunResult result_;
  Stage stage_ = Stage::playing;
  ui::Transition cover_{0.3F};

  bool autopilot_ = false;
  bool takes_part_ = false;  ///< A person at this screen plays the run.
  bool chooses_ = false;     ///< And was there before it began.
  bool played_ = false;
  bool met_boss_ = false;
  bool ended_ = false;
  std::optional<float> last_tick_;
  Saves::Trouble trouble_;
  float notice_age_ = 0;
};

}  // namespace shackle::factory::screens
