#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "shackle/ui/draw_list.hpp"
#include "shackle/ui/preferences.hpp"
#include "shackle/ui/text.hpp"
#include "shackle/ui/words.hpp"

namespace shackle::ui {

/// One colour, or a gradient across the bounds of a shape.
struct Paint {
  constexpr Paint(Colour colour) : from(colour), to(colour) {}
  static constexpr Paint across(Colour left, Colour right) { return {left, right, 0}; }
  static constexpr Paint down(Colour top, Colour bottom) { return {top, bottom, 1}; }

  Colour from;
  Colour to;
  int axis = 0;

 private:
  constexpr Paint(Colour start, Colour end, int along) : from(start), to(end), axis(along) {}
};

/// The unit vector at an angle on the screen: degrees clockwise from straight up.
inline Vec2 clock_direction(float degrees) { return {sin_degrees(degrees), -cos_degrees(degrees)}; }

/// Turns anti-aliased shapes and text into a `DrawList`, with no graphics API. Coordinates are units from the
/// top left. At any resolution the canvas is at least `least_size` units, and at a scale of 1 or more exactly
/// that along one axis. It also carries the words and the preferences, which whatever draws needs.
class Canvas {
 public:
  static constexpr Vec2 least_size{1440, 1080};

  /// What applies to everything drawn while it lives. Layers nest.
  class [[nodiscard]] Layer {
   public:
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;
    ~Layer() { canvas_.pop_layer(); }

   private:
    friend Canvas;
    explicit Layer(Canvas& canvas) : canvas_(canvas) {}
    Canvas& canvas_;
  };

  explicit Canvas(Fonts fonts, Words words = Words::shipped())
      : fonts_(std::move(fonts)), words_(std::move(words)) {}

  /// Starts a frame for a target of this many pixels.
  void begin(int width, int height);
  const DrawList& draw_list() const { return list_; }
  Fonts& fonts() { return fonts_; }
  const Fonts& fonts() const { return fonts_; }
  Rect bounds() const { return Rect::around(Vec2{0}, Vec2{list_.pixels} / scale_, anchor::top_left); }
  float pixels_per_unit() const { return scale_; }
  /// What the current layers leave visible.
  Rect clip() const { return layers_.back().clip; }

  const Words& words() const { return words_; }
  const std::string& say(std::string_view key) const { return words_(key); }
  std::string say(std::string_view key, Fills fills) const { return words_(key, fills); }

  const Preferences& preferences() const { return preferences_; }
  /// A new scale shows from the next frame.
  void prefer(const Preferences& preferences) { preferences_ = preferences; }
  /// `ui::pulse`, which under reduced motion rests half way.
  float pulse(float seconds, float per_second) const;
  /// How far something has slid or grown into place, from 0 to 1. Under reduced motion it is already there.
  float arrived(float amount) const { return preferences_.reduced_motion ? 1 : amount; }

  Layer clipped(const Rect& area);
  Layer faded(float opacity);
  /// Changes the unit: to the size that the player prefers, or as near as leaves `area` at least `needs`
  /// units across and down. `area` is converted, and `bounds` and the pointer follow. Outside such a layer
  /// the scale stops at 1, so that it never pushes anything off the screen.
  Layer fitted(Rect& area, Vec2 needs);
  /// How many of the canvas's own units make one of the current layer's.
  float zoom() const { return scale_ / layers_.front().scale; }

  void box(const Rect& area, Paint paint, float radius = 0);
  /// Drawn inside the area.
  void outline(const Rect& area, Colour colour, float thickness, float radius = 0);
  /// A box whose edge fades over `blur` units: a drop shadow or a glow.
  void shadow(const Rect& area, Colour colour, float blur, float radius = 0);
  /// A box that leans to the right like italic type.
  void slanted(const Rect& area, Paint paint);
  /// Any simple polygon, convex or not, wound either way.
  void polygon(std::span<const Vec2> points, Paint paint);
  void line(Vec2 from, Vec2 to, Colour colour, float thickness);
  void polyline(std::span<const Vec2> points, Colour colour, float thickness, bool closed = false);
  void disc(Vec2 centre, float radius, Paint paint);
  void ring(Vec2 centre, float radius, Colour colour, float thickness);
  /// Angles are as for `clock_direction`.
  void arc(Vec2 centre, float radius, float from_degrees, float to_degrees, Colour colour, float thickness);
  /// The area between two circles, shaded from one to the other. Its edges are not anti-aliased.
  void halo(Vec2 centre, float inner_radius, float outer_radius, Colour inner, Colour outer);
  /// Shades the canvas towards its edges.
  void vignette(Colour colour);
  /// `part` is in fractions of the image.
  void image(const std::shared_ptr<const Image>& picture, const Rect& area, const Rect& part = {0, 0, 1, 1},
             Colour tint = {});

  /// One line whose `pivot` lies on a point. Its box runs from the baseline to the top of the capitals, so
  /// centred text looks centred. Returns that box.
  Rect text(std::string_view words, Vec2 point, const TextStyle& style, Vec2 pivot = anchor::left);
  /// One line placed in an area, and elided if it is too wide.
  Rect label(std::string_view words, const Rect& area, const TextStyle& style, Vec2 where = anchor::left);
  /// Wrapped lines from the top of an area, the last that fits elided. Returns the height used.
  float paragraph(std::string_view words, const Rect& area, const TextStyle& style,
                  Vec2 where = anchor::left);
  float width_of(std::string_view words, const TextStyle& style) { return text_width(fonts_, words, style); }

 private:
  struct LayerState {
    Rect clip{};
    float opacity = 1;
    float scale = 1;
  };

  void pop_layer();
  Rect caption(std::string_view words, Vec2 point, const TextStyle& style, Vec2 pivot, bool cut_short);
  Rect snapped(const Rect& area) const;
  void trace_box(const Rect& area, float radius);
  void trace_arc(Vec2 centre, float radius, float from_degrees, float to_degrees);
  void trace_circle(Vec2 centre, float radius);
  void fill(std::span<const Vec2> points, const Paint& paint, float feather, bool convex);
  void letters(std::string_view words, Vec2 pen, const TextStyle& style);

  /// Returns the number of the next vertex.
  std::uint32_t use_texture(const std::shared_ptr<const Image>& picture);
  void add_vertex(Vec2 point, Colour colour, Vec2 uv = Fonts::solid_texel / float{Fonts::atlas_side});
  void add_triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);
  void add_quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d);
  void add_textured(const std::shared_ptr<const Image>& picture, const Rect& area, const Rect& part,
                    Colour tint);

  Fonts fonts_;
  Words words_;
  Preferences preferences_;
  DrawList list_;
  float preferred_scale_ = 1;
  float scale_ = 1;  ///< The current layer's pixels a unit.
  std::vector<LayerState> layers_{1};
  std::vector<Vec2> path_;  ///< Scratch, kept to save allocations.
};

}  // namespace shackle::ui
