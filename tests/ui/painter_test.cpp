#include "shackle/ui/painter.hpp"

#include <gtest/gtest.h>

#include "support/gl_window.hpp"
#include "support/results.hpp"

namespace shackle::ui {
namespace {

constexpr Colour black = Colour::rgb(0x000000);
constexpr Colour red = Colour::rgb(0xFF0000);
constexpr Colour blue = Colour::rgb(0x0000FF);

/// Ten units to a pixel.
class Painting : public testing::Test {
 protected:
  Painting() { clear(); }

  void clear() {
    canvas.begin(window.width(), window.height());
    canvas.box(canvas.bounds(), black);
  }
  Image painted() {
    painter.paint(canvas);
    return window.capture();
  }

  test::GlWindow window{192, 108};
  Painter painter = test::must(Painter::create());
  Canvas canvas{test::must(Fonts::load())};
};

TEST_F(Painting, BoxesAreSharpAndClippedFromTheTopLeft) {
  {
    const Canvas::Layer clip = canvas.clipped({0, 0, 1920, 300});
    canvas.box({103, 98, 400, 800}, red);
  }
  const Image picture = painted();
  EXPECT_EQ(picture.at(10, 10), red);
  EXPECT_EQ(picture.at(9, 10), black);
  EXPECT_EQ(picture.at(20, 29), red);
  EXPECT_EQ(picture.at(20, 30), black);
}

TEST_F(Painting, ADiscHasASoftEdge) {
  canvas.disc({500, 500}, 300, red);
  const auto is_partial = [](Colour pixel) { return pixel.red > 30 && pixel.red < 225; };
  EXPECT_GT(std::ranges::count_if(painted().pixels, is_partial), 80);
}

TEST_F(Painting, EachImageIsItsOwnAndTheRightWayUp) {
  for (const Colour top : {red, blue}) {
    const auto image = std::make_shared<Image>(1, 2);
    image->at(0, 0) = top;
    clear();
    canvas.image(image, {0, 0, 1000, 1000});
    EXPECT_EQ(painted().at(50, 5), top);
  }
}

TEST_F(Painting, GlyphsFirstUsedOnALaterFrameAreUploaded) {
  EXPECT_EQ(painted().at(96, 54), black);
  canvas.text("I", canvas.bounds().centre(), {.size = 600, .weight = Weight::bold, .colour = red},
              anchor::centre);
  EXPECT_EQ(painted().at(96, 54), red);
}

}  // namespace
}  // namespace shackle::ui
