#pragma once

#include <concepts>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "shackle/core/fields.hpp"
#include "shackle/core/result.hpp"

namespace shackle {
class DataFolders;
}

namespace shackle::ui {

/// What stands for one `{name}`. It is only ever text: braces in it mean nothing.
struct Fill {
  Fill(std::string_view placeholder, std::string_view text) : name(placeholder), value(text) {}
  Fill(std::string_view placeholder, std::integral auto number)
      : name(placeholder), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};
using Fills = std::initializer_list<Fill>;

/// All that the interface says, from `data/words`. A key is a file's name, then the path to a row in it:
///
///     # words/hud.toml
///     downed = "{name} is down"                    words("hud.downed", {{"name", name}})
///     kills = ["{count} kill", "{count} kills"]    words("hud.kills", {{"count", 3}})
///
/// Of two forms, the first is for a `count` of 1. Copies are cheap, and share one table that never changes.
class Words {
 public:
  /// What a key that no file has reads as.
  static constexpr std::string_view missing = "???";

  /// Knows no key.
  Words();
  /// Fails only for a file that is not TOML. A mod's row that is wrong leaves the game's own in place, and is
  /// told of in `complaints`.
  static Result<Words> load(const DataFolders& data);
  /// The game's own words with no mod, or none if its data is not beside the program.
  static Words shipped();

  /// The text lives as long as any copy of these words.
  const std::string& operator()(std::string_view key) const;
  std::string operator()(std::string_view key, Fills fills) const;
  /// The row `group.name`.
  const std::string& among(std::string_view group, std::string_view name) const;
  template <NamedEnum E>
  const std::string& among(std::string_view group, E value) const {
    return among(group, names_of(value)[static_cast<std::size_t>(value)]);
  }

  bool has(std::string_view key) const;
  /// In order.
  std::vector<std::string_view> keys() const;
  /// The names that a row of the game's own may be filled with, in order.
  std::vector<std::string> placeholders(std::string_view key) const;
  /// One line for each row that was passed over, with its file and line.
  const std::vector<std::string>& complaints() const;

 private:
  struct Table;
  explicit Words(std::shared_ptr<const Table> table) : table_(std::move(table)) {}

  std::shared_ptr<const Table> table_;
};

}  // namespace shackle::ui
