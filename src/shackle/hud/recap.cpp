#include "shackle/hud/recap.hpp"

#include <algorithm>
#include <cmath>

#include "shackle/hud/item_look.hpp"
#include "shackle/hud/team.hpp"
#include "shackle/replication/printable.hpp"

namespace shackle::hud {
namespace {

constexpr float recap_padding = 2 * grid;
constexpr float recap_head_height = 10 * grid;
constexpr float recap_titles_height = 4 * grid;
constexpr float recap_row_height = 3.75F * grid;

std::string attacker_of(const Canvas& canvas, const WorldView& view, ActorId by,
                        const std::string& creature) {
  if (!by) return creature.empty() ? canvas.say("hud.recap.creature") : creature;
  return by == view.self ? canvas.say("hud.recap.you") : view.players[by.index()].name;
}

std::string weapon_name(const Canvas& canvas, const WorldView& view, ItemId weapon) {
  return weapon ? view.tables().items[weapon].label : canvas.say("hud.recap.fists");
}

void draw_blow(Canvas& canvas, const Icons& icons, const WorldView& view, const Recap::Blow& blow, Rect row) {
  constexpr TextStyle style = theme::body.sized(19);
  const Items& items = view.tables().items;
  const bool to_head = blow.part == BodyPart::head;
  canvas.label(std::to_string(std::max(std::lround(blow.damage), 1L)), row.cut_left(6 * grid, 2 * grid),
               theme::figure.sized(21).in(to_head ? theme::gold : theme::text), anchor::right);
  canvas.label(blow.metres ? metres_text(canvas, *blow.metres) : "–", row.cut_right(8 * grid, grid),
               style.in(theme::muted), anchor::right);
  const Rect armour = row.cut_right(2 * grid, grid / 2);
  if (blow.armoured) icons.draw(canvas, to_head ? "helmet" : "vest", armour, theme::info);
  // Only a player's shots and blows land on one part.
  const Rect part = row.cut_right(8 * grid, grid);
  if (blow.by && !(blow.weapon && items[blow.weapon].throwable))
    canvas.label(canvas.words().among("hud.part", blow.part), part,
                 style.in(to_head ? theme::gold : theme::text));
  std::string_view icon = blow.by ? "melee" : "monster";
  if (blow.weapon) icon = icon_of(icons, blow.weapon, items);
  icons.draw(canvas, icon, row.cut_left(6 * grid, 1.5F * grid).inset(0, 6), theme::muted);
  canvas.label(attacker_of(canvas, view, blow.by, blow.creature), row, style);
}

}  // namespace

void Recap::observe(const WorldView& view, const Naming& naming) {
  if (!view.self || view.vantage == Vantage::behind) return;
  const bool dead = view.players[view.self.index()].life == Life::dead;
  if (seen_dead_ && !dead) *this = {};
  seen_dead_ = dead;
  for (const Event& event : view.events) {
    if (const auto* hit = event.as<HitEvent>(); hit != nullptr && hit->target == view.self)
      note(view, event.tick, *hit, naming);
    if (const auto* revived = event.as<RevivedEvent>(); revived != nullptr && revived->actor == view.self)
      *this = {};
    if (const auto* downed = event.as<DownedEvent>(); downed != nullptr && downed->actor == view.self) {
      forget_before(event.tick);
      downed_ = true;
    }
    if (const auto* death = event.as<DeathEvent>(); death != nullptr && death->actor == view.self) {
      if (!downed_) forget_before(event.tick);
      death_ = *death;
    }
  }
}

void Recap::forget_before(Tick tick) {
  std::erase_if(blows_, [&](const Blow& blow) { return to_seconds(tick - blow.tick) > memory_seconds; });
}

void Recap::note(const WorldView& view, Tick tick, const HitEvent& hit, const Naming& naming) {
  std::string creature = !hit.actor && naming ? naming(hit) : std::string{};
  auto blow = std::ranges::find_if(blows_, [&](const Blow& other) {
    return other.tick == tick && other.by == hit.actor && other.weapon == hit.weapon &&
           other.creature == creature;
  });
  if (blow == blows_.end()) {
    if (blows_.size() == most_blows) blows_.erase(blows_.begin());
    blow = blows_.insert(blows_.end(), {tick, hit.actor, std::move(creature), hit.weapon});
    // Where a hidden player's hit came from is made up, all but its direction.
    const Figure* attacker = view.figure(hit.actor);
    if (hit.actor != view.self && (!hit.actor || attacker != nullptr)) {
      const Vec3 from = attacker != nullptr ? attacker->pose.position : hit.from;
      // By the frame of a fatal hit, the camera may follow somebody else.
      const Figure* own = view.figure(view.self);
      blow->metres =
          std::max(glm::distance(from, own != nullptr ? own->pose.position : watched_position(view)), 1.0F);
    }
  }
  blow->damage += hit.damage;
  if (hit.damage < blow->worst_pellet) return;
  blow->worst_pellet = hit.damage;
  blow->part = hit.part;
  blow->armoured = hit.armoured;
}

const Recap::Blow* Recap::fatal_blow() const {
  const auto last = std::find_if(blows_.rbegin(), blows_.rend(), [&](const Blow& blow) {
    return blow.by == death_->by && (death_->cause != Cause::weapon || blow.weapon == death_->weapon);
  });
  return last != blows_.rend() ? &*last : nullptr;
}

float Recap::height() const {
  const float rows = recap_row_height * static_cast<float>(blows_.size());
  return 2 * recap_padding + recap_head_height + (blows_.empty() ? 0 : recap_titles_height + rows);
}

void Recap::draw_verdict(Canvas& canvas, const Icons& icons, const WorldView& view, Rect head) const {
  const CasualtyEvent& death = *death_;
  const Blow* blow = fatal_blow();
  const std::string attacker = attacker_of(canvas, view, death.by, blow != nullptr ? blow->creature : "");
  std::string title = attacker;
  std::string detail;
  if (death.cause == Cause::weapon) {
    const std::string weapon = weapon_name(canvas, view, death.weapon);
    detail = weapon;
    if (blow != nullptr && blow->metres) {
      detail = canvas.say("hud.recap.weapon_from",
                          {{"weapon", weapon}, {"distance", metres_text(canvas, *blow->metres)}});
    } else if (blow != nullptr && death.by != view.self) {
      detail = canvas.say("hud.recap.weapon_unseen", {{"weapon", weapon}});
    }
  } else {
    detail = canvas.words().among("hud.recap.advice", death.cause);
    if (death.cause == Cause::bleed_out && death.by && death.by != view.self)
      detail = canvas.say("hud.recap.downed_by", {{"name", attacker}});
    if (death.cause == Cause::zone) {
      title = canvas.say("hud.recap.zone", {{"zone", printable(view.tables().view.zone_name)}});
    } else if (death.cause != Cause::monster) {
      title = canvas.words().among("hud.recap.cause", death.cause);
    }
  }
  const float icon_width = death.cause == Cause::weapon ? 11 * grid : 6 * grid;
  icons.draw(canvas, icon_of(icons, death, view.tables()),
             head.cut_left(icon_width, 2 * grid).inset(0, 2.5F * grid), theme::danger);
  canvas.label(canvas.say("hud.recap.killed_by"), head.cut_top(2 * grid), theme::overline.sized(14));
  canvas.label(title, head.cut_top(4.5F * grid), theme::heading.sized(28));
  canvas.label(detail, head, theme::body.sized(19).in(theme::muted));
}

void Recap::draw(Canvas& canvas, const Icons& icons, const WorldView& view, Rect area) const {
  if (!death_) return;
  canvas.box(area, theme::ink.faded(0.86F), theme::corner);
  canvas.outline(area, theme::hairline, 1, theme::corner);
  canvas.box(area.place({5, area.height}, anchor::left), theme::danger, 2);
  area = area.inset(recap_padding + grid, recap_padding);
  draw_verdict(canvas, icons, view, area.cut_top(recap_head_height));
  if (blows_.empty()) return;
  const Rect titles = area.cut_top(recap_titles_height).moved({0, grid / 2});
  const Rect title = canvas.label(canvas.say("hud.recap.last_hits"), titles, theme::overline.sized(14));
  canvas.box({title.right() + grid, titles.centre().y, titles.right() - title.right() - grid, 1},
             theme::hairline);
  area.height = recap_row_height * static_cast<float>(blows_.size());
  for (const Blow& blow : blows_) draw_blow(canvas, icons, view, blow, area.cut_bottom(recap_row_height));
}

}  // namespace shackle::hud
