#pragma once

#include "shackle/movement/mover.hpp"
#include "shackle/movement/physique.hpp"

namespace shackle {

/// Who a level is baked for.
struct BakeRules {
  Body body{};
  MoveSettings movement{};
  Physiques physiques = default_physiques;

  static void fields(auto& field) {
    field("body", &BakeRules::body);
    field("movement", &BakeRules::movement);
    field("physiques", &BakeRules::physiques);
  }
};

}  // namespace shackle
