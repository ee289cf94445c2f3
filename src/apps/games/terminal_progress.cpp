#include "apps/games/terminal_progress.hpp"

#include <algorithm>
#include <cstdio>
#include <memory>
#include <string>

#include <fmt/format.h>
#include <unistd.h>

namespace shackle {
namespace {

class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (on_terminal_ && !doing_.empty()) std::fputs("\r\033[K", stderr);
  }

  void show(std::string_view doing, float fraction) {
    const int filled = static_cast<int>(fraction * width);
    if (on_terminal_ && (doing != doing_ || filled != filled_)) {
      fmt::print(stderr, "\r[{:#<{}}{:{}}] {}\033[K", "", filled, "", width - filled, doing);
    } else if (doing != doing_) {
      fmt::print(stderr, "{}...\n", doing);
    }
    doing_ = doing;
    filled_ = filled;
  }

 private:
  static constexpr int width = 30;

  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  std::string doing_;
  int filled_ = 0;
};

}  // namespace

Progress terminal_progress() {
  return [bar = std::make_shared<ProgressBar>()](std::string_view doing, float fraction) {
    bar->show(doing, std::clamp(fraction, 0.0F, 1.0F));
  };
}

}  // namespace shackle
