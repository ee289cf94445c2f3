#include "shackle/modes/factory/view/words.hpp"

#include <fmt/format.h>

#include "shackle/replication/printable.hpp"

namespace shackle::factory::screens {

std::string filled(std::string_view text, std::initializer_list<Fill> fills) {
  std::string result;
  while (!text.empty()) {
    const std::size_t close = text.front() == '{' ? text.find('}') : std::string_view::npos;
    const Fill* fill = close == std::string_view::npos
                           ? fills.end()
                           : std::ranges::find(fills, text.substr(1, close - 1), &Fill::name);
    result += fill == fills.end() ? text.substr(0, 1) : std::string_view{fill->value};
    text.remove_prefix(fill == fills.end() ? 1 : close + 1);
  }
  return result;
}

std::string Words::operator()(WordKey key, std::initializer_list<Fill> fills) const {
  const Id<std::string> row = table_->find(key.name());
  return row ? printable(filled((*table_)[row], fills)) : std::string{key.name()};
}

Status Words::check() const {
  std::vector<std::string_view> missing;
  std::ranges::copy_if(word_keys, std::back_inserter(missing),
                       [&](std::string_view key) { return !table_->find(key); });
  if (missing.empty()) return Done{};
  return Error{fmt::format("tables/script.toml: words: expected {}", fmt::join(missing, ", "))};
}

}  // namespace shackle::factory::screens
