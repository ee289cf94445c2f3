// What the shell draws on each screen, and where the player's choice there leads.

#include "shackle/hud/shot_overlay.hpp"
#include "shackle/shell/game_pages.hpp"
#include "shackle/shell/shell.hpp"

namespace shackle::shell {
namespace {

/// The least canvas on which a page fits, which limits how far the interface scale enlarges it.
Vec2 room_needed_by(Screen page, bool online) {
  switch (page) {
    case Screen::menu:
      return {1440, 920};
    case Screen::game:
    case Screen::guide:
    case Screen::settings:
    case Screen::rooms:
      return {1360, 960};
    case Screen::join:
    case Screen::host:
    case Screen::create:
    case Screen::replays:
    case Screen::people:
    case Screen::loading:
      return {1440, 820};
    case Screen::welcome:
    case Screen::rejoin:
    case Screen::key_warning:
    case Screen::reconnecting:
    case Screen::password:
      return {1120, 720};
    case Screen::pause:
      return {960, online ? 1080 : 840};
    default:
      return ui::Canvas::least_size;
  }
}

}  // namespace

Choice Shell::draw_interface(float seconds) {
  curtain_.update(scenery_->has_level(), seconds);
  if (!match_ && !replay_) canvas_.box(canvas_.bounds(), ui::theme::ink.faded(1 - curtain_.amount()));

  Choice choice = Choice::none;
  if (match_) {
    if (overlay_shown_) draw_overlay();
    choice = draw_match();
    draw_net_overlay(seconds);
  }
  if (replay_) choice = replay_->draw(context_);
  pager_.draw(context_, seconds, [&](Screen page, float openness) {
    if (const Choice chosen = draw_screen(page, openness); chosen != Choice::none) choice = chosen;
  });
  if (preparing_ && (screen() == Screen::welcome || screen() == Screen::menu))
    draw_waiting_note(context_, preparing_->waiting());
  if (match_) edit_notice_.draw(canvas_, seconds);
  return choice;
}

Choice Shell::draw_match() {
  Client& client = session_->client();
  const WorldView& view = *session_->view(match_->lead());
  const input::Labels labels{settings_.bindings, devices_};
  const bool in_company = !session_->may_pause();
  context_.set_enabled(screen() == Screen::match);
  const hud::Response response =
      match_->draw_hud(context_, session_->views(), couch_, client.conversation().pings(), in_company);
  context_.set_enabled(true);
  if (visit_ && match_->panel() == hud::Panel::none)
    draw_room_notices(canvas_, client, screen() != Screen::chat, match_->wants_pointer(view));
  if (screen() == Screen::match && session_->interrupted()) draw_interruption(canvas_, labels);
  if (wanted_pointer() == Pointer::captured && platform_.awaits_click() && !devices_.using_pad())
    draw_click_prompt(context_);

  for (const std::string_view hint : response.retired_hints) settings_.hints.add(hint);
  if (response.ping) client.ping(hud::surface_at(view, *response.ping));
  if (response.choice == hud::Choice::watch_next) client.watch_next(match_->lead());
  if (response.choice == hud::Choice::play_again) return Choice::play_again;
  return response.choice == hud::Choice::leave ? Choice::leave_room : Choice::none;
}

Choice Shell::draw_pause(float openness) {
  // The page fades out after its session has gone.
  const bool frozen = session_ ? session_->may_pause() : !visit_;
  const Choice choice = pause_page(context_, {frozen, visit_.has_value(), habitat()}, openness);
  if (const std::string absence = match_ ? match_->absence(canvas_.words(), session_->views()) : "";
      !absence.empty())
    draw_absence(canvas_, absence);
  if (visit_ && session_) {
    const ui::Rect plate =
        canvas_.bounds().inset(6 * ui::theme::grid).place({560, invitation_height}, ui::anchor::bottom);
    ui::panel(canvas_, plate);
    draw_invitation(canvas_, plate, session_->client().room().info, rooms_.invitation(*visit_));
  }
  return choice;
}

void Shell::draw_overlay() {
  const WorldView& view = *session_->view();
  if (match_->draw_overlay(canvas_, scenes_.all().front().lines, view)) return;
  std::optional<hud::NavOutline> nav;
  if (session_->local()) nav = session_->server()->outline_navigation(hud::overlay_area(view));
  hud::draw_parkour_overlay(canvas_, scenes_.all().front().lines, view, nav);
}

void Shell::draw_net_overlay(float seconds) {
  const ClientStats stats = session_->client().stats();
  net_overlay_.record(seconds, {stats.ping_seconds, stats.snapshots, stats.snapshots_lost, stats.corrections,
                                stats.traffic.bytes_received, stats.traffic.bytes_sent});
  if (!net_overlay_shown_) return;
  net_overlay_.draw(canvas_);
  hud::draw_shot_overlay(canvas_, scenes_.all().front().lines, *session_->view());
}

Choice Shell::draw_game(float openness) {
  Physique chosen = body();
  const Choice choice = game_page(context_, {launch_.games[opened_game_], settings_, sharing_},
                                  launch_.bodies, chosen, openness);
  if (chosen != body()) choose_body(chosen);
  return choice;
}

Choice Shell::draw_screen(Screen page, float openness) {
  ui::Rect whole = canvas_.bounds();
  const ui::Canvas::Layer fit = canvas_.fitted(whole, room_needed_by(page, visit_.has_value()));
  switch (page) {
    case Screen::welcome:
      return welcome_page(context_, launch_.masthead, launch_.room, settings_.name, openness);
    case Screen::menu:
      return front_page(context_, launch_.masthead, launch_.games, settings_, sharing_, opened_game_,
                        openness);
    case Screen::game:
      return draw_game(openness);
    case Screen::guide:
      return guide_page(context_, launch_.games, settings_.bindings, devices_, guided_game_, openness);
    case Screen::settings:
      return settings_page_.draw(context_, devices_, settings_, openness) ? Choice::back : Choice::none;
    case Screen::loading:
      return loading_page(context_, waiting_, game_in_play(), settings_.bindings, devices_);
    case Screen::pause:
      return draw_pause(openness);
    case Screen::error:
      return trouble_page(context_, trouble_, openness);
    case Screen::replays:
      return replay_page_.draw(context_, settings_.record, openness);
    case Screen::match:
    case Screen::replay:
      return Choice::none;
    default:
      return draw_online_screen(page, openness);
  }
}

void Shell::follow(Choice choice) {
  switch (choice) {
    case Choice::play:
      // Nobody has gathered on the game's page.
      party_ = input::Party{};
      play_game();
      break;
    case Choice::open_game:
      open_game();
      break;
    case Choice::play_game:
      play_game();
      break;
    case Choice::play_again:
      play_again();
      break;
    case Choice::guide:
      if (!launch_.games.empty()) open_guide();
      break;
    case Choice::replays:
      list_replays();
      break;
    case Choice::watch:
      watch(replay_page_.chosen());
      break;
    case Choice::rebind:
    case Choice::settings:
      rebinding_ = choice == Choice::rebind;
      if (rebinding_) settings_page_.show(SettingsPage::Tab::controls);
      pager_.show(Screen::settings);
      break;
    case Choice::back:
      go_back();
      break;
    case Choice::leave:
      // Giving up on a room that is loading leads back to the others.
      if (screen() == Screen::loading) {
        leave_room();
      } else {
        leave();
      }
      break;
    case Choice::quit:
      quit();
      break;
    default:
      follow_online(choice);
      break;
  }
}

void Shell::open_guide() {
  const MenuGame* const playing = match_ ? game_in_play() : nullptr;
  guided_game_ = playing != nullptr ? static_cast<std::size_t>(playing - launch_.games.data()) : opened_game_;
  pager_.show(Screen::guide);
}

void Shell::go_back() {
  if (screen() == Screen::settings && rebinding_) {
    pager_.show(Screen::guide);
  } else if (match_) {
    const bool from_pause =
        screen() == Screen::settings || screen() == Screen::guide || screen() == Screen::people;
    pager_.show(from_pause ? Screen::pause : Screen::match);
  } else if (screen() == Screen::people) {
    pager_.show(Screen::lobby);
  } else {
    pager_.show(screen() == Screen::host ? Screen::join : Screen::menu);
  }
}

}  // namespace shackle::shell
