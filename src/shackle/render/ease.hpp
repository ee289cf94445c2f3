#pragma once

#include <cmath>

#include "shackle/core/math.hpp"

namespace shackle::render {

/// The share of a gap that closes in some time, at a rate per second. Two short steps equal one long one.
inline float ease_share(float rate, float seconds) { return 1 - std::exp(-rate * seconds); }

template <class T>
void ease(T& value, T target, float rate, float seconds) {
  value = glm::mix(value, target, ease_share(rate, seconds));
}

}  // namespace shackle::render
