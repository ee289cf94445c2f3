#pragma once

#include <functional>
#include <string_view>

namespace shackle {

/// Is told as each part of a tick ends. The simulation has no clock, so this is how a benchmark times it.
class Laps {
 public:
  Laps() = default;
  explicit Laps(std::function<void(std::string_view part)> listener) : listener_(std::move(listener)) {}

  void end(std::string_view part) const {
    if (listener_) listener_(part);
  }

 private:
  std::function<void(std::string_view)> listener_;
};

}  // namespace shackle
