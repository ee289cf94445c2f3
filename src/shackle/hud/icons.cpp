#include "shackle/hud/icons.hpp"

#include "shackle/tables/read.hpp"

namespace shackle::hud {

Result<Icons> Icons::load(const DataFolders& data, std::string_view file_name) {
  const Result<Node> file = data.load("interface", file_name);
  if (!file) return file.error();
  Result<Catalogue<ui::Icon>> icons = read_table<Catalogue<ui::Icon>>(*file);
  if (!icons) return icons.error();
  return Icons{*std::move(icons)};
}

void Icons::draw(ui::Canvas& canvas, std::string_view name, const ui::Rect& area, Colour colour,
                 float degrees) const {
  if (const Id<ui::Icon> icon = icons_.find(name)) {
    ui::draw_icon(canvas, icons_[icon], area, colour, degrees);
    return;
  }
  const float side = std::min(area.width, area.height);
  canvas.ring(area.centre(), side * 0.4F, colour, side * 0.15F);
}

float Icons::width_of(std::string_view name, float height) const {
  const Id<ui::Icon> icon = icons_.find(name);
  return icon ? height * icons_[icon].bounds.width / icons_[icon].bounds.height : height;
}

}  // namespace shackle::hud
