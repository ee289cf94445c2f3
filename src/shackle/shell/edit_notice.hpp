#pragma once

#include "shackle/shell/backend.hpp"
#include "shackle/ui/canvas.hpp"

namespace shackle::shell {

/// Tells a modder what saving a file did. A mistake stays on the screen until the next save.
class EditNotice {
 public:
  void show(const DataEdit& edit);
  void clear() { edit_.reset(); }
  void draw(ui::Canvas& canvas, float seconds);

 private:
  std::optional<DataEdit> edit_;
  float age_seconds_ = 0;
};

}  // namespace shackle::shell
