#include "shackle/hud/banner.hpp"

namespace shackle::hud {

void Banner::draw(Canvas& canvas, Vec2 centre) const {
  if (!wording_) return;
  const News news = wording_(canvas.words());
  const Canvas::Layer layer = canvas.faded(ui::fade_over(age_, shown_seconds));
  const TextStyle style = theme::heading.sized(32);
  const float width =
      std::max(canvas.width_of(news.headline, style), canvas.width_of(news.detail, theme::body));
  const Rect band =
      Rect::around(centre, {(width + 40 * grid) * canvas.arrived(ui::ease_out(age_ / 0.3F)), 11 * grid});
  draw_ribbon(canvas, band, theme::glass);
  draw_ribbon(canvas, band.place({band.width, 3}, anchor::bottom), news.colour);
  const Vec2 rise{0, 2 * grid * (1 - canvas.arrived(ui::ease_overshoot(age_ / 0.35F)))};
  canvas.text(news.headline, centre + rise - Vec2{0, 1.75F * grid}, style, anchor::centre);
  canvas.text(news.detail, centre + Vec2{0, 2.25F * grid},
              theme::strong.sized(20).in(ui::mix(news.colour, theme::text, 0.3F)), anchor::centre);
}

}  // namespace shackle::hud
