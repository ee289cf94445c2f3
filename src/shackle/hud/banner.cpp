#include "shackle/hud/banner.hpp"

namespace shackle::hud {

void Banner::draw(Canvas& canvas, Vec2 centre) const {
  if (!news_) return;
  const Canvas::Layer layer = canvas.faded(ui::fade_over(age_, shown_seconds));
  const TextStyle style = theme::heading.sized(32);
  const float width =
      std::max(canvas.width_of(news_->headline, style), canvas.width_of(news_->detail, theme::body));
  const Rect band = Rect::around(centre, {(width + 40 * grid) * ui::ease_out(age_ / 0.3F), 11 * grid});
  draw_ribbon(canvas, band, theme::glass);
  draw_ribbon(canvas, band.place({band.width, 3}, anchor::bottom), news_->colour);
  const Vec2 rise{0, 2 * grid * (1 - ui::ease_overshoot(age_ / 0.35F))};
  canvas.text(news_->headline, centre + rise - Vec2{0, 1.75F * grid}, style, anchor::centre);
  canvas.text(news_->detail, centre + Vec2{0, 2.25F * grid},
              theme::strong.sized(20).in(ui::mix(news_->colour, theme::text, 0.3F)), anchor::centre);
}

}  // namespace shackle::hud
