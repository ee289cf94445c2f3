#pragma once

#include <functional>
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

  /// For news that is put into words only as it is drawn.
  using Wording = std::function<News(const ui::Words&)>;

  void show(Wording wording) {
    wording_ = std::move(wording);
    age_ = 0;
  }
  void show(News news) {
    show(Wording{[news = std::move(news)](const ui::Words& /*words*/) { return news; }});
  }
  void advance(float seconds) {
    age_ += seconds;
    if (age_ > shown_seconds) wording_ = nullptr;
  }
  void draw(Canvas& canvas, Vec2 centre) const;

 private:
  Wording wording_;
  float age_ = 0;
};

}  // namespace shackle::hud
