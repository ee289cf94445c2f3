#pragma once

#include <functional>
#include <optional>
#include <string>

#include "shackle/core/result.hpp"

namespace shackle::shell {

/// Long work, as far as it has come.
struct Waiting {
  std::string doing;                             ///< A key of the words.
  std::optional<float> fraction = std::nullopt;  ///< None if there is no telling.
  std::string address{};                         ///< For a row that names one.
};

/// Work that goes on while frames are drawn. Destroying it abandons the work, and never blocks.
template <class T>
class Job {
 public:
  virtual ~Job() = default;

  virtual Waiting waiting() const = 0;
  /// None until the work is done. Don't ask again after that.
  virtual std::optional<Result<T>> poll() = 0;
};

}  // namespace shackle::shell
