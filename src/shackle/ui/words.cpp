#include "shackle/ui/words.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <unordered_map>

#include <fmt/format.h>

#include "shackle/core/complaints.hpp"
#include "shackle/tables/data_folders.hpp"

namespace shackle::ui {
namespace {

constexpr std::size_t longest_pattern_bytes = 1000;
constexpr std::string_view count_name = "count";

/// Text with `{name}` for a placeholder, and `{{` or `}}` for a brace.
class Pattern {
 public:
  static Result<Pattern> parse(std::string_view source) {
    if (source.size() > longest_pattern_bytes) {
      return Error{fmt::format("expected at most {} bytes", longest_pattern_bytes)};
    }
    Pattern pattern;
    while (!source.empty()) {
      const bool doubled = source.starts_with("{{") || source.starts_with("}}");
      if (doubled || (source.front() != '{' && source.front() != '}')) {
        pattern.text_ += source.front();
        source.remove_prefix(doubled ? 2 : 1);
        continue;
      }
      const std::size_t close = source.find_first_of("{}", 1);
      if (source.front() == '}' || close == std::string_view::npos || source[close] == '{') {
        return Error{"a brace has no partner: write {name} for a placeholder, and {{ or }} for a brace"};
      }
      pattern.gaps_.push_back({pattern.text_.size(), std::string{source.substr(1, close - 1)}});
      pattern.text_ += source.substr(0, close + 1);
      source.remove_prefix(close + 1);
    }
    return pattern;
  }

  const std::string& unfilled() const { return text_; }

  /// A placeholder that has no fill stays as it is.
  std::string filled(Fills fills) const {
    std::string result;
    std::size_t copied = 0;
    for (const Gap& gap : gaps_) {
      const Fill* fill = std::ranges::find(fills, gap.name, &Fill::name);
      if (fill == fills.end()) continue;
      result.append(text_, copied, gap.offset - copied).append(fill->value);
      copied = gap.offset + gap.name.size() + 2;
    }
    result.append(text_, copied);
    return result;
  }

  void list_placeholders(std::vector<std::string>& found) const {
    for (const Gap& gap : gaps_) found.push_back(gap.name);
  }

 private:
  struct Gap {
    std::size_t offset = 0;
    std::string name;
  };

  std::string text_;
  std::vector<Gap> gaps_;
};

struct WordRow {
  std::vector<Pattern> forms;             ///< One, or the singular and the plural.
  std::vector<std::string> placeholders;  ///< In order.
};

Result<WordRow> read_word_row(const Node& node) {
  const auto is_text = [](const Node& one) { return one.kind == Node::Kind::text; };
  const bool has_plural = node.kind == Node::Kind::list && node.children.size() == 2 &&
                          std::ranges::all_of(node.children, is_text);
  if (!is_text(node) && !has_plural) return Error{"expected text, or a list of a singular and a plural"};

  WordRow row;
  for (const Node* form :
       has_plural ? std::vector{&node.children.front(), &node.children.back()} : std::vector{&node}) {
    Result<Pattern> pattern = Pattern::parse(form->text);
    if (!pattern) return pattern.error();
    pattern->list_placeholders(row.placeholders);
    row.forms.push_back(*std::move(pattern));
  }
  if (has_plural) row.placeholders.emplace_back(count_name);
  std::ranges::sort(row.placeholders);
  row.placeholders.erase(std::unique(row.placeholders.begin(), row.placeholders.end()),
                         row.placeholders.end());
  return row;
}

/// Lets a `string_view` be looked up without a copy.
struct KeyHash : std::hash<std::string_view> {
  using is_transparent = void;
};

}  // namespace

struct Words::Table {
  std::unordered_map<std::string, WordRow, KeyHash, std::equal_to<>> rows;
  std::vector<std::string> complaints;
  std::string missing_text{missing};

  const WordRow* find(std::string_view key) const {
    const auto found = rows.find(key);
    return found == rows.end() ? nullptr : &found->second;
  }

  std::vector<std::string_view> keys() const {
    std::vector<std::string_view> all;
    all.reserve(rows.size());
    for (const auto& [key, row] : rows) all.emplace_back(key);
    std::ranges::sort(all);
    return all;
  }

  void read(const Node& table, const std::string& prefix, bool is_mod) {
    for (const Node& node : table.children) {
      const std::string key = prefix + node.key;
      if (node.kind == Node::Kind::table) {
        read(node, key + '.', is_mod);
      } else if (const Status taken = take(key, node, is_mod); !taken) {
        complaints.push_back(fmt::format("{}: {}: {}", node.origin(), key, taken.error().message));
      }
    }
  }

  /// The code asks only for the game's own keys, and fills only their placeholders. A mod is held to those.
  Status take(const std::string& key, const Node& node, bool is_mod) {
    Result<WordRow> row = read_word_row(node);
    if (!row) return row.error();
    if (is_mod) {
      const WordRow* own = find(key);
      if (own == nullptr) return Error{unknown_word("key", key, keys_beside(key))};
      for (const std::string& name : row->placeholders) {
        if (std::ranges::binary_search(own->placeholders, name)) continue;
        return Error{own->placeholders.empty() ? fmt::format("has no {{{}}}, nor any other placeholder", name)
                                               : fmt::format("has no {{{}}}, only {{{}}}", name,
                                                             fmt::join(own->placeholders, "}, {"))};
      }
      row->placeholders = own->placeholders;
    }
    rows[key] = *std::move(row);
    return Done{};
  }

  /// Those of the same file, or all if the game has no such file.
  std::vector<std::string> keys_beside(std::string_view key) const {
    const std::vector<std::string_view> all = keys();
    std::vector<std::string> beside;
    for (const std::string_view other : all) {
      if (other.starts_with(key.substr(0, key.find('.') + 1))) beside.emplace_back(other);
    }
    return beside.empty() ? std::vector<std::string>(all.begin(), all.end()) : beside;
  }
};

Words::Words() : table_(std::make_shared<Table>()) {}

Result<Words> Words::load(const DataFolders& data) {
  auto table = std::make_shared<Table>();
  for (const std::filesystem::path& folder : data.folders()) {
    const Result<Node> layer = DataFolders{{folder}}.load_all("words");
    if (!layer) return layer.error();
    table->read(*layer, "", &folder != &data.folders().front());
  }
  return Words{std::move(table)};
}

Words Words::shipped() {
  const Result<DataFolders> data = DataFolders::locate();
  if (!data) return {};
  Result<Words> words = load(*data);
  return words ? *std::move(words) : Words{};
}

const std::string& Words::operator()(std::string_view key) const {
  const WordRow* row = table_->find(key);
  return row != nullptr ? row->forms.back().unfilled() : table_->missing_text;
}

std::string Words::operator()(std::string_view key, Fills fills) const {
  const WordRow* row = table_->find(key);
  if (row == nullptr) return table_->missing_text;
  const Fill* count = std::ranges::find(fills, count_name, &Fill::name);
  const bool singular = count != fills.end() && count->value == "1";
  return (singular ? row->forms.front() : row->forms.back()).filled(fills);
}

const std::string& Words::among(std::string_view group, std::string_view name) const {
  fmt::memory_buffer key;
  fmt::format_to(fmt::appender{key}, "{}.{}", group, name);
  return (*this)({key.data(), key.size()});
}

bool Words::has(std::string_view key) const { return table_->find(key) != nullptr; }

std::vector<std::string_view> Words::keys() const { return table_->keys(); }

std::vector<std::string> Words::placeholders(std::string_view key) const {
  const WordRow* row = table_->find(key);
  return row != nullptr ? row->placeholders : std::vector<std::string>{};
}

const std::vector<std::string>& Words::complaints() const { return table_->complaints; }

}  // namespace shackle::ui
