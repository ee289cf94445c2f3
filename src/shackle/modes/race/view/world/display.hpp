#pragma once

#include <memory>
#include <span>

#include "shackle/audio/cues.hpp"
#include "shackle/modes/race/shared/manual.hpp"
#include "shackle/render/scene.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::race {

/// All of a race that is seen in the scene or heard. It remembers what is in the middle of moving, so make
/// one for each match. The `rules` of every view must be the race's.
///
///   display.observe(view, frame_seconds);
///   scene.viewport = quarter;
///   display.show_chase(view, seat, scene);
///   renderer.draw(scene);
///
/// Each `show_` replaces everything in the scene but its viewport, whose shape it fits the camera to. Give it
/// the view that was last observed.
class Display {
 public:
  /// Reads `looks/race.toml`. Its scenes must be drawn with these models, and the match's level.
  static Result<Display> load(const DataFolders& data, const render::Models& models);

  Display(Display&& other) noexcept;
  Display& operator=(Display&& other) noexcept;
  ~Display();

  /// Whether every card, character and venue has the looks and models that it names. In play, one that has
  /// not gets a stand-in.
  Status check(const Plan& plan) const;

  /// Moves animations and cameras on. Call it once a frame.
  void observe(const WorldView& view, float seconds);

  /// From behind one ball. An empty seat gets the overview.
  void show_chase(const WorldView& view, std::size_t seat, render::Scene& scene) const;
  /// The leading balls, from above and to one side.
  void show_overview(const WorldView& view, render::Scene& scene) const;
  /// Every character, in a row across the picture, each in the middle of an equal column of nine tenths of
  /// its width and between a quarter and a half of the way down. Those that are `pointed_at` or chosen come
  /// alive.
  void show_line_up(const WorldView& view, std::span<const PersonaId> pointed_at, render::Scene& scene) const;
  /// The first three by `State::standing_of`, with the fourth beside them. They keep to the left three fifths
  /// of the picture.
  void show_podium(const WorldView& view, render::Scene& scene) const;

  /// Where a ball is drawn, and how large. None for an empty seat.
  struct Spot {
    Vec3 centre{0};
    float radius = 1;
  };
  std::optional<Spot> ball_spot(std::size_t seat) const;

  /// What the players in those seats hear of the last frame that was observed, the countdown and finish
  /// included. With no seats, what a spectator does. The listener's place does not matter.
  audio::Cues cues(std::span<const std::size_t> seats) const;

 private:
  struct Parts;
  explicit Display(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace shackle::race
