#include "shackle/tables/read.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <fmt/format.h>

namespace shackle {
namespace {

constexpr std::size_t most_listed_mistakes = 20;
constexpr std::size_t longest_quoted_text = 40;

std::string described(const Node& node) {
  switch (node.kind) {
    case Node::Kind::table:
      return "a table";
    case Node::Kind::list:
      return fmt::format("a list of {}", node.children.size());
    case Node::Kind::text:
      return fmt::format("the text {:?}", node.text.substr(0, longest_quoted_text));
    case Node::Kind::integer:
      return fmt::to_string(node.integer);
    case Node::Kind::number:
      return fmt::to_string(node.number);
    case Node::Kind::boolean:
      return fmt::to_string(node.boolean);
    case Node::Kind::date:
      break;
  }
  return "a date or time";
}

std::string number_within(const Limits& limits) {
  if (std::isinf(limits.min) && std::isinf(limits.max)) return "a number";
  if (std::isinf(limits.max)) return fmt::format("a number of at least {}", limits.min);
  return fmt::format("a number from {} to {}", limits.min, limits.max);
}

bool is_numeric(const Node& node) {
  return node.kind == Node::Kind::integer || node.kind == Node::Kind::number;
}

}  // namespace

void TableReader::report(const Node& node, const std::string& path, const Complaints& complaints) {
  for (const auto& [key, text] : complaints.list()) report(node.nearest(key), joined(path, key), text);
}

void TableReader::report(const Node& node, const std::string& path, std::string_view text) {
  mistakes_.push_back(fmt::format("{}: {}{}{}", node.origin(), path, path.empty() ? "" : ": ", text));
}

Status TableReader::status() const {
  if (mistakes_.empty()) return Done{};
  const auto listed = std::span{mistakes_}.first(std::min(mistakes_.size(), most_listed_mistakes));
  std::string message = fmt::to_string(fmt::join(listed, "\n"));
  if (listed.size() < mistakes_.size())
    message += fmt::format("\nand {} more", mistakes_.size() - listed.size());
  return Error{message};
}

std::string TableReader::joined(const std::string& path, std::string_view key) {
  return fmt::format("{}{}{}", path, path.empty() || key.empty() || key.starts_with('[') ? "" : ".", key);
}

std::string TableReader::indexed(const std::string& path, std::size_t index) {
  return fmt::format("{}[{}]", path, index);
}

void TableReader::read_plain(const Node& node, const std::string& path, bool& value,
                             const Limits& /*limits*/) {
  if (node.kind != Node::Kind::boolean) return expected(node, path, "true or false");
  value = node.boolean;
}

void TableReader::read_plain(const Node& node, const std::string& path, float& value, const Limits& limits) {
  const bool fits = is_numeric(node) && std::abs(node.number) <= std::numeric_limits<float>::max() &&
                    node.number >= limits.min && node.number <= limits.max;
  if (!fits) return expected(node, path, number_within(limits));
  value = static_cast<float>(node.number);
}

void TableReader::read_plain(const Node& node, const std::string& path, std::string& value,
                             const Limits& limits) {
  if (node.kind != Node::Kind::text) return expected(node, path, "text in quotes");
  if (node.text.size() > limits.longest)
    return expected(node, path, fmt::format("at most {} bytes", limits.longest));
  value = node.text;
}

void TableReader::read_plain(const Node& node, const std::string& path, Colour& value,
                             const Limits& /*limits*/) {
  const std::string& text = node.text;
  const char* end = text.data() + text.size();
  std::uint32_t hex = 0;
  const bool well_formed = (text.size() == 7 || text.size() == 9) && text[0] == '#' &&
                           std::from_chars(text.data() + 1, end, hex, 16).ptr == end;
  if (!well_formed) return expected(node, path, R"(a colour such as "#ff8800")");
  value = Colour::rgb(text.size() == 9 ? hex >> 8 : hex);
  if (text.size() == 9) value.alpha = static_cast<std::uint8_t>(hex);
}

void TableReader::read_plain(const Node& node, const std::string& path, Node& value, const Limits& limits) {
  if (expect_table(node, path, limits.longest)) value = node;
}

std::optional<std::int64_t> TableReader::read_integer(const Node& node, const std::string& path,
                                                      std::int64_t min, std::int64_t max) {
  std::optional<std::int64_t> value;
  if (node.kind == Node::Kind::integer) value = node.integer;
  if (node.kind == Node::Kind::number && std::abs(node.number) < 0x1p53 &&
      std::floor(node.number) == node.number) {
    value = static_cast<std::int64_t>(node.number);
  }
  if (value && *value >= min && *value <= max) return value;
  expected(node, path, fmt::format("a whole number from {} to {}", min, max));
  return std::nullopt;
}

std::optional<std::size_t> TableReader::read_choice(const Node& node, const std::string& path,
                                                    std::span<const std::string_view> choices) {
  if (node.kind != Node::Kind::text) {
    expected(node, path, fmt::format("one of: {}", fmt::join(choices, ", ")));
    return std::nullopt;
  }
  if (const auto found = std::ranges::find(choices, node.text); found != choices.end()) {
    return static_cast<std::size_t>(found - choices.begin());
  }
  report(node, path,
         unknown_word("value", node.text, std::vector<std::string>(choices.begin(), choices.end())));
  return std::nullopt;
}

const Node* TableReader::locate(const Node& table, const std::string& path, std::string_view key,
                                const Limits& limits) {
  const Node* child = table.find(key);
  if (child == nullptr && limits.needed) report(table, path, fmt::format("expected the key '{}'", key));
  return child;
}

bool TableReader::expect_table(const Node& node, const std::string& path, std::size_t most) {
  if (node.kind != Node::Kind::table) {
    expected(node, path, "a table");
    return false;
  }
  if (node.children.size() > most) report(node, path, fmt::format("expected at most {} rows", most));
  return node.children.size() <= most;
}

bool TableReader::expect_list(const Node& node, const std::string& path, std::size_t least,
                              std::size_t most) {
  if (node.kind != Node::Kind::list && least != most) {
    expected(node, path, "a list");
    return false;
  }
  const bool fits =
      node.kind == Node::Kind::list && node.children.size() >= least && node.children.size() <= most;
  if (!fits) expected(node, path, fmt::format("a list of {}{}", least == most ? "" : "at most ", most));
  return fits;
}

void TableReader::refuse_other_keys(const Node& table, const std::string& path,
                                    std::span<const std::string> keys) {
  for (const Node& child : table.children) {
    if (std::ranges::find(keys, child.key) == keys.end())
      report(child, path, unknown_word("key", child.key, keys));
  }
}

void TableReader::expected(const Node& node, const std::string& path, std::string_view what) {
  report(node, path, fmt::format("expected {}, found {}", what, described(node)));
}

Status locate_complaints(const Node& node, const std::string& path, const Complaints& complaints) {
  TableReader reader;
  reader.report(node, path, complaints);
  return reader.status();
}

}  // namespace shackle
