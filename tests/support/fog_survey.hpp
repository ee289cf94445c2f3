#pragma once

// Judges the fog of war on pairs of characters at rest on a level, against rays to the skin of their
// hitboxes. The reference shares nothing with the fog but the level's rays.

#include <cmath>

#include "shackle/collision/brush.hpp"
#include "shackle/replication/fog.hpp"

namespace shackle::test {

enum class Encounter : std::uint8_t { anywhere, near, indoors };
constexpr auto names_of(Encounter /*tag*/) { return names("anywhere", "near", "indoors"); }

inline constexpr std::array surveyed_pings_ms{0, 50, 100, 200};

struct FogTally {
  int visible = 0;
  /// The eye and the feet of each that was visible through an opening of 0.3 m, and withheld at some ping.
  std::vector<std::pair<Vec3, Vec3>> missed;
  int missed_in_chinks = 0;  ///< The same, through a narrower one.
  int hidden = 0;
  std::array<int, surveyed_pings_ms.size()> withheld{};  ///< Of the hidden.

  double withheld_share(std::size_t ping) const { return static_cast<double>(withheld[ping]) / hidden; }
};

class FogSurvey {
 public:
  /// The setting's tables seat two enemies.
  explicit FogSurvey(const Setting& setting) : world_(setting, 1) {
    for (DoorState& door : world_.doors) door.open = random_.chance(0.3F);
  }

  /// Draws a pair, and adds it to the tally.
  void judge(Encounter encounter, FogTally& tally) {
    place(encounter);
    const Vec3 eye = eye_position(world_.characters[0].mover, world_.tables.body);
    const std::vector<Vec3> skin = skin_towards(eye);
    std::optional<Occluder> last;
    const auto shows = [&](Vec3 point) {
      // Most rays end in the brush that the one before did, and need no search.
      if (last && last->brush->hides(eye - last->offset, point - last->offset)) return false;
      if (world_.space().sees(eye, point)) return true;
      last = world_.space().occluder(eye, point);
      return false;
    };
    const bool visible = std::ranges::any_of(skin, shows);
    std::array<bool, surveyed_pings_ms.size()> sent{};
    std::ranges::transform(surveyed_pings_ms, sent.begin(), [&](int ping) { return is_sent(ping); });
    const bool missed = visible && !std::ranges::all_of(sent, std::identity{});
    const bool wide = missed && std::ranges::any_of(skin, [&](Vec3 point) {
                        return shows(point) && in_wide_opening(eye, point);
                      });
    ++(visible ? tally.visible : tally.hidden);
    if (wide) tally.missed.emplace_back(eye, world_.characters[1].mover.position);
    if (missed && !wide) ++tally.missed_in_chinks;
    for (std::size_t ping = 0; ping < sent.size(); ++ping)
      tally.withheld[ping] += !visible && !sent[ping] ? 1 : 0;
  }

 private:
  static constexpr float skin_pitch_metres = 0.06F;
  static constexpr float near_metres = 30;

  bool is_sent(int ping_ms) const {
    Fog fog{world_};
    fog.set_ping(ActorId{0}, static_cast<float>(ping_ms) / 1000);
    fog.post(ActorId{0});
    fog.look();
    return fog.known_to(ActorId{0}).has(ActorId{1});
  }

  /// Dry and walkable ground under a point, if a body fits there.
  std::optional<Vec3> floor_under(Vec3 point) const {
    const Vec3 drop = -up * 100.0F;
    const Hit hit = world_.space().sweep(world_.tables.body.box_at(point, false), drop);
    const Vec3 feet = point + drop * hit.fraction;
    if (!hit || hit.normal.y < 0.7F || feet.y < world_.level.sea_level.value_or(feet.y)) return std::nullopt;
    return feet;
  }

  std::optional<Vec3> anywhere() {
    const Boundary& corners = world_.level.boundary;
    const float across = random_.unit();
    const Vec2 point = glm::mix(glm::mix(corners[0], corners[1], across),
                                glm::mix(corners[3], corners[2], across), random_.unit());
    return floor_under(at_height(point, 60));
  }

  std::optional<Vec3> around(Vec3 centre, float radius) {
    const Vec3 way = forward_of(random_.uniform(0, 360));
    const float distance = random_.uniform(0, radius);
    return floor_under(centre + way * distance + up * random_.uniform(0.1F, 4));
  }

  std::optional<Vec3> indoors() {
    const std::vector<LootSpot>& spots = world_.level.loot_spots;
    const auto feet = around(spots[random_.below(spots.size())].centre, 3);
    return feet && world_.space().ray(*feet + up, *feet + up * 10.0F, Blocks::movement) ? feet : std::nullopt;
  }

  void place(Encounter encounter) {
    std::optional<Vec3> first;
    std::optional<Vec3> second;
    while (!first || !second || glm::distance(*first, *second) > world_.tables.fog.range_metres) {
      first = encounter == Encounter::indoors ? indoors() : anywhere();
      if (first) second = encounter == Encounter::anywhere ? anywhere() : around(*first, near_metres);
    }
    if (random_.chance(0.5F)) std::swap(first, second);
    for (Character& character : world_.characters) {
      const bool crouched = random_.chance(0.25F);
      character.mover = {.position = world_.id_of(character).index() == 0 ? *first : *second,
                         .move = crouched ? Move::crouch : Move::walk,
                         .grounded = true,
                         .crouched = crouched,
                         .crouch = crouched ? 1.0F : 0.0F};
      character.yaw = random_.uniform(-180, 180);
      character.inventory = {};
      if (random_.chance(0.5F))
        character.inventory.issue(world_.tables.items.find("rifle"), world_.tables.items);
    }
  }

  /// Points all over the sides of the target's hitboxes that face the eye, but for any that poke through a
  /// wall.
  std::vector<Vec3> skin_towards(Vec3 eye) const {
    std::vector<Vec3> points;
    const Pose pose = pose_of(world_.characters[1], world_.tables);
    for (const PlacedHitbox& hitbox : hitboxes_of(pose, world_.tables.body)) {
      const Box box = hitbox.box.grown(Vec3{hitbox.radius});
      const Vec3 local_eye = hitbox.frame.to_local(eye);
      const glm::ivec3 gaps = glm::ceil(box.size() / skin_pitch_metres);
      for (int cell = 0; cell < (gaps.x + 1) * (gaps.y + 1) * (gaps.z + 1); ++cell) {
        const glm::ivec3 at{cell % (gaps.x + 1), cell / (gaps.x + 1) % (gaps.y + 1),
                            cell / (gaps.x + 1) / (gaps.y + 1)};
        bool facing = false;
        for (int axis = 0; axis < 3; ++axis) {
          facing = facing || (at[axis] == 0 && local_eye[axis] < box.min[axis]) ||
                   (at[axis] == gaps[axis] && local_eye[axis] > box.max[axis]);
        }
        if (!facing) continue;
        const Vec3 point = box.min + box.size() * Vec3{at} / Vec3{gaps};
        const Vec3 core = hitbox.box.nearest_to(point);
        points.push_back(hitbox.frame.to_world(core + normalized_or(point - core) * hitbox.radius));
      }
    }
    const Box body = world_.tables.body.box_at(pose.position, pose.crouch == 1);
    std::erase_if(points, [&](Vec3 point) {
      return !body.contains(point) && world_.space().ray(body.nearest_to(point), point, Blocks::movement);
    });
    return points;
  }

  /// Whether the point is in some disc, 0.3 m across, that is all in view. A nearer opening shows a larger
  /// one.
  bool in_wide_opening(Vec3 eye, Vec3 point) const {
    const Vec3 right = normalized_or(glm::cross(point - eye, up), Vec3{1, 0, 0});
    const Vec3 above = glm::normalize(glm::cross(right, point - eye));
    std::vector<Vec3> disc{Vec3{0}};
    for (const float radius : {0.05F, 0.1F, 0.15F}) {
      for (int way = 0; way < 360; way += 20) {
        const auto angle = static_cast<float>(way);
        disc.push_back((right * cos_degrees(angle) + above * sin_degrees(angle)) * radius);
      }
    }
    return std::ranges::any_of(disc, [&](Vec3 centre) {
      return std::ranges::all_of(
          disc, [&](Vec3 offset) { return world_.space().sees(eye, point + centre + offset); });
    });
  }

  World world_;
  Random random_{4};
};

}  // namespace shackle::test
