#pragma once

// What the parts of the factory's screen share.

#include "shackle/hud/icons.hpp"
#include "shackle/hud/mode_view.hpp"
#include "shackle/hud/style.hpp"
#include "shackle/modes/factory/shared/rules.hpp"
#include "shackle/modes/factory/shared/things.hpp"
#include "shackle/replication/printable.hpp"

namespace shackle::factory::screens {

using hud::Canvas;
using hud::grid;
using hud::Rect;
using input::Action;
using ui::Paint;
using ui::TextStyle;
using ui::Words;
namespace anchor = ui::anchor;
namespace theme = ui::theme;

inline constexpr Colour turret_colour = Colour::rgb(0x4FDCF5);
inline constexpr Colour scrap_colour = theme::gold;
inline constexpr Colour lever_colour = theme::accent;
inline constexpr Colour teleporter_colour = Colour::rgb(0xB98CFF);
inline constexpr Colour plate_colour = theme::ink.faded(0.8F);

/// Names in the sound library, to be played with the next view.
using Sounds = std::vector<std::string_view>;

const Rules& rules_of(const WorldView& view);
/// Whether the screen follows a robot of its own, in the present.
bool is_own_robot(const WorldView& view);
/// Null if it is not being sent.
const Entity* find_entity(const WorldView& view, std::uint16_t serial);
const Entity* find_boss(const WorldView& view);
/// Its kind's label; or nothing, for a kind that the plan lacks.
std::string enemy_label(const Entity& enemy, const Manual& manual);
/// Seats that somebody has, bots included.
int party_size(const WorldView& view);
/// The plan may have come from any server, so its text is made printable.
std::string turret_label(TurretKindId kind, const Manual& manual);
/// How long until a tick, as a clock shows it.
std::string time_until(Tick tick, const WorldView& view);

/// One frame's canvas, with all that its parts draw from.
struct Sheet {
  Sheet(ui::Context& context, const hud::Frame& drawn, const hud::Icons& drawings);

  /// Where a point of the world shows. None if it is out of the picture.
  std::optional<Vec2> on_canvas(Vec3 point) const;
  std::string key(Action action) const { return frame.labels.of(action); }
  /// The keys with which menus accept and go back. They cannot be rebound.
  std::string accept_key() const;
  std::string back_key() const;

  void turret_icon(TurretKindId kind, const Rect& area, Colour colour) const;
  /// The scrap's icon and a number, from a point on their left.
  void price(std::string_view amount, Vec2 left, float size, Colour colour) const;
  float price_width(std::string_view amount, float size) const;
  /// A key and what it does, cut off the right of a row. Returns their box.
  Rect key_hint(std::string_view cap, std::string_view deed, Rect& row) const;

  Canvas& canvas;
  const hud::Frame& frame;
  const WorldView& view;
  const hud::Icons& icons;
  const Rules& rules;
  const State& state;
  const Words& words;
  float clock_seconds;
  bool on_pad;
};

/// Yellow-and-black tape, in any colour.
void draw_stripes(Canvas& canvas, const Rect& area, Colour colour, float shift = 0);
void draw_meter(Canvas& canvas, const Rect& area, float share, Colour colour);

/// Lets controls take input only while it lives and `enabled` holds.
class [[nodiscard]] Enabling {
 public:
  Enabling(ui::Context& context, bool enabled) : context_(context), before_(context.enabled()) {
    context.set_enabled(before_ && enabled);
  }
  Enabling(const Enabling&) = delete;
  Enabling& operator=(const Enabling&) = delete;
  ~Enabling() { context_.set_enabled(before_); }

 private:
  ui::Context& context_;
  bool before_;
};

}  // namespace shackle::factory::screens
