#pragma once

#include <optional>
#include <string>

#include "shackle/hud/style.hpp"

namespace shackle::hud {

/// News that shows for a few seconds. Newer news replaces it: none is worth reading late.
class Banner {
 public:
  static constexpr float shown_seconds = 3.5F;

  struct News {
    std::string headline{};
    std::string detail{};
    Colour colour = theme::accent;
  };

  void show(News news) {
    news_ = std::move(news);
    age_ = 0;
  }
  void advance(float seconds) {
    age_ += seconds;
    if (age_ > shown_seconds) news_.reset();
  }
  void draw(Canvas& canvas, Vec2 centre) const;

 private:
  std::optional<News> news_;
  float age_ = 0;
};

}  // namespace shackle::hud
