#include "shackle/hud/net_overlay.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "shackle/hud/style.hpp"

namespace shackle::hud {
namespace {

struct NetGraph {
  std::string_view title;  ///< A key of the words.
  std::string_view unit;
  float NetOverlay::Rates::* value = nullptr;
  int decimals = 0;
  float least_top = 0;  ///< The scale doubles from here until the highest bar fits.
  Colour colour;
};

constexpr std::array<NetGraph, 5> net_graphs{{
    {"hud.net.ping", "ms", &NetOverlay::Rates::ping_ms, 0, 50, theme::good},
    {"hud.net.loss", "%", &NetOverlay::Rates::loss_percent, 1, 25, theme::danger},
    {"hud.net.down", "kbit/s", &NetOverlay::Rates::down_kbps, 0, 50, theme::info},
    {"hud.net.up", "kbit/s", &NetOverlay::Rates::up_kbps, 0, 50, theme::info},
    {"hud.net.corrections", "/s", &NetOverlay::Rates::corrections_per_second, 1, 10, theme::gold},
}};

/// The newest bar is at the right.
void draw_net_graph(Canvas& canvas, Rect area, const NetGraph& graph, std::span<const NetOverlay::Rates> bars,
                    float overall) {
  const Rect heading = area.cut_top(3.5F * grid);
  canvas.label(canvas.say(graph.title), heading, theme::overline);
  TextStyle figure = theme::strong;
  figure.tabular = true;
  canvas.label(fmt::format("{:.{}f} {}", overall, graph.decimals, graph.unit), heading, figure,
               anchor::right);

  float top = graph.least_top;
  for (const NetOverlay::Rates& bar : bars) {
    while (bar.*graph.value > top) top *= 2;
  }
  const Rect scale = area.cut_left(5 * grid);
  canvas.label(fmt::format("{:.0f}", top), scale, theme::small, anchor::top_left);
  canvas.box(area, theme::raised);
  const float width = area.width / NetOverlay::most_samples;
  float x = area.x + area.width - width * static_cast<float>(bars.size());
  for (const NetOverlay::Rates& bar : bars) {
    const float height = area.height * (bar.*graph.value) / top;
    if (height > 0) canvas.box({x, area.y + area.height - height, width, height}, graph.colour.faded(0.85F));
    x += width;
  }
}

}  // namespace

void NetOverlay::record(double seconds, const NetReading& reading) {
  time_ += seconds;
  if (!samples_.empty()) {
    const Sample& last = samples_.back();
    if (reading.snapshots < last.reading.snapshots || reading.bytes_down < last.reading.bytes_down ||
        reading.bytes_up < last.reading.bytes_up) {
      samples_.clear();
    } else if (time_ - last.time < sample_seconds) {
      return;
    }
  }
  samples_.push_back({time_, reading});
  if (samples_.size() > most_samples + 1) samples_.pop_front();
}

NetOverlay::Rates NetOverlay::between(const Sample& first, const Sample& last) {
  const auto change = [&](auto NetReading::* total) {
    return static_cast<float>(last.reading.*total - first.reading.*total);
  };
  const auto seconds = static_cast<float>(last.time - first.time);
  const float lost = change(&NetReading::snapshots_lost);
  constexpr float kilobits_per_byte = 0.008F;
  return {static_cast<float>(last.reading.ping_seconds * 1000),
          100 * lost / std::max(lost + change(&NetReading::snapshots), 1.0F),
          change(&NetReading::bytes_down) * kilobits_per_byte / seconds,
          change(&NetReading::bytes_up) * kilobits_per_byte / seconds,
          change(&NetReading::corrections) / seconds};
}

NetOverlay::Rates NetOverlay::overall() const {
  return samples_.size() < 2 ? Rates{} : between(samples_.front(), samples_.back());
}

void NetOverlay::draw(Canvas& canvas) const {
  std::vector<Rates> bars;
  for (std::size_t index = 1; index < samples_.size(); ++index)
    bars.push_back(between(samples_[index - 1], samples_[index]));

  constexpr float graph_height = 7.5F * grid;
  constexpr float gap = 0.5F * grid;
  // Between the kill feed and the panel of the last shot.
  const Rect panel =
      safe_area(canvas)
          .place({42 * grid, net_graphs.size() * (graph_height + gap) + 2.5F * grid}, anchor::left)
          .moved({0, -3 * grid});
  canvas.box(panel, theme::panel, theme::corner);
  Rect room = panel.inset(2 * grid, grid);
  const Rates now = overall();
  for (const NetGraph& graph : net_graphs)
    draw_net_graph(canvas, room.cut_top(graph_height, gap), graph, bars, now.*graph.value);
}

}  // namespace shackle::hud
