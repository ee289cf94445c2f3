#pragma once

#include <stdexcept>
#include <string>

#include "shackle/core/result.hpp"

namespace shackle::test {

/// The value, or a failed test that shows the error.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error{result.error().message};
  return *std::move(result);
}

/// The error's text, or a text that no test expects.
template <class T>
std::string error_of(const Result<T>& result) {
  return result ? "(no error)" : result.error().message;
}

}  // namespace shackle::test
