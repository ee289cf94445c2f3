#include <algorithm>
#include <sstream>

#include <fmt/format.h>
#include <toml++/toml.h>

#include "shackle/tables/encoding.hpp"
#include "shackle/tables/node.hpp"

namespace shackle {
namespace {

// Dotted keys nest without brackets, so the parser's own limit does not bound our recursion.
constexpr int deepest_nesting = 32;
constexpr std::size_t most_dots_in_key = 256;

using Source = std::shared_ptr<const std::string>;

Result<Node> convert(const toml::node& from, const Source& source, int depth) {
  Node node;
  node.source = source;
  node.line = static_cast<int>(from.source().begin.line);
  if (depth > deepest_nesting)
    return Error{fmt::format("{}: nested over {} deep", node.origin(), deepest_nesting)};
  if (const auto* table = from.as_table()) {
    for (const auto& [key, value] : *table) {
      auto child = convert(value, source, depth + 1);
      if (!child) return child;
      child->key = key.str();
      node.children.push_back(*std::move(child));
    }
  } else if (const auto* list = from.as_array()) {
    node.kind = Node::Kind::list;
    for (const auto& value : *list) {
      auto child = convert(value, source, depth + 1);
      if (!child) return child;
      node.children.push_back(*std::move(child));
    }
  } else if (const auto* text = from.as_string()) {
    node.kind = Node::Kind::text;
    node.text = text->get();
  } else if (const auto* integer = from.as_integer()) {
    node.kind = Node::Kind::integer;
    node.integer = integer->get();
    node.number = static_cast<double>(node.integer);
  } else if (const auto* number = from.as_floating_point()) {
    node.kind = Node::Kind::number;
    node.number = number->get();
  } else if (const auto* boolean = from.as_boolean()) {
    node.kind = Node::Kind::boolean;
    node.boolean = boolean->get();
  } else {
    node.kind = Node::Kind::date;
    std::ostringstream spelling;
    from.visit([&](const auto& date) { spelling << date; });
    node.text = spelling.str();
  }
  return node;
}

// The parser frees a key of many thousand dots by recursion, which would overflow the stack.
int line_of_endless_key(std::string_view text) {
  for (int line = 1; !text.empty(); ++line) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    std::size_t dots = 0;
    bool quoted = false;
    for (const char letter : text.substr(0, end)) {
      if (letter == '"' || letter == '\'') quoted = !quoted;
      if (!quoted && letter == '#') break;
      if (!quoted && (letter == ',' || letter == '=')) dots = 0;
      if (!quoted && letter == '.' && ++dots > most_dots_in_key) return line;
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return 0;
}

}  // namespace

Result<Node> parse_toml(std::string_view text, const std::string& source) {
  const std::string utf8 = as_utf8(text);
  if (const int line = line_of_endless_key(utf8); line != 0) {
    return Error{fmt::format("{}:{}: nested over {} deep", source, line, deepest_nesting)};
  }
  try {
    return convert(toml::parse(utf8), std::make_shared<const std::string>(source), 0);
  } catch (const toml::parse_error& error) {
    return Error{
        fmt::format("{}:{}: not valid TOML: {}", source, error.source().begin.line, error.description())};
  }
}

}  // namespace shackle
