#pragma once

#include "shackle/modes/factory/view/sheet.hpp"

namespace shackle::factory::screens {

/// At the bottom right: the scrap, the blaster and the arsenal, with prices.
class TurretBar {
 public:
  void observe(const WorldView& view, TurretKindId held, float seconds);
  void draw(const Sheet& sheet) const;

 private:
  void draw_purse(const Sheet& sheet, Rect row) const;
  void draw_slot(const Sheet& sheet, Rect area, std::size_t slot) const;

  TurretKindId held_;
  std::array<float, most_turret_kinds> lift_{};  ///< By slot, from 0 to 1 for the one in hand.
  std::optional<int> scrap_;
  int change_ = 0;  ///< What was lately gained or spent.
  float change_age_ = 0;
  bool has_built_ = false;
};

}  // namespace shackle::factory::screens
