#include "shackle/modes/race/view/world/stands.hpp"

#include "shackle/modes/race/view/world/fittings.hpp"

namespace shackle::race::world {
namespace {

constexpr float column_metres = 2.7F;
constexpr float stand_fov = 30;
constexpr float stand_pitch = -9;
/// Behind the camera's left shoulder, whatever the venue's own.
constexpr Vec2 stand_sun{150, 40};
constexpr float step_metres = 2.5F;
/// To the right of the winner, and the height of the step, by place.
constexpr std::array<Vec2, most_racers> steps{
    {{0, 2.3F}, {-step_metres, 1.5F}, {step_metres, 0.9F}, {2.05F * step_metres, 0}}};

/// Shows at least `size` metres around `middle`, which falls at `place`: from -1 to 1, rightward and upward.
void frame_stand(const Showing& showing, float progress, Vec3 middle, Vec2 size, Vec2 place,
                 render::Scene& scene) {
  showing.set_sky(progress, scene);
  scene.palette->sun_yaw = stand_sun.x;
  scene.palette->sun_pitch = stand_sun.y;
  const float aspect = std::max(scene.viewport.size().x, 1.0F) / std::max(scene.viewport.size().y, 1.0F);
  const float half_height = std::max(size.x / aspect, size.y) / 2;
  // The distance is fixed and the lens zooms, so that haze and shadows are the same in any picture.
  const float metres = size.x / (16.0F / 9) / 2 / std::tan(glm::radians(stand_fov) / 2);
  const Vec3 offset{place * Vec2{aspect, 1} * half_height, -metres};
  scene.camera = {middle - rotation_of(0, stand_pitch) * offset, 0, stand_pitch, 0,
                  glm::degrees(2 * std::atan(half_height / metres))};
  show_ornaments(showing.looks.backdrop, {{}, Vec3{1}, showing.venue().paints.front(), showing.clock()},
                 scene);
}

/// `joy` is from 0, for one that only looks about, to 1 for one that leaps and twirls.
void show_standing(const Showing& showing, PersonaId persona, Vec3 rest, float joy, render::Scene& scene) {
  const float seconds = showing.clock() + 0.37F * static_cast<float>(persona.index() % most_characters);
  const auto wave = [&](float hertz) { return sin_degrees(360 * glm::fract(seconds * hertz)); };
  const float hop = joy * 0.45F * std::abs(wave(0.8F));
  const float yaw = yaw_of(scene.camera.position - rest) + 16 * wave(0.21F);
  // Hoops cross on a shell's axes, so one that is seen along a diagonal leaves the face clear.
  const Mat3 diagonal = rotation_of(0, 35) * rotation_of(45);
  const float roll = 360 * glm::fract(seconds * (0.03F + 0.2F * joy));
  const BallPose pose{rest + up * hop, stand_ball_radius, rotation_of(yaw, 14, roll) * diagonal,
                      rotation_of(yaw, 4, (3 + 10 * joy) * wave(0.8F))};
  show_character(showing, persona, pose, scene);
  scene.marks.push_back(
      {rest - up * stand_ball_radius, 0.95F - hop / 2, Colour{30, 24, 70, 110}, 0, render::Emblem::shade});
}

const Vec2& step_of(const State& state, std::size_t seat) {
  return steps[static_cast<std::size_t>(std::clamp(state.standing_of(seat), 1, int{most_racers}) - 1)];
}

}  // namespace

Vec3 line_up_place(const Manual& manual, PersonaId persona) {
  const float middle = static_cast<float>(manual.characters.size() - 1) / 2;
  return {(static_cast<float>(persona.index()) - middle) * column_metres, stand_ball_radius, 0};
}

Vec3 podium_place(const State& state, std::size_t seat) {
  return {step_of(state, seat) + Vec2{0, stand_ball_radius}, 0};
}

void show_line_up(const Showing& showing, std::span<const PersonaId> pointed_at, render::Scene& scene) {
  const Manual& manual = showing.rules.manual();
  const float width = static_cast<float>(manual.characters.size()) * column_metres / 0.9F;
  frame_stand(showing, 0, up * stand_ball_radius, {width, 0}, {0, 0.27F}, scene);
  for (const PersonaId id : manual.characters.ids()) {
    const bool chosen = std::ranges::any_of(
        showing.state.racers, [&](const Racer& racer) { return racer.present && racer.persona == id; });
    const Vec3 rest = line_up_place(manual, id);
    show_standing(showing, id, rest, chosen ? 1 : std::ranges::count(pointed_at, id) > 0 ? 0.35F : 0, scene);
    show_ornaments(showing.looks.fittings[Fitting::plinth],
                   {{flattened(rest)}, Vec3{1}, manual.characters[id].colour}, scene);
  }
}

void show_podium(const Showing& showing, render::Scene& scene) {
  const State& state = showing.state;
  const Looks& looks = showing.looks;
  const Vec3 middle{step_metres / 2, 2, 0};
  frame_stand(showing, 0.3F, middle, {20, 8}, {-0.38F, -0.08F}, scene);
  show_ornaments(looks.fittings[Fitting::plinth],
                 {{flattened(middle)}, {5.2F, 2, 3.2F}, showing.venue().tints.front()}, scene);
  for (std::size_t place = 0; place < looks.medal_colours.size(); ++place) {
    const Vec2 step = steps[place];
    show_ornaments(looks.fittings[Fitting::step],
                   {{{step.x, 0, 0}}, {step_metres, step.y, step_metres}, looks.medal_colours[place]}, scene);
    // One star for third, and three for first.
    const int stars = 3 - static_cast<int>(place);
    for (int star = 0; star < stars; ++star) {
      const float aside = 0.7F * (static_cast<float>(star) - static_cast<float>(stars - 1) / 2);
      show_ornaments(looks.fittings[Fitting::medal],
                     {{{step.x + aside, step.y / 2, step_metres / 2}}, Vec3{1}, Colour{}, showing.clock()},
                     scene);
    }
  }
  for (std::size_t seat = 0; seat < state.racers.size(); ++seat) {
    if (!showing.seats(seat)) continue;
    show_standing(showing, state.racers[seat].persona, podium_place(state, seat),
                  square(step_of(state, seat).y / steps[0].y), scene);
  }
  show_confetti(showing, Box::around(middle + up * 2.5F, {7, 5, 3}), 130, scene);
}

}  // namespace shackle::race::world
