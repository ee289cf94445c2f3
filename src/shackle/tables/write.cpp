#include "shackle/tables/write.hpp"

#include <fmt/format.h>

namespace shackle {
namespace {

std::string toml_string(std::string_view text) {
  std::string out = "\"";
  for (const char character : text) {
    const auto byte = static_cast<unsigned char>(character);
    if (character == '"' || character == '\\') out += '\\';
    out += byte < 0x20 || byte == 0x7F ? fmt::format("\\u{:04X}", byte) : std::string(1, character);
  }
  return out + '"';
}

std::string toml_key(const std::string& key) {
  constexpr std::string_view bare = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
  return !key.empty() && key.find_first_not_of(bare) == std::string::npos ? key : toml_string(key);
}

/// A number that came from a float is written as short as a float allows: 0.8, not 0.800000011920929.
std::string toml_number(const Node& node) {
  std::string text =
      node.source ? fmt::format("{}", node.number) : fmt::format("{}", static_cast<float>(node.number));
  if (text.find_first_not_of("-0123456789") == std::string::npos) text += ".0";
  return text;
}

std::string toml_value(const Node& node) {
  switch (node.kind) {
    case Node::Kind::text:
      return toml_string(node.text);
    case Node::Kind::integer:
      return std::to_string(node.integer);
    case Node::Kind::number:
      return toml_number(node);
    case Node::Kind::boolean:
      return node.boolean ? "true" : "false";
    case Node::Kind::date:
      return node.text;
    case Node::Kind::list:
    case Node::Kind::table:
      break;
  }
  const bool table = node.kind == Node::Kind::table;
  std::string parts;
  for (const Node& child : node.children) {
    if (!parts.empty()) parts += ", ";
    parts += table ? toml_key(child.key) + " = " + toml_value(child) : toml_value(child);
  }
  return table ? "{" + parts + "}" : "[" + parts + "]";
}

void append_table(const Node& table, const std::string& prefix, std::string& out) {
  for (const Node& child : table.children) {
    if (child.kind != Node::Kind::table)
      out += fmt::format("{} = {}\n", toml_key(child.key), toml_value(child));
  }
  for (const Node& child : table.children) {
    if (child.kind != Node::Kind::table) continue;
    const std::string name = prefix + toml_key(child.key);
    out += fmt::format("\n[{}]\n", name);
    append_table(child, name + '.', out);
  }
}

}  // namespace

std::string format_toml(const Node& table) {
  std::string out;
  append_table(table, {}, out);
  return out;
}

}  // namespace shackle
