#include "shackle/core/contain.hpp"

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

#include <fmt/format.h>

namespace shackle {
namespace {

thread_local bool inside_contained_work = false;

}  // namespace

Status contained(const std::function<void()>& work) {
  const bool was_inside = std::exchange(inside_contained_work, true);
  Status status = Done{};
  try {
    work();
  } catch (const std::exception& failure) {
    status = Error{failure.what()};
  }
  inside_contained_work = was_inside;
  return status;
}

void break_down(const std::string& why) {
  if (inside_contained_work) throw std::logic_error{why};
  fmt::print(stderr, "{}\n", why);
  std::abort();
}

}  // namespace shackle
