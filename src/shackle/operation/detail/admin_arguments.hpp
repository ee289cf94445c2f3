#pragma once

#include <fmt/format.h>

#include "shackle/core/complaints.hpp"
#include "shackle/operation/detail/json.hpp"
#include "shackle/server/tidy_text.hpp"

namespace shackle {

/// The members of a request's JSON object. It keeps the first mistake, so an order reads all that it needs
/// and then checks once.
class AdminArguments {
 public:
  explicit AdminArguments(const std::string& body)
      : object_(body.empty() ? Json::object() : Json::parse(body, nullptr, false)) {
    if (object_.is_object()) return;
    complain("the body must be a JSON object");
    object_ = Json::object();
  }

  bool has(const char* key) const { return object_.contains(key); }

  /// Null if it is missing.
  Json take(const char* key) {
    known_.emplace_back(key);
    return object_.value(key, Json{});
  }

  /// Made fit to show.
  std::optional<std::string> text(const char* key, std::size_t longest_bytes) {
    const Json value = take(key);
    if (value.is_string() && value.get_ref<const std::string&>().size() <= longest_bytes)
      return tidy_text(value.get_ref<const std::string&>(), longest_bytes);
    if (!value.is_null()) complain(fmt::format("{}: expected text of at most {} bytes", key, longest_bytes));
    return std::nullopt;
  }

  std::string required_text(const char* key, std::size_t longest_bytes) {
    std::string value = text(key, longest_bytes).value_or("");
    if (value.empty()) complain(fmt::format("{}: expected some text", key));
    return value;
  }

  std::optional<double> number(const char* key, double least, double most) {
    const Json value = take(key);
    if (value.is_number() && value >= least && value <= most) return value.get<double>();
    if (!value.is_null()) complain(fmt::format("{}: expected a number from {} to {}", key, least, most));
    return std::nullopt;
  }

  void complain(std::string mistake, int status = 400) {
    if (!mistake_) mistake_ = {status, std::move(mistake)};
  }

  struct Mistake {
    int status = 400;
    std::string text;
  };

  /// A member that nothing has read is one too: a misspelt `minutes` must not ban for ever.
  const std::optional<Mistake>& mistake() {
    for (const auto& [key, value] : object_.items()) {
      if (std::ranges::find(known_, key) == known_.end())
        mistake_ = {400, unknown_word("member", key, known_)};
    }
    return mistake_;
  }

 private:
  Json object_;
  std::vector<std::string> known_;
  std::optional<Mistake> mistake_;
};

}  // namespace shackle
