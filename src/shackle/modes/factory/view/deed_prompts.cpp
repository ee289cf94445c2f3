#include "shackle/modes/factory/view/deed_prompts.hpp"

#include <fmt/format.h>

#include "shackle/hud/prompts.hpp"
#include "shackle/hud/reticle.hpp"
#include "shackle/ui/widgets.hpp"

namespace shackle::factory::screens {
namespace {

struct Offer {
  std::string key{};  ///< Empty if there is nothing to press.
  std::string deed{};
  int cost = 0;  ///< Below 0 for a refund.
  std::string detail{};
  bool refused = false;
  bool minor = false;
};

/// Rows of prompts, from the top down. `pivot` is the part of each that lines up with `top`.
class Offers {
 public:
  Offers(const Sheet& sheet, Vec2 top, Vec2 pivot = anchor::top) : sheet_(sheet), top_(top), pivot_(pivot) {}

  void add(Offer offer) {
    if (offer.cost > sheet_.state.scrap && !offer.refused) {
      offer.refused = true;
      offer.detail = sheet_.words("factory.build_too_dear", {{"missing", offer.cost - sheet_.state.scrap}});
    }
    draw_row(offer);
    if (offer.detail.empty()) return;
    const TextStyle style = theme::strong.sized(19).in(offer.refused ? theme::text : theme::muted);
    const Rect plate = next_plate({sheet_.canvas.width_of(offer.detail, style) + 4 * grid, 4 * grid},
                                  offer.refused ? Colour::rgb(0xB3202A).faded(0.92F) : plate_colour);
    sheet_.canvas.text(offer.detail, plate.centre(), style, anchor::centre);
  }

 private:
  Rect next_plate(Vec2 size, Colour colour) {
    Rect plate = Rect::around(top_, size, pivot_);
    plate.x = std::min(plate.x, hud::safe_area(sheet_.canvas).right() - plate.width);
    top_.y += size.y + grid / 2;
    sheet_.canvas.slanted(plate, colour);
    return plate;
  }

  void draw_row(const Offer& offer) {
    Canvas& canvas = sheet_.canvas;
    const TextStyle style = theme::strong.sized(offer.minor ? 18 : 23);
    const float cap_height = offer.minor ? 26 : 32;
    const std::string price = fmt::format("{}{}", offer.cost < 0 ? "+" : "", std::abs(offer.cost));
    const float key_width =
        offer.key.empty() ? 0 : ui::key_cap_width(canvas, offer.key, cap_height) + 1.5F * grid;
    const float price_width = offer.cost == 0 ? 0 : sheet_.price_width(price, style.size) + 2 * grid;
    Rect row = next_plate({key_width + canvas.width_of(offer.deed, style) + price_width + 5 * grid,
                           cap_height + (offer.minor ? 1.5F : 2.5F) * grid},
                          plate_colour)
                   .inset(2.5F * grid, 0);
    if (!offer.key.empty()) {
      const Canvas::Layer dim = canvas.faded(offer.refused ? 0.35F : 1);
      ui::key_cap(canvas, offer.key, row.cut_left(key_width).at(anchor::left), anchor::left, cap_height);
    }
    canvas.text(offer.deed, row.at(anchor::left), style);
    if (offer.cost == 0) return;
    sheet_.price(price, row.cut_right(price_width - 2 * grid).at(anchor::left), style.size,
                 offer.cost > sheet_.state.scrap ? theme::danger : scrap_colour);
  }

  const Sheet& sheet_;
  Vec2 top_;
  Vec2 pivot_;
};

/// The preview of a turret may stand anywhere from the crosshair to the player's feet, and must not be
/// hidden.
Offers offers_beside_preview(const Sheet& sheet, const Builder& builder) {
  constexpr float preview_radius_metres = 0.8F;
  constexpr float below_the_calendar = 60 * grid;
  const Rect screen = sheet.canvas.bounds();
  const Vec3 flank = builder.site().at + right_of(sheet.frame.camera.yaw) * preview_radius_metres;
  const Vec2 edge = sheet.frame.camera.to_screen(flank, screen.size()).value_or(screen.centre());
  return {sheet,
          {std::max(screen.centre().x + 0.22F * screen.height, edge.x),
           std::max(screen.centre().y, below_the_calendar)},
          anchor::top_left};
}

void offer_building(Offers& offers, const Sheet& sheet, const Builder& builder) {
  const TurretKind& kind = sheet.rules.manual().turrets[builder.held()];
  Offer offer{sheet.key(Action::fire),
              sheet.words("factory.build_turret", {{"turret", printable(kind.label)}}), kind.levels[0].cost};
  const Obstacle obstacle = builder.site().obstacle;
  if (obstacle == Obstacle::no_room) offer.detail = sheet.words("factory.build_no_room");
  if (obstacle == Obstacle::locked) offer.detail = sheet.words("factory.build_locked");
  if (obstacle == Obstacle::too_many)
    offer.detail = sheet.words("factory.build_too_many", {{"most", sheet.rules.run().build.most}});
  offer.refused = !offer.detail.empty();
  if (obstacle == Obstacle::none && std::ssize(sheet.state.turrets) >= sheet.rules.run().build.most)
    offer.detail = sheet.words("factory.build_recalls");
  offers.add(offer);
  offers.add({.key = sheet.key(Builder::cancel), .deed = sheet.words("factory.build_cancel"), .minor = true});
}

void offer_turret_work(Offers& offers, const Sheet& sheet, const Prospect& prospect, bool with_use) {
  // The prospect may be of an earlier view.
  if (prospect.index >= sheet.state.turrets.size()) return;
  const Emplacement& turret = sheet.state.turrets[prospect.index];
  const std::string label = turret_label(turret.kind, sheet.rules.manual());
  if (with_use && prospect.deed == Prospect::Deed::admire) {
    offers.add({.deed = sheet.words("factory.use_admire", {{"turret", label}}), .minor = true});
  } else if (with_use) {
    const std::string_view deed =
        prospect.deed == Prospect::Deed::repair ? "factory.use_repair" : "factory.use_upgrade";
    // Robots stand by turrets for most of a run, so a red price is refusal enough.
    offers.add({.key = sheet.key(Action::use),
                .deed = sheet.words(deed, {{"turret", label}, {"level", turret.level + 1}}),
                .cost = prospect.cost,
                .refused = prospect.cost > sheet.state.scrap});
  }
  offers.add({.key = sheet.key(Builder::dismantle),
              .deed = sheet.words("factory.use_dismantle"),
              .cost = -refund_for(turret, turret_health(sheet.view, turret.serial), sheet.rules.manual()),
              .minor = true});
}

void offer_use(Offers& offers, const Sheet& sheet, const Prospect& prospect) {
  using Deed = Prospect::Deed;
  const std::string key = sheet.key(Action::use);
  const Target& target = sheet.frame.target;
  if (const auto* mate = std::get_if<ActorId>(&target);
      mate != nullptr && mate->index() < sheet.view.players.size()) {
    offers.add({key, sheet.words("factory.use_revive", {{"name", sheet.view.players[mate->index()].name}})});
  } else if (std::holds_alternative<DoorId>(target)) {
    offers.add({key, sheet.words("factory.use_door")});
  } else if (prospect.deed == Deed::open_container) {
    offers.add({key, sheet.words("factory.use_container")});
  } else if (prospect.deed == Deed::pull_lever) {
    offers.add(
        {key, sheet.words("factory.use_lever"), prospect.cost, sheet.words("factory.use_lever_detail")});
  } else if (prospect.deed == Deed::teleport) {
    offers.add({key, sheet.words("factory.use_teleporter"), 0, sheet.words("factory.use_teleporter_detail")});
  }
}

void draw_plight_band(const Sheet& sheet, std::string_view title, std::string_view detail) {
  const Vec2 centre = hud::prompt_point(sheet.canvas);
  hud::draw_ribbon(sheet.canvas, Rect::around(centre, {90 * grid, 12 * grid}), plate_colour);
  sheet.canvas.text(title, centre - Vec2{0, 1.75F * grid}, theme::heading.in(theme::danger), anchor::centre);
  sheet.canvas.text(detail, centre + Vec2{0, 2.75F * grid}, {.colour = theme::text, .tabular = true},
                    anchor::centre);
}

}  // namespace

void draw_deed_prompts(const Sheet& sheet, const Builder& builder) {
  const Character& character = sheet.view.character;
  if (!is_own_robot(sheet.view) || !character.standing() || character.revive.partner ||
      !sheet.state.playing())
    return;
  Offers offers = builder.held() ? offers_beside_preview(sheet, builder)
                                 : Offers{sheet, hud::prompt_point(sheet.canvas) - Vec2{0, 4 * grid}};
  if (builder.held()) offer_building(offers, sheet, builder);
  offer_use(offers, sheet, builder.prospect());
  if (builder.prospect().is_turret())
    offer_turret_work(offers, sheet, builder.prospect(),
                      !builder.held() && std::holds_alternative<Nothing>(sheet.frame.target));
}

bool draw_robot_task(const Sheet& sheet) {
  const Character& character = sheet.view.character;
  const Vec2 centre = sheet.canvas.bounds().centre();
  if (const Revive& revive = character.revive; revive.partner) {
    const std::string_view caption = character.downed() ? "factory.being_revived" : "factory.reviving";
    hud::draw_progress(
        sheet.canvas, centre,
        sheet.words(caption, {{"name", sheet.view.players[revive.partner.index()].name}}),
        fraction_between(0, sheet.view.tables().combat.revive_seconds, to_seconds(revive.ticks)),
        theme::good);
    return true;
  }
  if (character.arms.task != Task::reloading) return false;
  hud::draw_progress(sheet.canvas, centre, sheet.words("factory.reloading"), character.arms.progress(),
                     theme::text);
  return true;
}

void draw_robot_plight(const Sheet& sheet) {
  const WorldView& view = sheet.view;
  if (sheet.state.over() || view.vantage == Vantage::replay) return;
  if (const std::optional<Tick> rebuilt =
          view.self ? sheet.state.robots[view.self.index()].rebuilt : std::nullopt) {
    draw_plight_band(sheet, sheet.words("factory.destroyed"),
                     sheet.words("factory.destroyed_detail", {{"time", time_until(*rebuilt, view)}}));
  } else if (is_own_robot(view) && view.character.downed()) {
    draw_plight_band(sheet, sheet.words("factory.downed"), sheet.words("factory.downed_detail"));
  }
  if (!view.watched || view.watched == view.self) return;
  Offers offers{sheet, hud::prompt_point(sheet.canvas) + Vec2{0, 8 * grid}};
  offers.add({.deed = sheet.words("factory.watching", {{"name", view.players[view.watched.index()].name}})});
  offers.add({.key = sheet.key(Action::jump), .deed = sheet.words("factory.watch_next"), .minor = true});
}

}  // namespace shackle::factory::screens
