#include "shackle/tables/rule_set.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

namespace shackle {
namespace {

constexpr int longest_base_chain = 8;

struct RulesHeader {
  std::string base;
  std::string game;
  std::string title;
  bool in_menu = true;  ///< The menu reads it for itself.

  static void fields(auto& field) {
    field("base", &RulesHeader::base, at_most(64));
    field("game", &RulesHeader::game, at_most(64));
    field("title", &RulesHeader::title, at_most(64));
    field("in_menu", &RulesHeader::in_menu);
  }
};

void set_source(Node& node, const std::shared_ptr<const std::string>& source) {
  node.source = source;
  node.line = 0;
  for (Node& child : node.children) set_source(child, source);
}

// The shell has usually eaten the quotes, so whatever is not a TOML value is text.
Node setting_value(std::string_view text, const std::string& source) {
  Node value;
  if (auto parsed = parse_toml(fmt::format("value = {}", text), source);
      parsed && parsed->children.size() == 1) {
    value = std::move(parsed->children[0]);
  } else {
    value.kind = Node::Kind::text;
    value.text = text;
  }
  set_source(value, std::make_shared<const std::string>(source));
  return value;
}

Result<Node*> step_into(Node& node, std::string_view step) {
  if (node.kind == Node::Kind::table) return &node.child(step);
  if (node.kind != Node::Kind::list)
    return Error{fmt::format("'{}' is a single value, with no keys in it", node.key)};
  std::size_t index = 0;
  const char* end = step.data() + step.size();
  if (std::from_chars(step.data(), step.data() + step.size(), index).ptr == end &&
      index < node.children.size())
    return &node.children[index];
  return Error{fmt::format("'{}' is a list: expected an index below {}", node.key, node.children.size())};
}

// Both "phases[2].diameter" and "phases.2.diameter" give {"phases", "2", "diameter"}.
std::vector<std::string_view> path_steps(std::string_view path) {
  std::vector<std::string_view> steps;
  while (!path.empty()) {
    const std::size_t end = std::min(path.find_first_of(".[] "), path.size());
    if (end > 0) steps.push_back(path.substr(0, end));
    path.remove_prefix(std::min(end + 1, path.size()));
  }
  return steps;
}

enum class Difference : std::uint8_t { none, numbers, shape };

// Either may be null, for a key that only the other has.
Difference difference_between(const Node* a, const Node* b) {
  const auto is_number = [](const Node* node) {
    return node == nullptr || node->kind == Node::Kind::integer || node->kind == Node::Kind::number;
  };
  const bool both = a != nullptr && b != nullptr;
  if (is_number(a) && is_number(b))
    return both && a->number == b->number ? Difference::none : Difference::numbers;
  if (!both || a->kind != b->kind || a->text != b->text || a->boolean != b->boolean) return Difference::shape;
  Difference most = Difference::none;
  if (a->kind == Node::Kind::list) {
    if (a->children.size() != b->children.size()) return Difference::shape;
    for (std::size_t index = 0; index < a->children.size(); ++index)
      most = std::max(most, difference_between(&a->children[index], &b->children[index]));
    return most;
  }
  for (const Node& child : a->children) most = std::max(most, difference_between(&child, b->find(child.key)));
  for (const Node& child : b->children) {
    if (a->find(child.key) == nullptr) most = std::max(most, difference_between(nullptr, &child));
  }
  return most;
}

}  // namespace

Result<RuleSet> RuleSet::load(const DataFolders& data, std::string_view name,
                              std::span<const std::string> settings) {
  RuleSet rules{data};
  rules.name_ = name;
  auto tables = data.load_all("tables");
  if (!tables) return tables.error();
  // Code reads tables by name, so one that only a mod has can only be a misspelling.
  const std::vector<std::string> known = DataFolders{{data.folders().front()}}.list("tables");
  for (const Node& table : tables->children) {
    if (std::ranges::find(known, table.key) != known.end()) continue;
    return Error{fmt::format("{}: {}", table.origin(), unknown_word("table", table.key, known))};
  }
  rules.tables_ = *std::move(tables);
  if (const Status status = rules.apply_rules(name, {}, 0); !status) return status.error();
  if (rules.title_.empty()) rules.title_ = name;
  for (const std::string& setting : settings) {
    if (const Status status = rules.apply_setting(setting); !status) return status.error();
  }
  return rules;
}

const Node& RuleSet::node(std::string_view table_name) const {
  static const Node empty;
  const Node* found = tables_.find(table_name);
  return found != nullptr ? *found : empty;
}

void RuleSet::set_text(std::string_view table_name, std::string_view key, std::string text,
                       const std::string& source) {
  Node value;
  value.kind = Node::Kind::text;
  value.text = std::move(text);
  value.source = std::make_shared<const std::string>(source);
  tables_.child(table_name).child(key).overlay(value);
}

bool RuleSet::is_standard(std::string_view table_name, std::string_view key) const {
  const Node* const value = node(table_name).find(key);
  const auto file = data_.folders().front() / "tables" / fmt::format("{}.toml", table_name);
  return value == nullptr || (value->source && *value->source == file.string());
}

std::vector<RuleSet::Change> RuleSet::changes_from(const RuleSet& before) const {
  std::vector<Change> changes;
  for (const Node& table : tables_.children) {
    const Difference difference = difference_between(&table, &before.node(table.key));
    if (difference != Difference::none) changes.push_back({table.key, difference == Difference::numbers});
  }
  return changes;
}

Status RuleSet::apply_rules(std::string_view name, const std::string& named_at, int depth) {
  if (const auto known = data_.list("rules"); std::ranges::find(known, name) == known.end()) {
    return Error{named_at + unknown_word("mode", name, known)};
  }
  if (depth > longest_base_chain)
    return Error{named_at + "these rule sets are based on each other in a circle"};
  const auto file = data_.load("rules", name);
  if (!file) return file.error();

  Node plain_keys = *file;
  std::erase_if(plain_keys.children, [](const Node& child) { return child.kind == Node::Kind::table; });
  const auto header = read_table<RulesHeader>(plain_keys);
  if (!header) return header.error();
  if (!header->base.empty()) {
    const std::string here = file->nearest("base").origin() + ": base: ";
    if (Status status = apply_rules(header->base, here, depth + 1); !status) return status;
  }
  if (!header->game.empty()) game_ = header->game;
  if (game_.empty()) return Error{file->origin() + ": expected the key 'game' or 'base'"};
  title_ = header->title;

  for (const Node& section : file->children) {
    if (section.kind != Node::Kind::table) continue;
    if (Status status = apply_section(section); !status) return status;
  }
  return Done{};
}

Status RuleSet::apply_section(const Node& section) {
  if (tables_.find(section.key) == nullptr) {
    return Error{
        fmt::format("{}: {}", section.origin(), unknown_word("table", section.key, data_.list("tables")))};
  }
  tables_.child(section.key).overlay(section);
  return Done{};
}

Status RuleSet::apply_setting(const std::string& setting) {
  constexpr std::size_t most_steps = 16;
  const std::string source = "--set " + setting;
  const std::size_t equals = setting.find('=');
  const auto steps = path_steps(std::string_view{setting}.substr(0, equals));
  if (equals == std::string::npos || steps.size() < 2 || steps.size() > most_steps) {
    return Error{source + ": expected table.key=value"};
  }
  if (tables_.find(steps[0]) == nullptr) {
    return Error{fmt::format("{}: {}", source, unknown_word("table", steps[0], data_.list("tables")))};
  }
  const Node value = setting_value(std::string_view{setting}.substr(equals + 1), source);
  Node* node = &tables_;
  for (const std::string_view step : steps) {
    const bool added = node->find(step) == nullptr && node->kind == Node::Kind::table;
    const auto next = step_into(*node, step);
    if (!next) return Error{fmt::format("{}: {}", source, next.error().message)};
    node = *next;
    if (added) set_source(*node, value.source);
  }
  node->overlay(value);
  return Done{};
}

}  // namespace shackle
