#include "shackle/nav/link_finder.hpp"

#include <algorithm>
#include <map>

#include "shackle/gameplay/teleport.hpp"
#include "shackle/nav/link_run.hpp"
#include "shackle/nav/link_sites.hpp"
#include "shackle/nav/survey.hpp"
#include "shackle/parkour/parallel.hpp"

// Changing what this file makes of a level means raising `bake_version` in baked_level.cpp.

namespace shackle {
namespace {

// Each square of the map is one thread's job, and knows nothing of the links in the others.
constexpr float district_metres = 64;
// A link must save this much walking.
constexpr float least_saving_metres = 2.5F;
// Two links do the same job if they join the same parts on about the same heading, and pass the obstacle
// within this much of each other: across the run, upwards and along it.
constexpr Vec3 same_job_metres{3.5F, 1, 1.5F};
constexpr float same_job_degrees = 40;

struct District {
  std::vector<const Ledge*> ledges;
  std::vector<const LowArea*> low_areas;
};

std::vector<District> districts_of(const LedgeIndex& index) {
  std::map<std::pair<int, int>, District> by_square;
  const auto district_at = [&](Vec2 point) -> District& {
    const glm::ivec2 square{glm::floor(point / district_metres)};
    return by_square[{square.x, square.y}];
  };
  for (const Ledge& ledge : index.ledges()) district_at(map_point(ledge.a)).ledges.push_back(&ledge);
  for (const LowArea& area : index.low_areas()) {
    if (!area.footprint.empty()) district_at(area.footprint[0]).low_areas.push_back(&area);
  }
  std::vector<District> districts;
  districts.reserve(by_square.size());
  for (auto& [square, district] : by_square) districts.push_back(std::move(district));
  return districts;
}

// Kinds of one family are different answers to one obstacle.
LinkKind family_of(LinkKind kind) {
  if (kind <= LinkKind::wall_hop) return LinkKind::vault;
  return kind == LinkKind::crouch ? LinkKind::slide : kind;
}

// What a run that was tried as `tried` is called, given the moves that it took. None if they do not fit.
std::optional<LinkKind> kind_of_run(LinkKind tried, const Traversals& made, bool jumped) {
  if (tried == LinkKind::slide) return made[Traversal::slide] ? std::optional{tried} : std::nullopt;
  if (tried == LinkKind::leap) return jumped ? std::optional{tried} : std::nullopt;
  if (tried != LinkKind::vault) return made == Traversals{} ? std::optional{tried} : std::nullopt;
  if (made[Traversal::wall_hop]) return LinkKind::wall_hop;
  if (made[Traversal::mantle]) return LinkKind::mantle;
  if (made[Traversal::vault]) return LinkKind::vault;
  return jumped ? std::optional{LinkKind::hop} : std::nullopt;
}

// From each side, and from further back for one that lies in a pit. Only the run tells where it ends.
std::vector<NavLink> ways_into(const Teleporter& teleporter, const NavQuery& nav, const BakeRules& rules) {
  constexpr int sides = 8;
  const Box& area = teleporter.area;
  const float deepest = 2 * rules.movement.safe_fall_metres;
  std::vector<NavLink> sites;
  for (int side = 0; side < sides; ++side) {
    const Vec3 outwards = forward_of(360.0F * static_cast<float>(side) / sides);
    const Vec3 rim = area.nearest_to(area.centre() + outwards * glm::length(area.size()));
    for (const auto& [back_metres, rise] : {std::pair{1.2F, 0.0F}, {2.5F, deepest / 2}}) {
      const Vec3 wanted = at_height(map_point(rim + outwards * back_metres), area.min.y + rise);
      const auto start = nav.nearest(wanted, {1, rules.body.height + rise, 1});
      if (!start) continue;
      const Vec3 ahead = flattened(area.centre() - start->position);
      sites.push_back(
          {LinkKind::teleport, PhysiqueSet::all(), *start, *start, yaw_of(ahead), glm::length(ahead)});
    }
  }
  return sites;
}

/// Turns one district's sites into links.
class LinkProver {
 public:
  LinkProver(const Level& level, const LevelCollision& collision, const LedgeIndex& ledges,
             const NavQuery& nav, const BakeRules& rules)
      : level_(level),
        collision_(collision),
        ledges_(ledges),
        nav_(nav),
        rules_(rules),
        search_(nav.graph()) {}

  /// Returns whether the site gave any body a link.
  bool prove(const NavLink& site) {
    const PhysiqueSet served = served_near(site);
    if ((site.physiques | served) == served || !saves_walking(site)) return false;
    const std::size_t first = links_.size();
    for (std::size_t index = 0; index < count_of<Physique>; ++index) {
      const auto physique = static_cast<Physique>(index);
      if (!site.physiques.has(physique) || served.has(physique)) continue;
      if (const auto link = run(site, physique)) keep(*link, physique, first);
    }
    return links_.size() > first;
  }

  std::vector<NavLink> take_links() { return std::move(links_); }

 private:
  bool saves_walking(const NavLink& link) {
    return link.kind == LinkKind::teleport ||
           !search_.walks_within(link.start, link.end, link.metres() + least_saving_metres);
  }

  bool same_job(const NavLink& a, const NavLink& b) const {
    const NavGraph& graph = nav_.graph();
    if (family_of(a.kind) != family_of(b.kind) || std::abs(wrap_degrees(a.yaw - b.yaw)) > same_job_degrees ||
        !graph.same_part(a.start.polygon, b.start.polygon) ||
        !graph.same_part(a.end.polygon, b.end.polygon)) {
      return false;
    }
    const Vec3 forward = forward_of(a.yaw);
    const Vec3 apart =
        a.start.position + forward * a.past_metres - b.start.position - forward_of(b.yaw) * b.past_metres;
    const Vec3 gaps = glm::abs(Vec3{glm::dot(apart, right_of(a.yaw)), apart.y, glm::dot(apart, forward)});
    return glm::all(glm::lessThan(gaps, same_job_metres));
  }

  PhysiqueSet served_near(const NavLink& link) const {
    constexpr float near_metres = 2 * same_job_metres.x;
    PhysiqueSet served;
    for (const NavLink& other : links_) {
      if (length_squared(other.start.position - link.start.position) < square(near_metres) &&
          same_job(link, other))
        served = served | other.physiques;
    }
    return served;
  }

  // Bodies that make one site the same way share a link. Those from `first` on are this site's.
  void keep(const NavLink& link, Physique physique, std::size_t first) {
    for (NavLink& other : std::span{links_}.subspan(first)) {
      if (other.kind != link.kind || !nav_.graph().same_part(other.end.polygon, link.end.polygon) ||
          glm::distance(other.end.position, link.end.position) > same_job_metres.z) {
        continue;
      }
      other.physiques = other.physiques | link.physiques;
      return;
    }
    if (!served_near(link).has(physique) && saves_walking(link)) links_.push_back(link);
  }

  std::optional<NavLink> run(const NavLink& site, Physique physique) const {
    const std::optional<Vec3> feet = standing_on_mesh(site.start.position, collision_.fixed(), rules_.body);
    if (!feet) return std::nullopt;
    Mover mover{.position = *feet, .move = Move::walk, .grounded = true};
    const PhysiqueTraits& traits = rules_.physiques[physique];
    const Vec2 right = map_point(right_of(site.yaw));
    const Vec2 forward = map_point(forward_of(site.yaw));
    LinkRun attempt{site};
    Traversals made;
    bool jumped = false;
    auto state = LinkRun::State::under_way;
    while (state == LinkRun::State::under_way) {
      const LinkControls held = attempt.controls(mover);
      const MoveInput input{.move = {glm::dot(held.heading, right), glm::dot(held.heading, forward)},
                            .yaw = held.look.x,
                            .pitch = held.look.y,
                            .sprint = held.parkour,
                            .crouch = held.crouch,
                            .speed_scale = traits.speed_share,
                            .parkour = held.parkour,
                            .moves = traits.moves};
      const Vec3 before = mover.position;
      const MoveResult result =
          step_mover(mover, input, rules_.body, rules_.movement, collision_.fixed(), ledges_);
      pass_teleporters(mover, before, rules_.body, level_.teleporters);
      if (result.fall_damage > 0 ||
          in_way_of_door(level_, collision_, rules_.body.box_at(mover.position, mover.crouched)))
        return std::nullopt;
      if (mover.grounded && on_harmful_floor(collision_, mover.position)) return std::nullopt;
      if (result.began) made[*result.began] = true;
      jumped = jumped || result.jumped;
      state = attempt.judge(mover, nav_);
    }
    const auto kind = kind_of_run(site.kind, made, jumped);
    if (state == LinkRun::State::failed || !kind) return std::nullopt;
    // A leap that falls short lands somewhere, but is not a way across.
    if (*kind == LinkKind::leap &&
        attempt.landing().position.y < site.end.position.y - rules_.body.jump_height)
      return std::nullopt;
    return NavLink{*kind,    PhysiqueSet::of(physique), site.start, attempt.landing(),
                   site.yaw, site.past_metres};
  }

  const Level& level_;
  const LevelCollision& collision_;
  const LedgeIndex& ledges_;
  const NavQuery& nav_;
  const BakeRules& rules_;
  PathSearch search_;
  std::vector<NavLink> links_;
};

}  // namespace

std::vector<Ledge> mark_leaps(const Level& level, const LevelCollision& collision, const NavMesh& mesh,
                              const BakeRules& rules) {
  const LedgeIndex& found = collision.ledges();
  std::vector<Ledge> ledges{found.ledges().begin(), found.ledges().end()};
  // The mover leaps only for a marked ledge, so the trials are made with every one marked.
  for (Ledge& ledge : ledges) ledge.leap = true;
  const LedgeIndex hopeful{ledges, {found.low_areas().begin(), found.low_areas().end()}};

  const NavQuery nav{mesh};
  const LinkScout scout{collision.fixed(), hopeful, nav, rules};
  const std::vector<District> districts = districts_of(hopeful);
  std::vector<std::vector<LedgeNumber>> reached(districts.size());
  each_in_parallel(districts.size(), [&](std::size_t index) {
    std::vector<LinkSite> sites;
    for (const Ledge* ledge : districts[index].ledges) scout.add_leaps(*ledge, sites);
    LinkProver prover{level, collision, hopeful, nav, rules};
    for (const LinkSite& site : sites) {
      if (prover.prove(site.link)) reached[index].push_back(site.far_ledge);
    }
  });

  for (Ledge& ledge : ledges) ledge.leap = false;
  for (const auto& numbers : reached) {
    for (const LedgeNumber number : numbers) ledges[number].leap = true;
  }
  return ledges;
}

std::vector<NavLink> find_links(const Level& level, const LevelCollision& collision, const NavMesh& mesh,
                                const BakeRules& rules, const Progress& progress) {
  const NavQuery nav{mesh};
  const LinkScout scout{collision.fixed(), collision.ledges(), nav, rules};
  const std::vector<District> districts = districts_of(collision.ledges());
  std::vector<std::vector<NavLink>> found(districts.size());
  const auto search = [&](std::size_t index) {
    std::vector<LinkSite> sites;
    for (const Ledge* ledge : districts[index].ledges) {
      scout.add_climbs(*ledge, sites);
      scout.add_drops(*ledge, sites);
      scout.add_leaps(*ledge, sites);
    }
    for (const LowArea* area : districts[index].low_areas) scout.add_passages(*area, sites);
    LinkProver prover{level, collision, collision.ledges(), nav, rules};
    for (const LinkSite& site : sites) prover.prove(site.link);
    found[index] = prover.take_links();
  };
  each_in_parallel(districts.size(), search, progress, "Trying the climbs");

  for (const Teleporter& teleporter : level.teleporters) {
    LinkProver prover{level, collision, collision.ledges(), nav, rules};
    for (const NavLink& site : ways_into(teleporter, nav, rules)) prover.prove(site);
    found.push_back(prover.take_links());
  }

  std::vector<NavLink> links;
  for (const auto& some : found) links.insert(links.end(), some.begin(), some.end());
  return links;
}

}  // namespace shackle
