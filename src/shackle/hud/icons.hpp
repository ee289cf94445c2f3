#pragma once

#include <string_view>

#include "shackle/tables/data_folders.hpp"
#include "shackle/ui/icon.hpp"

namespace shackle::hud {

/// The drawings of one file of `data/interface`.
class Icons {
 public:
  static Result<Icons> load(const DataFolders& data, std::string_view file_name = "icons");

  bool has(std::string_view name) const { return static_cast<bool>(icons_.find(name)); }
  /// An unknown name draws a plain ring: a server's mod may have items that this client has never seen.
  void draw(ui::Canvas& canvas, std::string_view name, const ui::Rect& area, Colour colour,
            float degrees = 0) const;
  /// How wide an icon is at a height.
  float width_of(std::string_view name, float height) const;

 private:
  explicit Icons(Catalogue<ui::Icon> icons) : icons_(std::move(icons)) {}

  Catalogue<ui::Icon> icons_;
};

}  // namespace shackle::hud
