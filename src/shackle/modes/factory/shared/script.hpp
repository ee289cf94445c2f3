#pragma once

#include "shackle/core/colour.hpp"

namespace shackle::factory {

struct Line {
  std::string speaker;
  std::string text;
  float size = 28;
  Colour colour{};
  float speed = 40;  ///< Letters a second.

  static void fields(auto& field) {
    field("speaker", &Line::speaker, at_most(32));
    field("text", &Line::text, required(at_most(240)));
    field("size", &Line::size, {12, 72});
    field("colour", &Line::colour);
    field("speed", &Line::speed, {1, 1000});
  }
};

/// The table `script`: the game's dialogue.
struct Script {
  std::vector<Line> opening;
  std::vector<Line> victory;
  std::vector<Line> defeat;

  static void fields(auto& field) {
    field("opening", &Script::opening, at_most(32));
    field("victory", &Script::victory, at_most(32));
    field("defeat", &Script::defeat, at_most(32));
  }
};

}  // namespace shackle::factory
