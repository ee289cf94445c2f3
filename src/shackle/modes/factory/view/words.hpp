#pragma once

#include <initializer_list>

#include "shackle/core/catalogue.hpp"
#include "shackle/core/fields.hpp"
#include "shackle/core/result.hpp"

namespace shackle::factory::screens {

/// Every row of `script.words` that a screen asks for.
inline constexpr auto word_keys = names(
    "dialogue_next", "dialogue_skip", "select_title", "select_hint", "select_take", "select_taken",
    "select_locked", "select_unlock", "select_choosing", "select_ready", "select_countdown", "select_waiting",
    "figure_damage", "figure_mending", "figure_range", "figure_health", "per_second", "metres", "day",
    "enemy_level", "scrap", "levers", "lever_price", "arena", "goal_explore", "goal_gather", "goal_pull",
    "goal_teleport", "goal_boss", "goal_revive", "frenzy", "frenzy_detail", "desperation", "overloading",
    "news_day", "news_day_detail", "news_lever", "news_lever_detail", "news_last_lever_detail", "news_unlock",
    "news_unlock_detail", "news_boss", "news_boss_detail", "use_door", "use_revive", "use_container",
    "use_lever", "use_lever_detail", "use_teleporter", "use_teleporter_detail", "use_repair", "use_upgrade",
    "use_admire", "use_dismantle", "reloading", "reviving", "being_revived", "downed", "downed_detail",
    "destroyed", "destroyed_detail", "ally_destroyed", "watching", "watch_next", "turret_count", "build_hint",
    "build", "build_cancel", "build_no_room", "build_too_many", "build_too_dear", "build_locked",
    "build_recalls", "map_title", "map_explored", "map_close", "map_door", "map_container", "map_lever",
    "map_bearing", "map_teleporter", "map_turret", "map_enemy", "result_won", "result_lost", "result_party",
    "normal", "hard", "result_time", "result_days", "result_rooms", "result_kills", "result_scrap",
    "result_turrets", "result_frenzies", "result_turret_share", "result_blaster_share", "result_best",
    "result_new_best", "best_won", "best_boss", "best_levers", "play_again", "look_around", "menu",
    "leave_room", "saves_notice", "saves_failed", "mind_none", "mind_title", "mind_sight", "mind_touch",
    "mind_hearing", "mind_active", "mind_blackboard", "mind_waypoint", "mind_unknown");

/// One of `word_keys`. Any other does not compile, so `Words::check` cannot miss one.
class WordKey {
 public:
  consteval WordKey(const char* key)
      : name_(word_keys.at(static_cast<std::size_t>(std::ranges::find(word_keys, key) - word_keys.begin()))) {
  }
  std::string_view name() const { return name_; }

 private:
  std::string_view name_;
};

/// What stands for one `{name}`.
struct Fill {
  Fill(std::string_view placeholder, std::string_view text) : name(placeholder), value(text) {}
  Fill(std::string_view placeholder, std::integral auto number)
      : name(placeholder), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};

/// Replaces each `{name}` that has a fill, once: braces in a value, and any others, stay as they are.
std::string filled(std::string_view text, std::initializer_list<Fill> fills);

/// The text of the screens. It may have come from any server, so all that leaves here is printable.
class Words {
 public:
  /// Borrows the table.
  explicit Words(const Catalogue<std::string>& table) : table_(&table) {}

  /// A row that is missing shows as its key.
  std::string operator()(WordKey key, std::initializer_list<Fill> fills = {}) const;
  /// Names every row that is missing.
  Status check() const;

 private:
  const Catalogue<std::string>* table_;
};

}  // namespace shackle::factory::screens
