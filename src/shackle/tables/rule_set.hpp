#pragma once

#include <span>
#include <string>

#include "shackle/tables/data_folders.hpp"
#include "shackle/tables/read.hpp"

namespace shackle {

/// Every table that a match is played by. Each is `tables/NAME.toml`, under the `[NAME]` section of the rule
/// set `rules/MODE.toml` and of the ones it is based on, under any `--set NAME.key=value`.
class RuleSet {
 public:
  /// `settings` are "table.key=value".
  static Result<RuleSet> load(const DataFolders& data, std::string_view name,
                              std::span<const std::string> settings = {});

  const std::string& name() const { return name_; }
  /// Which game's code plays it, such as "royale".
  const std::string& game() const { return game_; }
  const std::string& title() const { return title_; }
  const DataFolders& data() const { return data_; }

  /// Reads one table.
  template <class T>
  Result<T> table(const std::string& table_name) const {
    return read_table<T>(node(table_name), table_name);
  }

  /// Reads a struct whose fields are named after tables, so that its `prepare` can check one against another.
  template <kinds::Struct T>
  Result<T> tables() const {
    Node chosen;
    each_field<T>(
        [&](std::string_view field, auto, const Limits&) { chosen.child(field).overlay(node(field)); });
    return read_table<T>(chosen);
  }

  /// Gives each complaint, whose key starts with a table's name, its file and line.
  Status locate(const Complaints& complaints) const { return locate_complaints(tables_, {}, complaints); }

  /// An empty table if there is none of that name.
  const Node& node(std::string_view table_name) const;
  /// Like a setting, for text that may hold anything, as a path may.
  void set_text(std::string_view table_name, std::string_view key, std::string text,
                const std::string& source);
  /// Whether a value is as the game's own `tables/` have it, and not a choice of a mod, a rule set or a flag.
  bool is_standard(std::string_view table_name, std::string_view key) const;

  /// A table whose values are not those of another rule set's.
  struct Change {
    std::string table;
    bool only_numbers = true;  ///< No row, name or switch has changed, nor the length of any list.
  };
  std::vector<Change> changes_from(const RuleSet& before) const;

 private:
  explicit RuleSet(DataFolders data) : data_(std::move(data)) {}

  Status apply_rules(std::string_view name, const std::string& named_at, int depth);
  Status apply_section(const Node& section);
  Status apply_setting(const std::string& setting);

  DataFolders data_;
  std::string name_;
  std::string game_;
  std::string title_;
  Node tables_;
};

}  // namespace shackle
