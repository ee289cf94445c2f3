#pragma once

#include "shackle/modes/course/view/look.hpp"
#include "shackle/modes/course/view/records.hpp"

namespace shackle::course {

/// The time trial's clock, splits, marker and finish card. It keeps the player's records.
class TrialDisplay {
 public:
  explicit TrialDisplay(std::filesystem::path records_path) : records_path_(std::move(records_path)) {}

  void observe(const WorldView& view, float seconds, hud::Prompting& prompting);
  void draw(Canvas& canvas, const hud::Frame& frame) const;
  /// Trouble with the records' file, whatever the activity.
  void draw_notice(Canvas& canvas) const;

  /// Empty if there is none.
  Splits best(Physique physique) const { return records_ ? records_->best(physique) : Splits{}; }

 private:
  struct Finish {
    Run run;
    Splits best_before;
    bool record = false;
  };

  void note_finish(const Run& run, bool own, hud::Prompting& prompting);
  void draw_clock(Canvas& canvas, const WorldView& view) const;
  void draw_card(Canvas& canvas, const Finish& finish) const;

  std::filesystem::path records_path_;
  std::optional<Records>
      records_;  ///< Opened once a person plays, so that a bot's run never touches the file.
  Records::Trouble trouble_;
  float notice_age_ = 0;
  ActorId watched_;
  std::size_t next_gate_ = 0;
  float split_age_ = 0;
  std::optional<Tick> finish_started_;  ///< Tells a new finish from the last one seen.
  std::optional<Finish> finish_;
  float finish_age_ = 0;
};

}  // namespace shackle::course
