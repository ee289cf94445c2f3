#pragma once

#include <memory>

#include "shackle/core/bit_stream.hpp"
#include "shackle/core/progress.hpp"
#include "shackle/core/result.hpp"
#include "shackle/level/level.hpp"
#include "shackle/movement/body.hpp"

namespace shackle {

/// Where a body can walk in a level, with every door open. Never changes, so matches and threads share one.
class NavMesh {
 public:
  /// Bakes on all cores. The result does not depend on their number.
  static Result<NavMesh> bake(const Level& level, const Body& body, const Progress& progress = {});

  NavMesh(NavMesh&& other) noexcept;
  NavMesh& operator=(NavMesh&& other) noexcept;
  ~NavMesh();

 private:
  friend class NavQuery;
  struct Data;
  explicit NavMesh(std::unique_ptr<Data> data);

  std::unique_ptr<Data> data_;
};

}  // namespace shackle
