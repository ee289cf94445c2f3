#include "shackle/render/colour_vision.hpp"

namespace shackle::render {

Mat3 recolouring_for(ColourVision vision) {
  // Written as rows, each of which sums to 1. They came from a search for the least change that keeps the
  // colours of play apart, and jumpsuits clear of the scenery, as tests/render/colour_vision_test.cpp
  // measures that.
  switch (vision) {
    case ColourVision::red_green:
      return glm::transpose(Mat3{0.9F, 0.1F, 0, 0.15F, 1.05F, -0.2F, -0.35F, 0.75F, 0.6F});
    case ColourVision::blue_yellow:
      return glm::transpose(Mat3{0.6F, 0.45F, -0.05F, -0.2F, 0.8F, 0.4F, -0.1F, 0.05F, 1.05F});
    case ColourVision::normal:
      break;
  }
  return Mat3{1};
}

}  // namespace shackle::render
