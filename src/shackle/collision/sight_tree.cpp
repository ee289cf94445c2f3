#include "shackle/collision/sight_tree.hpp"

#include <algorithm>
#include <bit>

#include "shackle/collision/cell_grid.hpp"

namespace shackle {
namespace {

using SightNode = SightTree::Node;

/// Covers the rounding in the box tests, so that they never drop what the exact test would hit.
constexpr float tree_slack_metres = 0.01F;
/// From this depth on groups are halved by count, so that no level can make the tree deeper than
/// `deepest_node`.
constexpr std::size_t deepest_free_split = 8;
constexpr std::size_t deepest_node = deepest_free_split + 24;
constexpr std::size_t split_bins = 12;

struct Leaf {
  Box box;
  std::uint32_t brush = 0;
};

float area_of_sides(const Box& box) {
  const Vec3 size = glm::max(box.size(), 0.0F);
  return size.x * size.y + size.y * size.z + size.z * size.x;
}

struct LeafGroup {
  explicit LeafGroup(std::span<Leaf> members = {}) : leaves(members) {
    for (const Leaf& leaf : leaves) {
      bounds.include(leaf.box);
      const Vec3 size = leaf.box.size();
      tallest_face = std::max(tallest_face, size.y * std::max(size.x, size.z));
    }
  }

  std::span<Leaf> leaves;
  Box bounds;
  float tallest_face = 0;  ///< The most that one member hides from a level look, in square metres.
};

/// Reorders the leaves, and says how many come before the cut that leaves a line the least to try.
std::size_t cheapest_cut(std::span<Leaf> leaves) {
  Box centres;
  for (const Leaf& leaf : leaves) centres.include(leaf.box.centre());
  const Vec3 bins_a_metre = static_cast<float>(split_bins) / (centres.size() + tree_slack_metres);
  const auto bin_of = [&](const Leaf& leaf, int axis) {
    const float bin = (leaf.box.centre()[axis] - centres.min[axis]) * bins_a_metre[axis];
    return std::min(static_cast<std::size_t>(bin), split_bins - 1);
  };
  struct Bin {
    Box bounds;
    float count = 0;
    Bin with(const Bin& other) const {
      Bin both{bounds, count + other.count};
      both.bounds.include(other.bounds);
      return both;
    }
    float cost() const { return area_of_sides(bounds) * count; }
  };
  float least = std::numeric_limits<float>::max();
  int best_axis = 0;
  std::size_t best_bin = 0;
  for (int axis = 0; axis < 3; ++axis) {
    std::array<Bin, split_bins> bins{};
    for (const Leaf& leaf : leaves) bins[bin_of(leaf, axis)] = bins[bin_of(leaf, axis)].with({leaf.box, 1});
    std::array<Bin, split_bins> onward = bins;
    for (std::size_t bin = split_bins - 1; bin > 0; --bin) onward[bin - 1] = bins[bin - 1].with(onward[bin]);
    Bin before;
    for (std::size_t bin = 1; bin < split_bins; ++bin) {
      before = before.with(bins[bin - 1]);
      if (before.count == 0 || onward[bin].count == 0 || before.cost() + onward[bin].cost() >= least)
        continue;
      least = before.cost() + onward[bin].cost();
      best_axis = axis;
      best_bin = bin;
    }
  }
  if (best_bin == 0) return leaves.size() / 2;
  return leaves.size() - std::ranges::partition(leaves, [&](const Leaf& leaf) {
                           return bin_of(leaf, best_axis) < best_bin;
                         }).size();
}

std::uint32_t add_node(std::span<Leaf> leaves, std::size_t depth, std::vector<SightNode>& nodes) {
  std::vector<LeafGroup> groups{LeafGroup{leaves}};
  while (groups.size() < std::min(lane_count, leaves.size())) {
    LeafGroup& widest = *std::ranges::max_element(groups, {}, [](const LeafGroup& group) {
      return group.leaves.size() > 1 ? area_of_sides(group.bounds) * static_cast<float>(group.leaves.size())
                                     : -1;
    });
    const std::span<Leaf> whole = widest.leaves;
    const std::size_t cut = depth < deepest_free_split ? cheapest_cut(whole) : whole.size() / 2;
    widest = LeafGroup{whole.first(cut)};
    groups.emplace_back(whole.subspan(cut));
  }
  std::ranges::stable_sort(groups, std::greater{}, &LeafGroup::tallest_face);

  const auto index = static_cast<std::uint32_t>(nodes.size());
  nodes.emplace_back();
  SightNode node;
  for (std::size_t lane = 0; lane < groups.size(); ++lane) {
    const LeafGroup& group = groups[lane];
    const bool single = group.leaves.size() == 1;
    node.min.set(lane, group.bounds.min);
    node.max.set(lane, group.bounds.max);
    node.children[lane] = single ? group.leaves[0].brush : add_node(group.leaves, depth + 1, nodes);
    node.used |= 1U << lane;
    node.leaves |= single ? 1U << lane : 0;
  }
  nodes[index] = node;
  return index;
}

SHACKLE_WIDE const Brush* search_tree(const SightNode* nodes, const Brush* brushes, Vec3 eye, Vec3 to) {
  const Vec3 inverse = safe_inverse(to - eye);
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing it would take as long as the search.
  std::array<std::uint32_t, deepest_node * lane_count> waiting;
  std::size_t count = 0;
  waiting[count++] = 0;
  while (count > 0) {
    const SightNode& node = nodes[waiting[--count]];
    const Lanes in_x = ((inverse.x > 0 ? node.min : node.max).x - eye.x) * inverse.x;
    const Lanes in_y = ((inverse.y > 0 ? node.min : node.max).y - eye.y) * inverse.y;
    const Lanes in_z = ((inverse.z > 0 ? node.min : node.max).z - eye.z) * inverse.z;
    const Lanes out_x = ((inverse.x > 0 ? node.max : node.min).x - eye.x) * inverse.x;
    const Lanes out_y = ((inverse.y > 0 ? node.max : node.min).y - eye.y) * inverse.y;
    const Lanes out_z = ((inverse.z > 0 ? node.max : node.min).z - eye.z) * inverse.z;
    Lanes enter = in_x > in_y ? in_x : in_y;
    enter = enter > in_z ? enter : in_z;
    Lanes leave = out_x < out_y ? out_x : out_y;
    leave = leave < out_z ? leave : out_z;
    const LaneSet crossed = set_of((enter <= leave) & (enter <= 1) & (leave >= 0)) & node.used;

    for (LaneSet left = crossed & node.leaves; left != 0; left &= left - 1) {
      const Brush& brush = brushes[node.children[static_cast<std::size_t>(std::countr_zero(left))]];
      if (brush.hides(eye, to)) return &brush;
    }
    // Last lane first, so that the first is the next to be taken.
    for (LaneSet left = crossed & ~node.leaves; left != 0; left ^= std::bit_floor(left))
      waiting[count++] = node.children[static_cast<std::size_t>(std::countr_zero(std::bit_floor(left)))];
  }
  return nullptr;
}

}  // namespace

SightTree::SightTree(std::span<const Brush> brushes) {
  std::vector<Leaf> leaves;
  for (std::uint32_t index = 0; index < brushes.size(); ++index) {
    if (any_shared(brushes[index].blocks(), Blocks::sight))
      leaves.push_back({brushes[index].bounds().grown(Vec3{tree_slack_metres}), index});
  }
  if (!leaves.empty()) add_node(leaves, 0, nodes_);
}

const Brush* SightTree::occluder(std::span<const Brush> brushes, Vec3 eye, Vec3 to) const {
  return nodes_.empty() ? nullptr : search_tree(nodes_.data(), brushes.data(), eye, to);
}

}  // namespace shackle
