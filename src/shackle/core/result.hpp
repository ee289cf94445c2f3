#pragma once

#include <string>
#include <utility>
#include <variant>

#include "shackle/core/assert.hpp"

namespace shackle {

/// What was wrong with outside data, in words for the person who can fix it. May hold several lines.
struct Error {
  std::string message;
};

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  template <class From = T>
    requires std::is_convertible_v<From, T>
  Result(From&& value) : state_(std::in_place_index<0>, std::forward<From>(value)) {}
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return state_.index() == 0; }

  T& operator*() & { return *operator->(); }
  const T& operator*() const& { return *operator->(); }
  T&& operator*() && { return std::move(*operator->()); }
  T* operator->() {
    SHACKLE_ASSERT(state_.index() == 0);
    return std::get_if<0>(&state_);
  }
  const T* operator->() const {
    SHACKLE_ASSERT(state_.index() == 0);
    return std::get_if<0>(&state_);
  }

  const Error& error() const {
    SHACKLE_ASSERT(state_.index() == 1);
    return *std::get_if<1>(&state_);
  }

 private:
  std::variant<T, Error> state_;
};

/// The value of work that has nothing to return.
struct Done {};
/// Success, or the reason for a failure.
using Status = Result<Done>;

}  // namespace shackle
