#include <algorithm>
#include <numbers>

#include <glm/ext/matrix_clip_space.hpp>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "render/yard.hpp"
#include "shackle/core/random.hpp"
#include "shackle/render/camera.hpp"
#include "shackle/render/face_picker.hpp"
#include "shackle/render/frustum.hpp"
#include "shackle/render/level_mesh.hpp"
#include "shackle/render/light_volume.hpp"
#include "shackle/render/map_image.hpp"
#include "shackle/render/model_mesh.hpp"
#include "shackle/render/quality.hpp"
#include "shackle/render/shadow_map.hpp"

namespace shackle::render {
namespace {

using test::add_block;

/// Right only if the mesh is closed and every triangle faces out.
float volume_of(Part part) {
  part.at = {3, 2, 1};
  ModelMesh mesh;
  mesh.add({{part}, {}});
  float volume = 0;
  for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
    const auto corner = [&](std::size_t which) {
      return mesh.vertices[mesh.indices[index + which]].position;
    };
    volume += glm::dot(corner(0), glm::cross(corner(1), corner(2))) / 6;
  }
  return volume;
}

Part part_shaped(Shape shape) {
  Part part;
  part.shape = shape;
  part.size = {1, 2, 3};
  part.turn = {20, 30, 40};
  part.bevel = 0;
  part.sides = 32;
  return part;
}

TEST(ModelMesh, EachShapeIsClosedAndFillsItsShareOfItsSize) {
  constexpr float pi = std::numbers::pi_v<float>;
  const EnumArray<Shape, float> shares{{1, pi / 4, pi / 12, pi / 6, pi / 6, 0}};
  for (const Shape shape : {Shape::box, Shape::cylinder, Shape::cone, Shape::sphere, Shape::dome}) {
    EXPECT_NEAR(volume_of(part_shaped(shape)) / 6, shares[shape], 0.012F) << name_of(shape);
  }
}

TEST(ModelMesh, AHoopIsAClosedTubeAroundAHole) {
  Part hoop = part_shaped(Shape::hoop);
  hoop.size = {2.2F, 0.2F, 2.2F};
  const float hexagon = 1.5F * std::numbers::sqrt3_v<float> * square(0.1F);
  EXPECT_NEAR(volume_of(hoop), hexagon * 2 * std::numbers::pi_v<float>, 0.003F);
}

TEST(ModelMesh, TaperBevelAndMirrorChangeTheVolumeAsGeometrySays) {
  Part pyramid = part_shaped(Shape::box);
  pyramid.taper = Vec2{0};
  pyramid.lean = {1, 1};
  EXPECT_NEAR(volume_of(pyramid), 2, 1e-3F);

  Part bevelled = part_shaped(Shape::box);
  bevelled.bevel = 0.05F;
  EXPECT_NEAR(volume_of(bevelled), 6 - 24 * square(0.05F) / 2, 2e-3F);

  Part twins = part_shaped(Shape::box);
  twins.mirror = true;
  EXPECT_NEAR(volume_of(twins), 12, 1e-3F);
}

int bevels_of(const LevelVertex& vertex) {
  int count = 0;
  for (int slot = 0; slot < 4; ++slot) count += vertex.edges[slot] < LevelMesh::no_edge ? 1 : 0;
  return count;
}

TEST(LevelMesh, TwoBlocksSideBySideShowNoSeam) {
  Level level;
  add_block(level, {0, 0, 0}, {1, 1, 1});
  add_block(level, {1, 0, 0}, {2, 1, 1});
  const LevelMesh mesh = mesh_level(LevelShapes{level});
  EXPECT_EQ(mesh.vertices.size(), 10U * 4);
  for (const LevelVertex& vertex : mesh.vertices) EXPECT_EQ(bevels_of(vertex), vertex.normal[0] == 0 ? 3 : 4);
}

TEST(LevelMesh, GlassAndDoorsBuryNothingAndHiddenSolidsAreLeftOut) {
  Level level;
  add_block(level, {0, 0, 0}, {1, 1, 1});
  add_block(level, Vec3{-1}, Vec3{2}, {.pattern = Pattern::glass});
  add_block(level, Vec3{-2}, Vec3{3}, {.pattern = Pattern::hidden});
  level.doors.push_back({{test::block(level, Vec3{-3}, Vec3{4})}, up});
  EXPECT_EQ(mesh_level(LevelShapes{level}).vertices.size(), 3U * 6 * 4);
}

TEST(LevelMesh, AFarChunkCanDrawJustItsLargeSolids) {
  Level level;
  add_block(level, {0, 30, 0}, {0.2F, 30.2F, 0.2F});
  add_block(level, Vec3{-10}, Vec3{10});
  const LevelMesh mesh = mesh_level(LevelShapes{level});
  ASSERT_EQ(mesh.chunks.size(), 1U);
  EXPECT_EQ(mesh.chunks[0].opaque.count_down_to(0), 72U);
  EXPECT_EQ(mesh.chunks[0].opaque.count_down_to(1), 36U);
  EXPECT_EQ(mesh.chunks[0].opaque.count_down_to(50), 0U);
  EXPECT_EQ(std::abs(mesh.vertices[mesh.indices[0]].position.x), 10);
}

LightVolume::Cell light_at(const LightVolume& volume, Vec3 point) {
  return volume.cells[volume.index_of(volume.cell_of(point))];
}

/// The depths of the corners that a camera at the origin, looking north, picks on the low quality.
struct Picked {
  explicit Picked(const Level& level) {
    const LevelMesh mesh = mesh_level(LevelShapes{level});
    FacePicker picker{mesh};
    picker.pick(
        {glm::perspective(1.0F, 1.0F, 0.1F, 1000.0F), Vec3{0}, 0.002F, budget_of(Quality::low).detail_angle});
    for (const std::uint32_t index : picker.indices())
      depths.push_back(std::round(-mesh.vertices[index].position.z));
    occluders = picker.large_count();
  }

  std::vector<float> depths;
  std::size_t occluders = 0;
};

TEST(FacePicker, TakesWhatFacesTheCameraInViewNearestFirstAndLargeFacesBeforeAll) {
  Level level;
  add_block(level, {-9, -9, -31}, {9, 9, -30});
  add_block(level, {-1, -1, -21}, {1, 1, -20});
  add_block(level, {-0.1F, -0.1F, -11}, {0.1F, 0.1F, -10});
  add_block(level, {-1, -1, 10}, {1, 1, 11});
  const Picked picked{level};
  std::vector<float> expected;
  for (const float depth : {20.0F, 30.0F, 10.0F}) expected.insert(expected.end(), 6, depth);
  EXPECT_EQ(picked.depths, expected);
  EXPECT_EQ(picked.occluders, 12U);
}

TEST(FacePicker, LeavesOutWhatIsBehindAWallButNotBehindADoor) {
  Level level;
  add_block(level, {-1, -1, -21}, {1, 1, -20});
  level.doors.push_back({{test::block(level, {-3, -3, -11}, {3, 3, -10})}, {6, 0, 0}});
  EXPECT_THAT(Picked{level}.depths, testing::Contains(20));
  add_block(level, {-3, -3, -16}, {3, 3, -15});
  EXPECT_THAT(Picked{level}.depths, testing::Not(testing::Contains(20)));
}

TEST(OcclusionMap, HidesMostOfWhatAFaceCoversAndNothingThatShows) {
  // A wall that passes the eye on its left, and ends ahead.
  const std::array<Vec3, 4> wall{{{-1, -2, 5}, {-1, -2, -10}, {-1, 1, -10}, {-1, 1, 5}}};
  OcclusionMap map;
  map.begin({glm::perspective(1.0F, 1.5F, 0.1F, 1000.0F)});
  map.add({{1, 0, 0}, -1}, wall);
  const auto covered = [](Vec3 point) {
    const Vec3 crossing = point / -point.x;
    return point.x < -1 && crossing.z > -10 && crossing.y > -2 && crossing.y < 1;
  };
  Random random{1, "boxes"};
  int behind = 0;
  int hidden = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const Vec3 centre =
        Vec3{random.uniform(-0.7F, 0.2F), random.uniform(-0.4F, 0.4F), -1} * random.uniform(2, 40);
    bool all_covered = true;
    for (int corner = 0; corner < 8; ++corner)
      all_covered = all_covered && covered(centre + Vec3{corner & 1, corner >> 1 & 1, corner >> 2} * 0.2F);
    const bool hides = map.hides({centre, centre + 0.2F});
    EXPECT_TRUE(all_covered || !hides) << trial;
    behind += all_covered ? 1 : 0;
    hidden += hides ? 1 : 0;
  }
  EXPECT_GT(hidden, behind * 8 / 10);
}

TEST(FacePicker, FarAwayItDropsSmallTrimButNothingThatCouldHideAFigure) {
  Level level;
  add_block(level, {-0.5F, -0.5F, -201}, {0.5F, 0.5F, -200});
  add_block(level, {-0.5F, -0.5F, -211}, {0.5F, 0.5F, -210});
  level.solids.back().trim = true;
  add_block(level, {-0.5F, -0.1F, -221}, {0.5F, 0.1F, -220});
  level.solids.back().trim = true;
  EXPECT_THAT(Picked{level}.depths, testing::AllOf(testing::Contains(200), testing::Contains(210),
                                                   testing::Not(testing::Contains(220))));
}

TEST(ModelMesh, ACoarseModelKeepsItsOutlineAndItsLightsButNotItsSpecks) {
  const Model model{{{}, {.size = Vec3{0.05F}, .colour = {}}, {.size = Vec3{0.05F}, .colour = {}, .glow = 1}},
                    {}};
  ModelMesh mesh;
  const ModelMesh::Entry full = mesh.add(model);
  const ModelMesh::Entry coarse = mesh.add(coarsened(model, glm::length(full.bounds.size())));
  EXPECT_EQ(coarse.index_count, 2 * 36U);
  EXPECT_LT(glm::distance(coarse.bounds.size(), full.bounds.size()), 1e-4F);
}

TEST(LightVolume, DaylightFadesAlongAHall) {
  const LightVolume volume{LevelShapes{test::yard_with_hall()}};
  const auto daylight = [&](float x) { return light_at(volume, {x, 1.5F, 0}).daylight[1]; };
  EXPECT_EQ(daylight(15), 255);
  EXPECT_GT(daylight(9), 150);
  EXPECT_GT(daylight(9), daylight(2));
  EXPECT_LT(daylight(-9), 30);
}

TEST(LightVolume, AThinWallKeepsDaylightOffTheFloorInsideAndStaysLitOutside) {
  const LightVolume volume{LevelShapes{test::yard_with_hall()}};
  const LightVolume::Cell outside = light_at(volume, {-8.5F, 1.5F, 4.5F});
  EXPECT_LT(outside.daylight[1], 30);
  EXPECT_EQ(outside.daylight[2], 255);
}

TEST(LightVolume, LamplightStopsAtWalls) {
  Level level = test::yard_with_hall();
  add_block(level, {-6, 3.8F, 2}, {-5, 4, 3}, {.glow = 3});
  const LightVolume volume{LevelShapes{level}};
  EXPECT_GT(light_at(volume, {-5.5F, 1.5F, 2.5F}).lamplight, 100);
  EXPECT_EQ(light_at(volume, {-5.5F, 1.5F, 4.5F}).lamplight, 0);
}

TEST(MapImage, ShowsTheHighestThingAtEachPointWithNorthUp) {
  Level level = test::yard();
  add_block(level, {10, 0, -25}, {25, 5, -10}, {.colour = Colour::rgb(0xff0000)});
  add_block(level, {10, 0, -25}, {25, 2, -10}, {.colour = Colour::rgb(0x00ff00)});
  const MapImage map = MapImage::of(level, 96);
  const Vec2 roof = (Vec2{17, -17} - map.min) / (map.max - map.min);
  EXPECT_GT(roof.x, 0.5F);
  EXPECT_LT(roof.y, 0.5F);
  const Colour shown = map.image.at(static_cast<int>(roof.x * 96), static_cast<int>(roof.y * 96));
  EXPECT_GT(shown.red, 200);
  EXPECT_LT(shown.green, 40);
  EXPECT_EQ(map.image.at(0, 0), map.surround);
}

TEST(Camera, ProjectsWhatIsAheadAndRefusesWhatIsBehind) {
  const Camera camera{.position = {5, 1, 0}, .yaw = 90, .vertical_fov = 90};
  const std::optional<Vec2> point = camera.to_screen({-5, 6, -10}, {400, 200});
  ASSERT_TRUE(point);
  EXPECT_NEAR(point->x, 300, 0.1F);
  EXPECT_NEAR(point->y, 50, 0.1F);
  EXPECT_FALSE(camera.to_screen({6, 1, 0}, {400, 200}));
}

TEST(Frustum, KeepsWhatOnlyOverlapsTheView) {
  const Camera camera{.vertical_fov = 90};
  const Frustum frustum{camera.projection(1) * camera.view()};
  EXPECT_TRUE(frustum.touches(Box::around({12, 0, -10}, Vec3{2})));
  EXPECT_FALSE(frustum.touches(Box::around({15, 0, -10}, Vec3{2})));
  EXPECT_TRUE(frustum.touches({0, 0, 1}, 2));
  EXPECT_FALSE(frustum.touches({0, 0, 3}, 2));
}

TEST(SunView, MovesByWholeTexels) {
  const auto texel_of_origin = [](Vec3 centre) {
    return Vec2{SunView::of_ball(centre, 30, direction_of(50, 30), 512).world_to_map()[3]} * 512.0F;
  };
  const Vec2 moved = texel_of_origin({1.234F, 0.3F, 2.71F}) - texel_of_origin(Vec3{0});
  EXPECT_GT(glm::length(moved), 1);
  EXPECT_LT(glm::distance(moved, glm::round(moved)), 0.01F);
}

}  // namespace
}  // namespace shackle::render
