#pragma once

#include "shackle/hud/icons.hpp"
#include "shackle/hud/style.hpp"
#include "shackle/input/bindings.hpp"
#include "shackle/sim/world_view.hpp"

namespace shackle::hud {

/// Whether the watched character has the tokens for the next level of any path.
bool can_afford_upgrade(const WorldView& view);

/// One player's cards of what tokens buy. They stand at the side of the screen and take only a few controls,
/// so the player fights on. The interface's one focus is not used, since two may be open at once.
class UpgradeMenu {
 public:
  /// Returns what the player buys. The controls that it answers are taken out of `bindings`, for this frame.
  std::optional<BuyUpgrade> read(const input::Devices& devices, input::Bindings& bindings,
                                 const WorldView& view);
  void advance(const WorldView& view, float seconds);
  /// Upwards from the bottom of `column`.
  void draw(Canvas& canvas, const Icons& icons, const WorldView& view, const input::Labels& labels,
            const Rect& column);

  void open() { open_ = true; }
  void close() { open_ = false; }
  bool is_open() const { return open_; }

 private:
  struct Card {
    std::size_t path = 0;
    Rect pixels{};
  };

  /// The path that the player has just asked for, affordable or not.
  std::optional<std::size_t> read_choice(const input::Devices& devices, input::Bindings& bindings,
                                         const WorldView& view);
  std::string key_for(std::size_t path, const input::Labels& labels) const;

  bool open_ = false;
  bool on_pad_ = false;
  std::size_t selected_ = 0;
  int level_ = 0;  ///< On the frame before.
  float refused_seconds_ = 0;
  ui::Transition opening_{0.15F};
  std::vector<Card> cards_;  ///< As last drawn.
};

/// A mark for each level of a path, lit up to the one reached.
void draw_level_pips(Canvas& canvas, Vec2 left, std::size_t reached, std::size_t levels);

}  // namespace shackle::hud
