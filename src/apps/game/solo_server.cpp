#include "apps/game/solo_server.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "apps/game/nav_outliner.hpp"
#include "shackle/net/memory_network.hpp"
#include "shackle/server/server.hpp"

namespace shackle {
namespace {

using shell::DataEdit;

constexpr float a_day_seconds = 86400;
constexpr double looks_apart_seconds = 0.25;
/// Systems read these afresh on each tick, and nothing else is built from their numbers but the bots' links,
/// which bots rehearse before they take them.
constexpr auto retunable_tables =
    names("combat", "handling", "items", "movement", "physiques", "upgrades", "use");

class SoloServer final : public shell::LocalServer {
 public:
  SoloServer(const Edition& edition, DataSource source, std::uint64_t seed,
             const shell::ReplayFolder& replays)
      : edition_(edition),
        source_(std::move(source)),
        seen_(edition.stamp),
        tried_(edition.stamp),
        game_(std::make_shared<Game>(*edition.game)),
        server_(game_,
                {.seed = seed,
                 .lobby_seconds = 0,
                 .result_seconds = a_day_seconds,
                 .replay_folder = replays,
                 .recording_log = print_line},
                network_.listen()) {}

  std::unique_ptr<Link> connect(const LinkConditions& conditions) {
    network_.set_conditions(conditions);
    return network_.connect();
  }
  void advance(double seconds) override {
    network_.advance(seconds);
    server_.advance(seconds);
  }
  void skip_to(Tick tick) override { server_.skip_to(tick); }

  hud::NavOutline outline_navigation(const Box& area) override {
    if (!outliner_) outliner_.emplace(game_->level->nav);
    return outliner_->within(area);
  }

  std::optional<DataEdit> poll_edits(double seconds) override {
    if (reloading_) {
      const std::optional<Result<Edition>> fresh = reloading_->poll();
      if (!fresh) return std::nullopt;
      reloading_.reset();
      return *fresh ? take(**fresh) : DataEdit{DataEdit::Kind::mistake, fresh->error().message};
    }
    since_look_seconds_ += seconds;
    if (since_look_seconds_ < looks_apart_seconds) return std::nullopt;
    since_look_seconds_ = 0;
    // Only once it has stopped changing: an editor may empty a file before it writes it.
    const DataStamp stamp = DataStamp::of(source_.flags);
    if (std::exchange(seen_, stamp) == stamp && std::exchange(tried_, stamp) != stamp)
      reloading_ = source_.reload();
    return std::nullopt;
  }

 private:
  DataEdit take(const Edition& fresh) {
    std::vector<std::string> changed;
    bool retunable = fresh.stamp.level == edition_.stamp.level && fresh.game->name == game_->name;
    if (!retunable) changed.emplace_back("level");
    for (const RuleSet::Change& change : fresh.rules->changes_from(*edition_.rules)) {
      changed.push_back(change.table);
      retunable = retunable && change.only_numbers &&
                  std::ranges::find(retunable_tables, change.table) != retunable_tables.end();
    }
    std::string text = fmt::to_string(fmt::join(changed, ", "));
    if (!retunable) return {DataEdit::Kind::restart, std::move(text)};
    edition_ = fresh;
    // A map sets its seats by its ground, which a new bake may have measured otherwise.
    const MatchSettings match = game_->tables.match;
    game_->tables = fresh.game->tables;
    game_->tables.match = match;
    return {DataEdit::Kind::retuned, std::move(text), &game_->tables};
  }

  Edition edition_;
  DataSource source_;
  DataStamp seen_;
  DataStamp tried_;
  double since_look_seconds_ = 0;
  std::unique_ptr<shell::Job<Edition>> reloading_;

  std::shared_ptr<Game> game_;           ///< A copy of its own, which it changes between ticks.
  std::optional<NavOutliner> outliner_;  ///< Made when the overlay is first shown.
  MemoryNetwork network_;
  Server server_;
};

}  // namespace

shell::Connection start_solo_server(const Edition& edition, DataSource source, std::uint64_t seed,
                                    const shell::ReplayFolder& replays, const LinkConditions& conditions) {
  auto server = std::make_unique<SoloServer>(edition, std::move(source), seed, replays);
  std::unique_ptr<Link> link = server->connect(conditions);
  return {std::move(server), std::move(link)};
}

}  // namespace shackle
