#pragma once

// What the race's screens share: how they read a view, and the parts that they are drawn from.

#include "shackle/hud/icons.hpp"
#include "shackle/hud/split_view.hpp"
#include "shackle/hud/style.hpp"
#include "shackle/modes/race/shared/rules.hpp"

namespace shackle::race {

using hud::Canvas;
using hud::grid;
using hud::Paint;
using hud::Rect;
namespace anchor = ui::anchor;
namespace theme = ui::theme;

inline constexpr Colour energy_colour = Colour::rgb(0x5CF0FF);

inline const Rules& rules_of(const WorldView& view) { return static_cast<const Rules&>(*view.rules); }
/// The seat whose ball a view follows, if it has one.
std::optional<std::size_t> watched_racer(const WorldView& view);
/// The seats that are taken, best first by `State::position_of` or `State::standing_of`.
std::vector<std::size_t> racers_by(const State& state, int (State::*rank)(std::size_t) const);

/// "nd", and "2nd".
const std::string& ordinal_ending(const ui::Words& words, int place);
std::string ordinal(const ui::Words& words, int place);
Colour place_colour(int place);
/// "2:05.31".
std::string race_time(Tick ticks);
/// "Race 2 of 3  ·  Sunset", or for a single race only where it is.
std::string race_title(const ui::Words& words, const Rules& rules);

/// What to do about a seat that nobody holds.
const std::string& absence_advice(const ui::Words& words, input::Hold hold);

/// One frame's canvas, and the race that is drawn on it.
struct Board {
  Canvas& canvas;
  const hud::Icons& icons;
  const WorldView& view;
  float clock_seconds = 0;
  const ui::Words& words = canvas.words();
  const Rules& rules = rules_of(view);
  const State& state = rules.state;

  const std::string& name_of(std::size_t seat) const { return view.players[seat].name; }
  /// Its character's, or a plain one until it has chosen.
  Colour colour_of(std::size_t seat) const;
  float seconds_in_phase() const {
    return std::max(0.0F, view.tick - static_cast<float>(state.began)) * tick_seconds;
  }
  /// Of the phase. None while its end is open.
  std::optional<float> seconds_left() const;

  /// A character's face on a disc of its colour.
  void portrait(PersonaId persona, Vec2 centre, float radius) const;
  /// A card's icon on a square of its colour.
  void tile(const CardKind& card, const Rect& area) const;
  void cost(const CardKind& card, Vec2 centre, float radius, bool affordable = true) const;
  /// A label that shrinks somewhat before it lets itself be cut short.
  void fitted(std::string_view text, const Rect& area, const ui::TextStyle& style,
              Vec2 where = anchor::left) const;
  /// A key and what it does, from a point. Returns where the next may start.
  float prompt(std::string_view key, std::string_view deed, Vec2 left, float height = 28) const;
};

}  // namespace shackle::race
