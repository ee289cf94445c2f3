#include "shackle/movement/chain.hpp"

#include <tuple>

#include "shackle/core/ticks.hpp"
#include "shackle/movement/sweeper.hpp"

namespace shackle {
namespace {

/// Each halves what a body that is stuck leaves undone.
constexpr int most_hauls = 4;
/// Past its longest by this share after the hauls, the two are put back where they were.
constexpr float overstretch_share = 0.03F;
/// A chain is laid between bodies that are up to this many of its lengths apart, and then reels them in.
constexpr float laying_lengths = 3;
constexpr float reeling_metres_a_tick = 0.2F;
/// A weaker pull is none, so that a pair at rest does not creep for ever on the last millimetres.
constexpr float weakest_pull = 1;
/// An edge that a body hangs over takes this much of the pull, a little more than its weight.
constexpr float edge_friction = 24;
constexpr float side_by_side_widths = 2;

/// One tick of one pair.
class Pair {
 public:
  Pair(Mover& first, Mover& last, ChainPath& path, const ChainSettings& settings, const Body& body,
       const ChainSpaces& spaces)
      : ends_{{{&first, ChainEnd::first}, {&last, ChainEnd::last}}},
        path_(path),
        before_(path),
        settings_(settings),
        body_(body),
        spaces_(spaces) {}

  void step() {
    if (!path_.attached()) {
      if (glm::distance(anchor(0), anchor(1)) <= laying_lengths * settings_.longest_metres)
        path_ = lay_chain(anchor(0), anchor(1), spaces_.chain);
      return;
    }
    const float longest = std::max(settings_.longest_metres, before_.length() - reeling_metres_a_tick);
    Followed followed = follow();
    for (int round = 0; round < most_hauls && followed == Followed::yes && path_.length() > longest + skin;
         ++round) {
      haul(path_.length() - longest);
      followed = follow();
    }
    if (followed == Followed::cut) {
      path_ = {};
      return;
    }
    const float most = std::max(settings_.longest_metres * (1 + overstretch_share), before_.length());
    if (followed == Followed::too_many_wraps || path_.length() > most) put_back();
    pull();
  }

 private:
  struct End {
    Mover* mover = nullptr;
    ChainEnd end = ChainEnd::first;
  };

  Vec3 anchor(std::size_t index) const { return chain_anchor(ends_[index].mover->position, body_); }
  Followed follow() { return follow_ends(path_, anchor(0), anchor(1), spaces_.chain); }

  float stretching_speed() const {
    const auto away = [&](const End& one) { return -glm::dot(one.mover->velocity, path_.way_from(one.end)); };
    return away(ends_[0]) + away(ends_[1]);
  }

  /// A climber keeps to its planned path, so its partner gives all the way.
  void haul(float metres) {
    const auto yields = [](const End& one) { return !is_climbing(one.mover->move); };
    const auto count = static_cast<float>(std::ranges::count_if(ends_, yields));
    const float speed = std::max(stretching_speed(), 0.0F);
    for (const End& one : ends_) {
      if (!yields(one)) continue;
      Mover& mover = *one.mover;
      const Vec3 way = path_.way_from(one.end);
      const Vec3 velocity = way * (metres / count / tick_seconds);
      const Sweeper sweeper{body_, mover.crouched, spaces_.bodies};
      const bool lifted = way.y > cos_degrees(body_.steepest_slope_degrees);
      const Sweeper::Motion motion = mover.grounded && !lifted ? sweeper.walk(mover.position, velocity)
                                                               : sweeper.fly(mover.position, velocity);
      mover.position = motion.position;
      mover.grounded = mover.grounded && motion.grounded;
      mover.velocity += (mover.grounded ? flattened(way) : way) * (speed / count);
    }
  }

  void put_back() {
    path_ = before_;
    for (const End& one : ends_) {
      Mover& mover = *one.mover;
      mover.position = path_.from_end(one.end, 0) - chain_anchor(Vec3{0}, body_);
      mover.velocity = Vec3{0};
      if (is_climbing(mover.move) && mover.manoeuvre.elapsed_ticks > 0) --mover.manoeuvre.elapsed_ticks;
    }
  }

  /// A box would catch for good on a corner that its chain only just clears, where a body rolls round it.
  Vec3 way_of_pull(const End& one) const {
    const Mover& mover = *one.mover;
    const Vec3 way = path_.way_from(one.end);
    const Vec3 ahead = flattened(way) * (body_.width / 4);
    const Sweeper sweeper{body_, mover.crouched, spaces_.bodies};
    const Vec3 raised = mover.position + up * (body_.step_height / 2);
    const Hit wall = mover.grounded ? sweeper.sweep(raised, ahead) : Hit{};
    // Along a wall that it only grazes, it slides by itself.
    if (-glm::dot(wall.normal, way) < cos_degrees(45)) return way;
    const Vec3 right = normalized_or(glm::cross(wall.normal, up));
    for (const float widths : {0.3F, -0.3F, 0.6F, -0.6F}) {
      const Vec3 aside = right * (widths * body_.width);
      if (!sweeper.sweep(raised, aside) && !sweeper.sweep(raised + aside, -wall.normal * (body_.width / 4)))
        return normalized_or(way + normalized_or(aside));
    }
    return way;
  }

  void pull() const {
    const float stretch = std::min(path_.length(), settings_.longest_metres) - settings_.slack_metres;
    if (stretch <= 0) return;
    // A chain cannot push.
    const float strength = glm::clamp(settings_.tension * stretch + settings_.damping * stretching_speed(),
                                      0.0F, Mover::strongest_pull);
    const auto hangs = [&](const End& one) {
      return !one.mover->grounded && path_.wraps() > 0 && path_.way_from(one.end).y > cos_degrees(45);
    };
    const bool one_hangs = std::ranges::any_of(ends_, hangs);
    for (const End& one : ends_) {
      const float felt = strength - (one_hangs && one.mover->grounded ? edge_friction : 0);
      if (felt >= weakest_pull) one.mover->pull = way_of_pull(one) * felt;
    }
  }

  std::array<End, 2> ends_;
  ChainPath& path_;
  ChainPath before_;
  const ChainSettings& settings_;
  const Body& body_;
  const ChainSpaces& spaces_;
};

}  // namespace

std::optional<Tether> tether_of(const ChainPath& path, ChainEnd end, const ChainSettings& settings,
                                const Body& body) {
  if (!path.attached()) return std::nullopt;
  const Vec3 next = path.from_end(end, 1);
  const float beyond = path.length() - glm::distance(path.from_end(end, 0), next);
  return Tether{next - chain_anchor(Vec3{0}, body), settings.longest_metres - beyond};
}

void step_chain(Mover& first, Mover& last, ChainPath& path, const ChainSettings& settings, const Body& body,
                const ChainSpaces& spaces) {
  // One end has to be followed before the other. Where they are decides which, and not who they are.
  const auto place = [](const Mover& mover) {
    return std::tie(mover.position.x, mover.position.z, mover.position.y);
  };
  if (place(last) < place(first)) {
    path.reverse();
    Pair{last, first, path, settings, body, spaces}.step();
    path.reverse();
  } else {
    Pair{first, last, path, settings, body, spaces}.step();
  }
}

void fall_together(Mover& first, Mover& last, const Body& body, const Space& space) {
  if (first.move == Move::parachute || last.move == Move::parachute) first.move = last.move = Move::parachute;
  first.velocity = last.velocity = (first.velocity + last.velocity) / 2.0F;
  const Vec3 middle = (first.position + last.position) / 2.0F;
  const Vec3 side = normalized_or(flattened(first.position - last.position), Vec3{1, 0, 0}) *
                    (body.width * side_by_side_widths / 2);
  const Sweeper sweeper{body, false, space};
  for (const auto& [mover, place] : {std::pair{&first, middle + side}, std::pair{&last, middle - side}}) {
    const Vec3 motion = approach(Vec3{0}, place - mover->position, reeling_metres_a_tick);
    mover->position += motion * sweeper.sweep(mover->position, motion).fraction;
  }
}

}  // namespace shackle
