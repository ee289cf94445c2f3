#pragma once

#include <memory>

#include "shackle/modes/factory/shared/layout.hpp"
#include "shackle/tables/rule_set.hpp"

namespace shackle::factory {

/// One run's factory, before it is baked. `level.doors[i]` is the door of `layout.passages[i]`.
struct Draft {
  Level level;
  Layout layout;
};

/// Makes factories from the tables `halls` and `hall_materials` and from data/prefabs/factory. Copies share
/// what was loaded, and threads may share one.
class Architect {
 public:
  static Result<Architect> load(const RuleSet& rules);

  /// The same seed and data give the same draft, which tells nothing of the seed. Fails only if the table's
  /// rooms cannot be put together within its rules.
  Result<Draft> draw(std::uint64_t seed) const;

 private:
  struct Data;
  explicit Architect(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

  std::shared_ptr<const Data> data_;
};

}  // namespace shackle::factory
