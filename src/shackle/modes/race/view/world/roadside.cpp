#include "shackle/modes/race/view/world/roadside.hpp"

#include "shackle/core/random.hpp"
#include "shackle/render/channels.hpp"

namespace shackle::race::world {
namespace {

constexpr float arrival_seconds = 0.9F;
constexpr float sunk_metres = 35;
/// Scenery grows between these distances. Further off, it would only be a hole in the clouds behind it.
constexpr Vec2 scenery_sight_metres{215, 165};
/// Scenery stays out of a tunnel around the road: this far from its edges, above it and below it.
constexpr float side_room_metres = 4;
constexpr float head_room_metres = 24;
constexpr float foot_room_metres = 8;
/// From the middle line, of any road that has yet to be laid.
constexpr float widest_road_metres = 12;

float half_width_of(const Station& station) {
  float half = widest_road_metres / 2;
  for (const Strip strip : station.strips) half = std::max({half, -strip.x, strip.y});
  return half;
}

Colour tint_at(const VenueLook& venue, float metres) {
  const float place = std::max(metres, 0.0F) / venue.tint_metres;
  const auto index = static_cast<std::size_t>(place);
  return render::mix_colours(venue.tints[index % venue.tints.size()],
                             venue.tints[(index + 1) % venue.tints.size()], glm::fract(place));
}

Box bounds_of(const Prop& prop, const Piece& piece, const Wearer& wearer) {
  return Box{prop.bounds.min * wearer.scale, prop.bounds.max * wearer.scale}.moved(
      transform_of(piece).to_world(wearer.place.position));
}

bool crowds(const Box& box, const Piece& piece, const Segment& segment) {
  const Transform place = transform_of(piece);
  const Vec3 centre = place.to_local(box.centre());
  const Vec3 half = box.size() / 2.0F;
  for (std::size_t index = 1; index < segment.line.size(); ++index) {
    const Station& from = segment.line[index - 1];
    const Station& to = segment.line[index];
    const Vec3 run = flattened(to.at - from.at);
    const Vec3 nearest =
        glm::mix(from.at, to.at, fraction_between(0, length_squared(run), glm::dot(centre - from.at, run)));
    const float room = half.x + std::max(half_width_of(from), half_width_of(to)) + side_room_metres;
    if (glm::length(flattened(centre - nearest)) < room && centre.y + half.y > nearest.y - foot_room_metres &&
        centre.y - half.y < nearest.y + head_room_metres)
      return true;
  }
  return false;
}

}  // namespace

Roadside::Dressed Roadside::dress(const Showing& showing, const Piece& piece, int name) {
  const VenueLook& venue = showing.venue();
  const Track track = showing.rules.track();
  const Segment& segment = track.segment_of(piece);
  Dressed dressed{name, piece, tint_at(venue, static_cast<float>(showing.state.origin_metres) + piece.start),
                  0,    0,     {}};
  Random random{piece.dressing, "scenery", static_cast<std::uint64_t>(name)};
  const auto within = [&](Vec2 range) { return random.uniform(range.x, range.y); };
  // The first and the last have scenery past their ends too, where a camera looks before and after the race.
  constexpr float beyond_metres = 80;
  const Vec2 span{name == 0 ? -beyond_metres / 2 : 0,
                  segment.length() + (segment.finish_line ? beyond_metres : 0)};
  for (const Scatter& scatter : venue.scenery) {
    const auto count = static_cast<int>(scatter.per_100_metres * (span.y - span.x) / 100 + random.unit());
    for (int index = 0; index < count; ++index) {
      const float along = within(span);
      const float on_road = glm::clamp(along, 0.0F, segment.length());
      const RoadFrame frame = track.frame_at(piece.start + on_road);
      const float side = random.chance(0.5F) ? 1 : -1;
      const float aside = side * within(scatter.aside);
      const Vec3 at = frame.point(aside, within(scatter.height)) + forward_of(frame.yaw) * (along - on_road);
      const float yaw = scatter.faces_road ? frame.yaw + side * within({130, 170}) : within({0, 360});
      const Transform place{transform_of(piece).to_local(at),
                            rotation_of(yaw - static_cast<float>(piece.heading))};
      // A braced list is evaluated in order.
      dressed.scenery.push_back({scatter.id,
                                 {place, Vec3{within(scatter.scale)},
                                  venue.paints[random.below(venue.paints.size())], within({0, 60})},
                                 std::nullopt});
    }
  }
  return dressed;
}

bool Roadside::is_clear(const Showing& showing, const Dressed& own, const Scenery& scenery) const {
  const Catalogue<Prop>& props = showing.looks.props;
  const Box box = bounds_of(props[scenery.prop], own.piece, scenery.wearer);
  return std::ranges::none_of(pieces_, [&](const Dressed& other) {
    const auto collides = [&](const Scenery& placed) {
      // Bounds are generous, so only the middles need keep apart.
      return placed.age && bounds_of(props[placed.prop], other.piece, placed.wearer)
                               .overlaps(Box::around(box.centre(), box.size() / 6.0F));
    };
    return crowds(box, other.piece, showing.rules.plan().segments[other.piece.segment]) ||
           std::ranges::any_of(other.scenery, collides);
  });
}

void Roadside::settle(const Showing& showing, Dressed& dressed, bool at_once) const {
  const Track track = showing.rules.track();
  // The road never heads south, so all that is yet to be laid lies north of its end.
  const float frontier = track.frame_at(track.end()).at.z + widest_road_metres + side_room_metres;
  for (auto scenery = dressed.scenery.begin(); scenery != dressed.scenery.end();) {
    const bool due =
        !scenery->age &&
        (track.finish_line() ||
         bounds_of(showing.looks.props[scenery->prop], dressed.piece, scenery->wearer).min.z > frontier);
    if (due && !is_clear(showing, dressed, *scenery)) {
      scenery = dressed.scenery.erase(scenery);
      continue;
    }
    if (due) scenery->age = at_once ? arrival_seconds : 0;
    ++scenery;
  }
}

void Roadside::observe(const Showing& showing, const Passage& passage) {
  const Laid& laid = showing.state.track;
  if (passage.cut) pieces_.clear();
  if (!showing.has_track()) return;
  if (spines_.empty()) {
    for (const Segment& segment : showing.rules.plan().segments) {
      std::vector<Vec3>& spine = spines_.emplace_back();
      for (const Station& station : segment.line) spine.push_back(station.at);
    }
  }

  for (Dressed& dressed : pieces_) {
    dressed.piece.at += passage.shift;
    dressed.age += passage.seconds;
    if (dressed.name < laid.passed) dressed.passed_seconds += passage.seconds;
    for (Scenery& scenery : dressed.scenery) {
      if (scenery.age) *scenery.age += passage.seconds;
    }
  }
  std::erase_if(pieces_, [](const Dressed& dressed) { return dressed.passed_seconds >= arrival_seconds; });

  const bool at_once = pieces_.empty();
  bool grew = false;
  for (std::size_t index = 0; index < laid.pieces.size(); ++index) {
    const int name = laid.passed + static_cast<int>(index);
    if (const auto known = std::ranges::find(pieces_, name, &Dressed::name); known != pieces_.end()) {
      known->piece = laid.pieces[index];
      continue;
    }
    pieces_.push_back(dress(showing, laid.pieces[index], name));
    pieces_.back().age = at_once ? arrival_seconds : 0;
    grew = true;
  }
  if (!grew) return;
  for (Dressed& dressed : pieces_) settle(showing, dressed, at_once);
}

void Roadside::show(const Showing& showing, render::Scene& scene) const {
  const Track track = showing.rules.track();
  for (const Dressed& dressed : pieces_) {
    const float staying = 1 - square(dressed.passed_seconds / arrival_seconds);
    for (const Scenery& scenery : dressed.scenery) {
      if (!scenery.age) continue;
      Wearer wearer = scenery.wearer;
      wearer.place = transform_of(dressed.piece) * wearer.place;
      wearer.scale *= glm::smoothstep(0.0F, arrival_seconds, *scenery.age) * staying;
      wearer.scale *= fraction_between(scenery_sight_metres.x, scenery_sight_metres.y,
                                       glm::distance(wearer.place.position, scene.camera.position));
      wearer.seconds += showing.clock();
      if (wearer.scale.x > 0) show_ornaments(showing.looks.props[scenery.prop].ornaments, wearer, scene);
    }

    const Segment& segment = track.segment_of(dressed.piece);
    const float size = (1 - square(1 - fraction_between(0, arrival_seconds, dressed.age))) * staying;
    if (size <= 0) continue;
    const auto add = [&](KitId shape, Transform place, std::span<const Vec3> spine) {
      place.position = dressed.piece.at + (place.position - dressed.piece.at) * size -
                       up * (sunk_metres * square(1 - size));
      scene.kit.push_back({shape, place, dressed.tint, 0, size, spine});
    };
    add(segment.road, transform_of(dressed.piece), spines_[dressed.piece.segment.index()]);
    // A track of this piece alone, since one that has been passed is no longer in the state's.
    Laid alone{
        .at = dressed.piece.at, .heading = dressed.piece.heading, .start = dressed.piece.start, .pieces = {}};
    alone.pieces.push_back(dressed.piece);
    const KitSolids no_solids;
    const Track own{showing.rules.plan(), no_solids, alone};
    for (const Obstacle& obstacle : segment.obstacles)
      add(obstacle.shape, own.pose_of(dressed.piece, obstacle, showing.tick), {});
  }
}

}  // namespace shackle::race::world
