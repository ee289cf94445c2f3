#include "shackle/render/renderer.hpp"

#include <GLES3/gl3.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <stb/stb_image.h>

#include "render/yard.hpp"
#include "shackle/render/channels.hpp"
#include "shackle/render/gl.hpp"
#include "support/gl_window.hpp"
#include "support/results.hpp"
#include "support/temp_folder.hpp"

namespace shackle::render {
namespace {

using test::add_block;
using test::must;

constexpr Colour pure_red = Colour::rgb(0xff0000);
constexpr ModelId cube{0};

int brightness_of(Colour colour) { return colour.red + colour.green + colour.blue; }
bool looks_red(Colour colour) { return colour.red > 2 * colour.green && colour.red > 2 * colour.blue; }

/// A camera in a yard, looking north. The sun is in the west, 45 degrees up.
class Drawn : public testing::Test {
 protected:
  Drawn() {
    scene.viewport = {0, 0, window.width(), window.height()};
    scene.camera.position = {0, 2, 20};
  }

  static Renderer make_renderer() {
    Models models;
    Part part;
    part.tinted = true;
    models.add("cube", {{part}, {}});
    Palette palette = must(load_palette(must(DataFolders::locate()), "royale"));
    palette.sun_yaw = 90;
    palette.sun_pitch = 45;
    return must(Renderer::make(models, palette, {Quality::low}));
  }

  Colour colour_at(Vec3 point) {
    renderer.draw(scene);
    EXPECT_EQ(glGetError(), GLenum{GL_NO_ERROR});
    const glm::ivec2 pixel = scene.camera.to_screen(point, scene.viewport.size()).value();
    return window.capture().at(pixel.x, pixel.y);
  }

  test::GlWindow window{128, 72};
  Renderer renderer = make_renderer();
  Scene scene;
};

TEST_F(Drawn, EveryQualityShowsSkySeaShadowsAndTintedModels) {
  Level level = test::yard();
  add_block(level, {-9, 0, 5}, {-6, 6, 15});
  renderer.set_level(level);
  scene.camera = {.position = {0, 9, 26}, .pitch = -20};
  scene.instances.push_back({.model = cube, .transform = {{8, 1, 10}}, .scale = Vec3{2}, .tint = pure_red});
  for (const Quality quality : {Quality::low, Quality::medium, Quality::high}) {
    SCOPED_TRACE(name_of(quality));
    must(renderer.set_graphics({quality}));
    EXPECT_TRUE(looks_red(colour_at({8, 1, 10})));
    EXPECT_LT(brightness_of(colour_at({-3, 0, 10})), brightness_of(colour_at({3, 0, 10})) - 80);
    const Colour sea = colour_at({0, -1, -70});
    EXPECT_GT(sea.blue, sea.red + 20);
    EXPECT_GT(brightness_of(colour_at({0, 160, -1000})), 450);
  }
}

TEST_F(Drawn, NoQualityLeavesOutAFarHeadThatAnotherDraws) {
  const auto triangles_added = [&](Quality quality) {
    must(renderer.set_graphics({quality}));
    scene.instances.clear();
    const std::size_t without = renderer.draw(scene).triangles;
    scene.instances.push_back({.model = cube, .transform = {{0, 2, -600}}, .scale = Vec3{0.2F}});
    return renderer.draw(scene).triangles - without;
  };
  EXPECT_EQ(triangles_added(Quality::low), 12U);
  EXPECT_GT(triangles_added(Quality::high), 12U);
}

TEST_F(Drawn, AColourBlindPaletteRecoloursTheWorld) {
  scene.instances.push_back({.model = cube, .transform = {{0, 2, 15}}, .tint = Colour::rgb(0xc060a0)});
  const Vec3 usual = channels_of(colour_at({0, 2, 15}));
  must(renderer.set_graphics({.quality = Quality::low, .colour_vision = ColourVision::red_green}));
  const Vec3 helped = channels_of(colour_at({0, 2, 15}));
  EXPECT_LT(glm::distance(helped, recolouring_for(ColourVision::red_green) * usual), 0.02F);
  EXPECT_GT(glm::distance(helped, usual), 0.05F);
}

TEST_F(Drawn, ABlotIsDrawnEvenWhereModelsCastShadows) {
  renderer.set_level(test::yard());
  scene.camera = {.position = {0, 9, 20}, .pitch = -45};
  scene.blots.push_back({{0, 0, 10}, 2, pure_red, 0, Emblem::shade});
  EXPECT_TRUE(looks_red(colour_at({0, 0, 10})));
  must(renderer.set_graphics({Quality::medium}));
  EXPECT_TRUE(looks_red(colour_at({0, 0, 10})));
}

TEST_F(Drawn, AMarkEndsWhereItIsCut) {
  renderer.set_level(test::yard());
  scene.camera = {.position = {0, 16, 11}, .pitch = -85};
  Mark& mark = scene.marks.emplace_back(Mark{{0, 0, 10}, 6, pure_red, 0, Emblem::disc});
  const auto greens = [&] {
    std::vector<int> found;
    for (const float yaw : {0.0F, 90.0F, 180.0F, 270.0F})
      found.push_back(colour_at(mark.position + forward_of(yaw) * 4.0F).green);
    return found;
  };
  const std::vector<int> whole = greens();
  std::fill_n(mark.cut.begin() + 6, 5, std::uint8_t{200});
  EXPECT_THAT(greens(), testing::ElementsAre(whole[0], testing::Gt(whole[1] + 20), whole[2], whole[3]));
}

TEST_F(Drawn, AKitShapeIsDrawnWhereItIsPlacedInItsTintAndMeltsIntoTheSky) {
  Level level;
  const MaterialId white = level.materials.add("white", {.colour = Colour{}});
  level.kit.push_back({{{planes_of(Box::around(Vec3{0}, Vec3{2})), white}}});
  renderer.set_level(level);
  scene.aloft = Aloft{};
  constexpr Vec3 place{5, 2, 5};
  const Vec3 far_place = scene.camera.position + Vec3{-40, -20, -245};
  const Colour sky = colour_at(far_place);
  scene.kit = {
      {KitId{0}, {place, rotation_of(30)}, pure_red}, {KitId{0}, {far_place}, pure_red, 0, 3}, {KitId{7}}};
  for (const Quality quality : {Quality::high, Quality::low}) {
    must(renderer.set_graphics({quality}));
    EXPECT_TRUE(looks_red(colour_at(place)));
    EXPECT_FALSE(looks_red(colour_at({0, 0, 0})));
  }
  EXPECT_NEAR(colour_at(far_place).green, sky.green, 30);
}

TEST_F(Drawn, ADoorSlidesAwayAndGlassLetsTheViewThrough) {
  Level level = test::yard();
  add_block(level, {-3, 0, 10}, {3, 4, 11}, {.colour = pure_red, .glow = 1});
  add_block(level, {-3, 0, 13}, {3, 4, 13.1F}, {.pattern = Pattern::glass, .colour = Colour::rgb(0x203040)});
  level.doors.push_back({{test::block(level, {-1, 0, 15}, {1, 4, 15.2F})}, {3, 0, 0}});
  renderer.set_level(level);
  EXPECT_FALSE(looks_red(colour_at({0, 2, 11})));
  scene.door_openness = {1};
  EXPECT_TRUE(looks_red(colour_at({0, 2, 11})));
}

TEST_F(Drawn, OnlyAFirstPersonModelShowsThroughAWall) {
  Level level = test::yard();
  add_block(level, {-3, 0, 19}, {3, 4, 19.7F});
  renderer.set_level(level);
  const Instance held{.model = cube, .transform = {{0, 2, 18}}, .tint = pure_red};
  scene.instances = {held};
  EXPECT_FALSE(looks_red(colour_at({0, 2, 18})));
  scene.first_person = {held};
  EXPECT_TRUE(looks_red(colour_at({0, 2, 18})));
}

TEST_F(Drawn, EachEffectMarksThePictureWhereItIs) {
  renderer.set_level(test::yard());
  const Vec3 spot{0, 0, 14};
  const Colour bare = colour_at(spot);

  scene.particles = {{spot + up * 0.2F, 1.5F, pure_red, Blend::soft}};
  EXPECT_TRUE(looks_red(colour_at(spot)));
  scene.particles[0].blend = Blend::additive;
  EXPECT_GT(brightness_of(colour_at(spot)), brightness_of(bare) + 20);
  scene.clear();
  scene.streaks = {{{-9, 1, 17}, {1, 1, 17}, 0.3F, {}}};
  EXPECT_GT(brightness_of(colour_at(spot)), brightness_of(bare) + 20);
  scene.clear();
  scene.lights = {{spot + up, 6, {}, 2}};
  EXPECT_GT(brightness_of(colour_at(spot)), brightness_of(bare) + 20);
  scene.clear();
  scene.walls = {{.circle = {{0, 27}, 10}}};
  const Colour beyond = colour_at(spot);
  EXPECT_GT(beyond.blue - beyond.green, bare.blue - bare.green + 30);
}

TEST_F(Drawn, InstancesOfAModelShareOneDrawCallAndThoseBehindCostNothing) {
  const FrameStats empty = renderer.draw(scene);
  scene.instances.assign(200, {.model = cube, .transform = {{0, 2, 30}}});
  EXPECT_EQ(renderer.draw(scene).triangles, empty.triangles);
  scene.camera.yaw = 180;
  EXPECT_EQ(renderer.draw(scene).draw_calls, empty.draw_calls + 1);
}

TEST_F(Drawn, AScaledPictureFillsItsViewportAndNoMore) {
  must(renderer.set_graphics({Quality::low, 0.5F}));
  glClearColor(1, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  scene.viewport = {64, 36, 64, 36};
  renderer.draw(scene);
  const Image image = window.capture();
  EXPECT_FALSE(looks_red(image.at(64, 35)));
  EXPECT_FALSE(looks_red(image.at(127, 0)));
  EXPECT_TRUE(looks_red(image.at(63, 35)));
  EXPECT_TRUE(looks_red(image.at(64, 36)));
}

TEST_F(Drawn, ACutawayTakesOffARoofAndItsShadowAndCapsTheWalls) {
  Level level = test::yard();
  add_block(level, {-12, 4, -12}, {4, 4.2F, 12}, {.colour = pure_red});
  add_block(level, {-4, 0, -2}, {0, 4, 2}, {.colour = pure_red});
  add_block(level, {-3, 0, -1}, {-1, 0.5F, 1}, {.colour = pure_red});
  renderer.set_level(level);
  scene.camera = {.position = {0, 20, 0}, .pitch = -89};
  const Vec3 indoors{-2, 0, 7};
  EXPECT_TRUE(looks_red(colour_at(indoors)));
  const int in_shadow = brightness_of(colour_at({7, 0, 7}));

  scene.cutaway = Cutaway{Vec3{0}, 2};
  EXPECT_FALSE(looks_red(colour_at(indoors)));
  EXPECT_GT(brightness_of(colour_at({7, 0, 7})), in_shadow + 80);
  const Colour cap = colour_at({-2, 2, 0});
  EXPECT_FALSE(looks_red(cap));
  EXPECT_LT(brightness_of(cap), brightness_of(colour_at({12, 0, 0})) - 80);

  scene.cutaway.reset();
  EXPECT_NEAR(brightness_of(colour_at({7, 0, 7})), in_shadow, 3);
}

TEST_F(Drawn, DarknessFadesAlikeAtAnyFrameRateAndStaysPutAsItsMapMoves) {
  renderer.set_level(test::yard());
  scene.camera = {.position = {0, 20, 0}, .pitch = -89};
  const Vec3 west{-8, 0, 0};
  const Vec3 east{8, 0, 0};
  const auto light = [&](Vec3 at) {
    const Vec2 eye = map_point(at);
    scene.darkness->sights = {
        {eye, {eye + Vec2{-4, -4}, eye + Vec2{-4, 4}, eye + Vec2{4, 4}, eye + Vec2{4, -4}}}};
  };
  const int lit = brightness_of(colour_at(west));
  const auto fading = [&](int frames) {
    scene.darkness = Darkness{.area = {{0, 0}, 40}, .rate = 4};
    light(west);
    EXPECT_NEAR(brightness_of(colour_at(west)), lit, 3);
    light(east);
    int brightness = 0;
    for (int frame = 1; frame <= frames; ++frame) {
      scene.darkness->seconds = 0.1 * frame / frames;
      scene.darkness->area.centre.y = static_cast<float>(100 * scene.darkness->seconds);
      brightness = brightness_of(colour_at(west));
    }
    return brightness;
  };
  const int part_way = fading(1);
  EXPECT_NEAR(fading(5), part_way, 8);
  scene.darkness->seconds = 10;
  const int dark = brightness_of(colour_at(west));
  EXPECT_LT(part_way, lit - 40);
  EXPECT_GT(part_way, dark + 80);
  EXPECT_GT(dark, 30);
}

TEST_F(Drawn, FromAboveGasCoversWhatIsOutsideItsCircleAndAMarkShowsThroughAWall) {
  Level level = test::yard();
  add_block(level, {-14, 0, -6}, {-2, 1, 6});
  renderer.set_level(level);
  renderer.set_palette(must(load_palette(must(DataFolders::locate()), "chained")));
  scene.camera = {.position = {0, 20, 0}, .pitch = -89};
  scene.cutaway = Cutaway{Vec3{0}, 2};
  scene.walls = {{.circle = {{-8, 0}, 12}}};
  const auto greenness = [&](Vec3 point) { return colour_at(point).green - colour_at(point).blue; };
  EXPECT_GT(greenness({8, 0, 0}), greenness({1, 0, 0}) + 20);

  const Vec3 on_ring{-3.4F, 0, 0};
  const int bare = colour_at(on_ring).green;
  scene.marks = {{{-8, 0, 0}, 5, pure_red}};
  EXPECT_LT(colour_at(on_ring).green, bare - 20);
}

TEST(Shaders, AMistakeNamesTheProgramAndStage) {
  const test::GlWindow window{8, 8};
  EXPECT_THAT(test::error_of(gl::Program::make("glass", "void main() {}", "void main() { x; }")),
              testing::HasSubstr("fragment shader of 'glass'"));
}

TEST(Screenshots, APngHoldsThePixels) {
  const test::TempFolder folder;
  Image image{3, 2};
  image.at(2, 0) = pure_red;
  const std::filesystem::path path = folder.path() / "shot.png";
  must(save_png(image, path));
  glm::ivec3 size{0};
  const std::unique_ptr<stbi_uc, void (*)(void*)> bytes{stbi_load(path.c_str(), &size.x, &size.y, &size.z, 4),
                                                        stbi_image_free};
  ASSERT_EQ(size, (glm::ivec3{3, 2, 4}));
  EXPECT_THAT(std::vector(bytes.get() + 8, bytes.get() + 14), testing::ElementsAre(255, 0, 0, 255, 255, 255));
}

TEST_F(Drawn, ADebugLineIsFaintBehindAWallAndSurvivesPassingTheEye) {
  Level level = test::yard();
  add_block(level, {0, 0, 14}, {6, 5, 15});
  renderer.set_level(level);
  const Vec3 hidden{3, 2, 10};
  const Colour wall = colour_at(hidden);
  scene.lines.add({-8, 2, 10}, {8, 2, 10}, {pure_red, 60});
  scene.lines.add({-1, 1, 10}, {-1, 1, 60}, {pure_red, 60});
  EXPECT_TRUE(looks_red(colour_at({-3, 2, 10})));
  EXPECT_TRUE(looks_red(colour_at({-1, 1, 17})));
  const Colour through = colour_at(hidden);
  EXPECT_FALSE(looks_red(through));
  EXPECT_GT(through.red - through.green, wall.red - wall.green + 20);
}

TEST(DebugLines, OutlineATurnedBoxAndStopAtTheirBound) {
  DebugLines lines;
  lines.add_box({{0, 0, 0}, {1, 2, 3}}, {}, {{10, 0, 0}, rotation_of(90, 0, 0)});
  float metres = 0;
  Box bounds;
  for (const DebugLine& line : lines.all()) {
    metres += glm::distance(line.from, line.to);
    bounds.include(line.to);
  }
  EXPECT_NEAR(metres, 4 * (1 + 2 + 3), 1e-3);
  EXPECT_LT(glm::distance(bounds.max, Vec3{13, 2, 0}), 1e-3);

  for (std::size_t count = 0; count < DebugLines::most_lines; ++count) lines.add({}, up, {});
  EXPECT_EQ(lines.all().size(), DebugLines::most_lines);
}

}  // namespace
}  // namespace shackle::render
