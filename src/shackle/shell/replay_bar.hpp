#pragma once

// The interface over a replay: its keys, the bar with the timeline, name tags and the list of players.

#include "shackle/input/devices.hpp"
#include "shackle/render/camera.hpp"
#include "shackle/replay/viewer.hpp"
#include "shackle/ui/context.hpp"

namespace shackle::shell {

enum class ReplayOrder : std::uint8_t {
  none,
  pause,
  back,
  forward,
  frame_back,
  frame_forward,
  start,
  end,
  slower,
  faster,
  previous_player,
  next_player,
  players,
  free_camera,
  hide,
  leave
};

/// In the order that they were pressed. They are not bindings, so no setting can lock a player in.
std::vector<ReplayOrder> replay_orders(const input::Devices& devices);

struct BarWish {
  ReplayOrder order = ReplayOrder::none;
  std::optional<double> tick{};  ///< Where the timeline is held.
};

/// Its buttons take only the pointer, and each shows its key.
BarWish replay_bar(ui::Context& context, const input::Devices& devices, const replay::Viewer& viewer,
                   bool flying);

/// Over those who are near and in the camera's sight.
void draw_name_tags(ui::Canvas& canvas, const WorldView& view, const render::Camera& camera,
                    bool with_watched, bool from_above);

/// Returns the one who was chosen, if any.
ActorId players_page(ui::Context& context, const WorldView& view, std::size_t& page, float openness);

}  // namespace shackle::shell
