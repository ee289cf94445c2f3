#include "shackle/gameplay/track_generator.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

namespace shackle {
namespace {

/// All that decides which links may come next.
struct TrackEnd {
  std::size_t last = 0;
  int heading = 0;
  std::size_t stage = 0;  ///< One past the recipe's, once it is time to finish.

  auto operator<=>(const TrackEnd&) const = default;
};

double stage_start(const TrackRecipe& recipe, std::size_t stage) {
  return stage < recipe.stages.size() ? std::min(recipe.stages[stage].from_metres, recipe.metres)
                                      : recipe.metres;
}

bool keeps_heading(const TrackLink& link, int heading) {
  return heading + link.swing[0] >= -widest_heading && heading + link.swing[1] <= widest_heading;
}

bool finish_fits(const TrackRecipe& recipe, const TrackEnd& end) {
  const TrackLink& finish = recipe.links[recipe.finish];
  return end.stage == recipe.stages.size() && recipe.links[end.last].exit_lanes == finish.entry_lanes &&
         keeps_heading(finish, end.heading);
}

bool may_follow(const TrackRecipe& recipe, const TrackEnd& end, std::size_t next) {
  const TrackLink& link = recipe.links[next];
  if (link.entry_lanes != recipe.links[end.last].exit_lanes || next == end.last || next == recipe.start ||
      next == recipe.finish || link.weight <= 0 || !keeps_heading(link, end.heading))
    return false;
  if (end.stage < recipe.stages.size()) {
    const auto [least, most] = recipe.stages[end.stage].difficulty;
    return link.difficulty >= least && link.difficulty <= most;
  }
  const int lanes = recipe.links[recipe.finish].entry_lanes;
  return std::abs(link.exit_lanes - lanes) < std::abs(link.entry_lanes - lanes);
}

std::string describe_need(const TrackRecipe& recipe, const TrackEnd& end) {
  const TrackLink& last = recipe.links[end.last];
  std::string need = fmt::format("after '{}' it needs another segment with {} entry lane{}", last.name,
                                 last.exit_lanes, last.exit_lanes == 1 ? "" : "s");
  if (end.stage < recipe.stages.size()) {
    const auto [least, most] = recipe.stages[end.stage].difficulty;
    need += fmt::format(" and a difficulty of {} to {}", least, most);
  } else {
    need += fmt::format(" that leads towards the finish's {}", recipe.links[recipe.finish].entry_lanes);
  }
  if (end.heading == 0) return need;
  return need + fmt::format(", which turns at most {} degrees {}", widest_heading - std::abs(end.heading),
                            end.heading > 0 ? "left" : "right");
}

std::vector<float> weights_of(const TrackRecipe& recipe) {
  std::vector<float> weights;
  weights.reserve(recipe.links.size());
  for (const TrackLink& link : recipe.links) weights.push_back(link.weight);
  return weights;
}

}  // namespace

// Breadth first, so that it names the earliest. It errs towards finding one: a stage is taken to be able
// to end after any link.
std::optional<std::string> find_dead_end(const TrackRecipe& recipe) {
  std::map<TrackEnd, double> soonest;
  std::deque<TrackEnd> open;
  const auto reach = [&](std::size_t link, int heading, std::size_t stage, double earliest, double latest) {
    const float length = recipe.links[link].length;
    for (; stage <= recipe.stages.size() && stage_start(recipe, stage) <= latest + length; ++stage) {
      const bool over = stage < recipe.stages.size() && stage_start(recipe, stage + 1) <= earliest + length;
      const TrackEnd end{link, heading + recipe.links[link].turn, stage};
      if (over) continue;
      const double metres = std::max(earliest + length, stage_start(recipe, stage));
      const auto [known, fresh] = soonest.try_emplace(end, metres);
      if (fresh || metres < known->second) open.push_back(end);
      known->second = std::min(known->second, metres);
    }
  };
  for (reach(recipe.start, 0, 0, 0, 0); !open.empty(); open.pop_front()) {
    const TrackEnd end = open.front();
    if (finish_fits(recipe, end)) continue;
    bool goes_on = false;
    for (std::size_t next = 0; next < recipe.links.size(); ++next) {
      if (!may_follow(recipe, end, next)) continue;
      goes_on = true;
      reach(next, end.heading, end.stage, soonest[end], stage_start(recipe, end.stage + 1));
    }
    if (!goes_on) return describe_need(recipe, end);
  }
  return std::nullopt;
}

TrackGenerator::TrackGenerator(const TrackRecipe& recipe, const Random& random)
    : recipe_(&recipe), random_(random), pool_(weights_of(recipe), recipe.copies) {}

std::size_t TrackGenerator::extend() {
  SHACKLE_ASSERT(!finished_);
  const TrackRecipe& recipe = *recipe_;
  std::size_t link = recipe.start;
  if (last_) {
    TrackEnd end{*last_, heading_};
    while (end.stage < recipe.stages.size() && stage_start(recipe, end.stage + 1) <= metres_) ++end.stage;
    finished_ = finish_fits(recipe, end);
    const auto passes = [&](std::size_t next) { return may_follow(recipe, end, next); };
    const std::optional<std::size_t> drawn =
        finished_ ? recipe.finish : pool_.take(std::ref(passes), random_);
    SHACKLE_ASSERT(drawn.has_value());
    link = *drawn;
  }
  last_ = link;
  metres_ += recipe.links[link].length;
  heading_ += recipe.links[link].turn;
  lent_.push_back({link, metres_});
  return link;
}

std::size_t TrackGenerator::pass(double metres) {
  while (marked_ < lent_.size() && lent_[marked_].end <= metres) ++marked_;
  if (marked_ < batch) return 0;
  for (std::size_t count = 0; count < marked_; ++count, lent_.pop_front()) {
    const std::size_t link = lent_.front().link;
    if (link != recipe_->start && link != recipe_->finish) pool_.give_back(link);
  }
  return std::exchange(marked_, 0);
}

}  // namespace shackle
