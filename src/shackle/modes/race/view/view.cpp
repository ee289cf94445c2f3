#include "shackle/modes/race/view/view.hpp"

#include <utility>

#include <fmt/format.h>

#include "shackle/core/wire.hpp"
#include "shackle/input/actions.hpp"
#include "shackle/modes/race/view/controls.hpp"
#include "shackle/modes/race/view/dashboard.hpp"
#include "shackle/modes/race/view/guidance.hpp"
#include "shackle/modes/race/view/race_overlay.hpp"
#include "shackle/modes/race/view/results.hpp"
#include "shackle/modes/race/view/selection.hpp"
#include "shackle/modes/race/view/world/display.hpp"

namespace shackle::race {
namespace {

constexpr std::string_view icon_file = "race_icons";
constexpr float curtain_seconds = 0.35F;

class RaceView final : public hud::SplitView {
 public:
  RaceView(Display display, hud::Icons icons) : display_(std::move(display)), icons_(std::move(icons)) {
    for (std::size_t player = 0; player < input::most_party_seats; ++player) pickers_.emplace_back(player);
  }

  void keep_picks_in(hud::Picks& picks) override {
    picks_ = &picks;
    for (std::size_t player = 0; player < pickers_.size(); ++player)
      pickers_[player] = Picker{picks[player].value_or(player)};
  }

  Command read_command(std::size_t player, const hud::LocalSeat& seat, float seconds) override {
    Command command;
    if (!seat.view.self) {
      watches_next_ |=
          player == 0 && splits() && input::pressed(seat.bindings, seat.devices, input::Action::card_2);
    } else if (phase_ == Phase::choosing) {
      command.request = pickers_[player].read(seat, seconds, new_sounds_);
    } else if (splits()) {
      command = controls_[player].read(seat);
    }
    return command;
  }

  bool takes_escape(std::size_t player) const override {
    return phase_ == Phase::choosing && pickers_[player].has_chosen();
  }

  void observe(Views views, float seconds) override {
    const Rules& rules = rules_of(*views.front());
    const Phase before = std::exchange(phase_, rules.state.phase);
    if (before != phase_ && phase_ != Phase::racing) since_cut_seconds_ = 0;
    since_cut_seconds_ += seconds;
    sounds_ = std::exchange(new_sounds_, {});
    display_.observe(*views.front(), seconds);
    strip_.observe(rules, seconds);
    for (std::size_t player = 0; player < views.size(); ++player) {
      pickers_[player].observe(*views[player], seconds);
      if (picks_ != nullptr && views[player]->self && pickers_[player].has_chosen())
        (*picks_)[player] = pickers_[player].pointed_at().index();
      dashboards_[player].observe(*views[player], seconds);
    }
  }

  bool splits() const override { return phase_ == Phase::countdown || phase_ == Phase::racing; }

  void show(Views views, std::size_t pane, render::Scene& scene) const override {
    const WorldView& view = *views.front();
    const auto racer = splits() && pane < views.size() ? watched_racer(*views[pane]) : std::nullopt;
    if (racer) {
      display_.show_chase(view, *racer, scene);
    } else if (phase_ == Phase::choosing) {
      std::vector<PersonaId> pointed_at;
      for (std::size_t player = 0; player < views.size(); ++player) {
        if (views[player]->self) pointed_at.push_back(pickers_[player].pointed_at());
      }
      display_.show_line_up(view, pointed_at, scene);
    } else if (phase_ == Phase::over) {
      display_.show_podium(view, scene);
    } else {
      display_.show_overview(view, scene);
    }
  }

  audio::Cues cues(Views views) const override {
    std::vector<std::size_t> seats;
    for (const WorldView* view : views) {
      if (const std::optional<std::size_t> racer = watched_racer(*view)) seats.push_back(*racer);
    }
    audio::Cues heard = display_.cues(seats);
    for (const std::string& sound : sounds_) heard.sounds.push_back({sound});
    return heard;
  }

  hud::Choice draw(ui::Context& context, const hud::SplitFrame& frame) override {
    const Board board{context.canvas(), icons_, frame.seats.front().view, context.clock_seconds()};
    hud::Choice choice = std::exchange(watches_next_, false) ? hud::Choice::watch_next : hud::Choice::none;
    if (splits()) draw_race(board, frame);
    if (phase_ == Phase::choosing) draw_selection(context, board, frame, pickers_);
    if (phase_ == Phase::standings) draw_standings(board);
    if (phase_ == Phase::over) choice = draw_podium(context, board, frame);
    if (since_cut_seconds_ < curtain_seconds)
      board.canvas.box(board.canvas.bounds(), theme::ink.faded(1 - since_cut_seconds_ / curtain_seconds));
    return choice;
  }

  hud::Hints hints(const hud::LocalSeat& seat) const override { return hints_of(seat); }
  hud::Standings standings(const WorldView& view, const ui::Words& words) const override {
    return standings_of(view, words);
  }

  bool wants_pointer() const override { return phase_ == Phase::choosing || phase_ == Phase::over; }
  hud::Showing showing() const override {
    using hud::Showing;
    constexpr EnumArray<Phase, Showing> by_phase{
        {Showing::choosing, Showing::countdown, Showing::match, Showing::standings, Showing::result}};
    return by_phase[phase_];
  }

 private:
  void draw_race(const Board& board, const hud::SplitFrame& frame) const {
    Canvas& canvas = board.canvas;
    const bool split = frame.panes.size() > 1;
    for (std::size_t player = 0; player < frame.panes.size(); ++player) {
      const hud::Pane& pane = frame.panes[player];
      const bool spare = player >= frame.seats.size();
      const Canvas::Layer inside = canvas.clipped(pane.area);
      const auto own = spare ? std::nullopt : watched_racer(frame.seats[player].view);
      draw_name_tags(board, pane, name_tags(board, frame, own));
      if (spare || !split) draw_running_order(board, pane.area.inset(theme::screen_margin));
      if (spare) continue;
      dashboards_[player].draw(board, frame.seats[player], pane.area,
                               split ? std::optional{player} : std::nullopt);
      draw_countdown(board, pane.area.at({0.5F, 0.27F}), split ? 0.7F : 1.1F);
    }
    const Rect screen = canvas.bounds();
    if (split) canvas.box(screen.place({screen.width, 6}), theme::ink);
    if (frame.panes.size() > 2) canvas.box(screen.place({6, screen.height}), theme::ink);
    strip_.draw(board, split ? screen.centre() : screen.at(anchor::top) + Vec2{0, 7 * grid});
  }

  /// Those at this screen go by the numbers in their panes.
  std::vector<NameTag> name_tags(const Board& board, const hud::SplitFrame& frame,
                                 std::optional<std::size_t> own) const {
    std::vector<NameTag> tags;
    for (std::size_t seat = 0; seat < board.state.racers.size(); ++seat) {
      const std::optional<Display::Spot> spot = display_.ball_spot(seat);
      if (!spot || seat == own || board.state.racers[seat].away > 0) continue;
      tags.push_back({seat, board.name_of(seat), spot->centre + up * (spot->radius + 0.3F)});
      for (std::size_t player = 0; player < frame.seats.size() && frame.seats.size() > 1; ++player) {
        if (frame.seats[player].view.self == ActorId{seat})
          tags.back().name = board.words("race.player", {{"number", player + 1}});
      }
    }
    return tags;
  }

  Display display_;
  hud::Icons icons_;
  Phase phase_ = Phase::choosing;
  float since_cut_seconds_ = 0;
  ProgressStrip strip_;
  // By player.
  std::vector<Picker> pickers_;
  hud::Picks* picks_ = nullptr;
  std::array<Controls, input::most_party_seats> controls_;
  std::array<Dashboard, input::most_party_seats> dashboards_;
  std::vector<std::string> new_sounds_;  ///< For the next frame that is observed.
  std::vector<std::string> sounds_;
  bool watches_next_ = false;
};

template <class Row>
Status check_icons(const hud::Icons& icons, std::string_view table, const Catalogue<Row>& rows) {
  for (const Id<Row> id : rows.ids()) {
    if (!icons.has(rows[id].icon)) {
      return Error{fmt::format("interface/{}.toml: no icon '{}', which {}.{}.icon names", icon_file,
                               rows[id].icon, table, rows.name(id))};
    }
  }
  return Done{};
}

}  // namespace

Result<std::unique_ptr<hud::SplitView>> make_view(const DataFolders& data, const render::Models& models) {
  Result<Display> display = Display::load(data, models);
  if (!display) return display.error();
  Result<hud::Icons> icons = hud::Icons::load(data, icon_file);
  if (!icons) return icons.error();
  return std::unique_ptr<hud::SplitView>{std::make_unique<RaceView>(*std::move(display), *std::move(icons))};
}

Status check_view(const DataFolders& data, const render::Models& models, const Level& level) {
  const Result<Plan> plan = from_bytes<Plan>(level.annex, "the plan of the race");
  if (!plan) return plan.error();
  const Result<hud::Icons> icons = hud::Icons::load(data, icon_file);
  if (!icons) return icons.error();
  if (Status found = check_icons(*icons, "cards", plan->manual.cards); !found) return found;
  if (Status found = check_icons(*icons, "characters", plan->manual.characters); !found) return found;
  const Result<Display> display = Display::load(data, models);
  if (!display) return display.error();
  return display->check(*plan);
}

}  // namespace shackle::race
