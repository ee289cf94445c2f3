#include "shackle/maps/map_file.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>

#include "shackle/core/json_text.hpp"
#include "shackle/tables/encoding.hpp"

namespace shackle {
namespace {

constexpr std::string_view blanks{" \t\r\n\f\v\x1A\0", 8};
constexpr std::string_view brackets = "(){}[]";

bool is_blank(char letter) { return blanks.find(letter) != std::string_view::npos; }

/// Takes a finite number from the front.
std::optional<double> take_number(std::string_view& text) {
  std::string_view rest = text.substr(std::min(text.find_first_not_of(blanks), text.size()));
  if (rest.starts_with('+')) rest.remove_prefix(1);
  double value = 0;
  const auto [stop, failure] = std::from_chars(rest.data(), rest.data() + rest.size(), value);
  if (failure != std::errc{} || !std::isfinite(value)) return std::nullopt;
  text = {stop, rest.data() + rest.size()};
  return value;
}

/// After its first mistake it has no text left, so every loop ends.
class MapReader {
 public:
  MapReader(std::string_view text, std::string_view source) : text_(text), source_(source) {}

  Result<std::vector<MapEntity>> read() {
    std::vector<MapEntity> entities;
    while (more()) {
      if (entities.size() == most_map_entities)
        fail(line_, fmt::format("more than {} entities", most_map_entities));
      entities.push_back(entity());
    }
    if (entities.empty()) fail(line_, "expected an entity, found the end of the file");
    if (error_) return *error_;
    return entities;
  }

 private:
  MapEntity entity() {
    MapEntity read;
    read.line = line_;
    expect('{', "to open an entity");
    while (!closes("entity", read.line)) {
      if (text_.front() == '"') {
        read_key(read);
      } else if (text_.front() == '{') {
        read_brush(read);
      } else {
        refuse(line_, "a quoted key, a brush or '}'");
      }
    }
    return read;
  }

  void read_key(MapEntity& owner) {
    const int line = line_;
    if (owner.keys.size() == most_keys_an_entity)
      return fail(line, fmt::format("an entity has more than {} keys", most_keys_an_entity));
    std::string key = quoted();
    if (!more() || line_ != line || text_.front() != '"')
      return fail(line, fmt::format("the key {} has no quoted value", quoted_briefly(key)));
    owner.keys.emplace_back(std::move(key), quoted());
  }

  void read_brush(MapEntity& owner) {
    MapBrush brush{line_, {}};
    expect('{', "to open a brush");
    if (++brushes_ > most_map_brushes)
      return fail(brush.line, fmt::format("more than {} brushes", most_map_brushes));
    const std::string_view form = more() ? next_word() : "";
    if (form == "patchDef2" || form == "patchDef3") {
      open_form(form);
      texture();
      while (!closes("patch", brush.line)) {
        if (text_.front() == '{') return refuse(line_, "a patch's points");
        text_.remove_prefix(next_word().size());
      }
      owner.patch_lines.push_back(brush.line);
      return expect('}', "to close the patch");
    }
    const bool primitive = form == "brushDef";
    if (primitive) open_form(form);
    while (!closes("brush", brush.line)) {
      if (brush.faces.size() == most_faces_a_brush)
        return fail(brush.line, fmt::format("a brush has more than {} faces", most_faces_a_brush));
      brush.faces.push_back(face(primitive));
    }
    if (primitive) expect('}', "to close the brush");
    if (brush.faces.size() > plain_brush_faces && ++intricate_brushes_ > most_intricate_brushes)
      fail(brush.line,
           fmt::format("more than {} brushes have over {} faces", most_intricate_brushes, plain_brush_faces));
    owner.brushes.push_back(std::move(brush));
  }

  void open_form(std::string_view form) {
    text_.remove_prefix(form.size());
    expect('{', fmt::format("after {}", form));
  }

  MapFace face(bool primitive) {
    MapFace read;
    face_line_ = line_;
    if (text_.front() == '{') fail(line_, "a brush cannot hold another: is a '}' missing before this?");
    for (glm::dvec3& point : read.points) point = triple();
    if (primitive) {
      expect('(', "to open the texture's matrix");
      triple();
      triple();
      expect(')', "to close the texture's matrix");
    }
    read.texture = texture();
    const bool valve = more() && text_.front() == '[';
    for (int axis = 0; valve && axis < 2; ++axis) {
      expect('[', "to open a texture axis");
      skip_numbers(4);
      expect(']', "to close a texture axis");
    }
    if (!primitive) skip_numbers(valve ? 3 : 5);
    // Each game adds fields of its own, and the first is what the brush is filled with.
    for (bool first = true;
         more() && line_ == face_line_ && brackets.find(text_.front()) == std::string_view::npos;
         first = false) {
      const double extra = number();
      if (first && extra >= 0 && extra <= std::numeric_limits<std::uint32_t>::max())
        read.contents = static_cast<std::uint32_t>(extra);
    }
    face_line_.reset();
    return read;
  }

  glm::dvec3 triple() {
    glm::dvec3 point{0};
    expect('(', "to open a point");
    for (int axis = 0; axis < 3; ++axis) point[axis] = number();
    expect(')', "to close a point");
    return point;
  }

  void skip_numbers(int count) {
    for (int index = 0; index < count; ++index) number();
  }

  double number() {
    std::string_view word = more() ? next_word() : "";
    const std::size_t length = word.size();
    const std::optional<double> value = take_number(word);
    if (!value || !word.empty()) {
      refuse(face_line_.value_or(line_), "a number");
      return 0;
    }
    text_.remove_prefix(length);
    return *value;
  }

  /// A name may hold brackets, as "{fence" does.
  std::string texture() {
    std::string name;
    if (more() && text_.front() == '"') {
      name = quoted();
    } else {
      name = text_.substr(0, text_.find_first_of(blanks));
      text_.remove_prefix(name.size());
    }
    for (char& letter : name) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return name;
  }

  /// A quote after a backslash is part of the text, unless it is the line's last: a path may end like that.
  std::string quoted() {
    std::size_t end = 0;
    for (std::size_t at = 1; at < text_.size() && text_[at] != '\n' && text_[at] != '\r'; ++at) {
      if (text_[at] != '"') continue;
      end = at;
      if (text_[at - 1] != '\\') break;
    }
    if (end == 0) {
      fail(line_, "a quote is not closed on its line");
      return {};
    }
    std::string inside{text_.substr(1, end - 1)};
    text_.remove_prefix(end + 1);
    return inside;
  }

  /// Takes a closing brace if that comes next. It is true at the end of the text too.
  bool closes(std::string_view what, int opened_line) {
    if (!more()) {
      fail(opened_line, fmt::format("the file ends before this {} is closed", what));
      return true;
    }
    if (text_.front() != '}') return false;
    text_.remove_prefix(1);
    return true;
  }

  void expect(char bracket, std::string_view purpose) {
    if (!more() || text_.front() != bracket)
      return refuse(face_line_.value_or(line_), fmt::format("'{}' {}", bracket, purpose));
    text_.remove_prefix(1);
  }

  /// Passes blanks and comments, and says whether anything follows.
  bool more() {
    while (!text_.empty()) {
      if (text_.starts_with("//") || text_.starts_with(';')) {
        text_.remove_prefix(std::min(text_.find_first_of("\r\n"), text_.size()));
      } else if (is_blank(text_.front())) {
        if (text_.front() == '\n' || (text_.front() == '\r' && !text_.starts_with("\r\n"))) ++line_;
        text_.remove_prefix(1);
      } else {
        return true;
      }
    }
    return false;
  }

  /// One bracket, or all up to the next blank, bracket or comment.
  std::string_view next_word() const {
    std::size_t end = 0;
    while (end < text_.size() && !is_blank(text_[end]) &&
           brackets.find(text_[end]) == std::string_view::npos && !text_.substr(end).starts_with("//"))
      ++end;
    return text_.substr(0, std::max<std::size_t>(end, 1));
  }

  void refuse(int line, std::string_view wanted) {
    std::string found = text_.empty() ? "the end of the file" : quoted_briefly(next_word());
    if (line != line_ && !text_.empty()) found = "the end of the line";
    fail(line, fmt::format("expected {}, found {}", wanted, found));
  }

  void fail(int line, std::string_view why) {
    if (!error_) error_ = Error{fmt::format("{}:{}: {}", source_, line, why)};
    text_ = {};
  }

  std::string_view text_;
  std::string_view source_;
  int line_ = 1;
  std::optional<int> face_line_;  ///< A face that stops short is at fault, and not the line after it.
  std::size_t brushes_ = 0;
  std::size_t intricate_brushes_ = 0;
  std::optional<Error> error_;
};

}  // namespace

std::string_view MapEntity::text(std::string_view key) const {
  // The last one counts, as in Quake.
  const auto found =
      std::find_if(keys.rbegin(), keys.rend(), [&](const auto& pair) { return pair.first == key; });
  return found != keys.rend() ? std::string_view{found->second} : std::string_view{};
}

std::optional<double> MapEntity::number(std::string_view key) const {
  std::string_view value = text(key);
  return take_number(value);
}

std::optional<glm::dvec3> MapEntity::vector(std::string_view key) const {
  std::string_view value = text(key);
  glm::dvec3 read{0};
  for (int axis = 0; axis < 3; ++axis) {
    const std::optional<double> part = take_number(value);
    if (!part) return std::nullopt;
    read[axis] = *part;
  }
  return read;
}

Result<std::vector<MapEntity>> parse_map(std::string_view text, std::string_view source) {
  return MapReader{as_utf8(text), source}.read();
}

std::string quoted_briefly(std::string_view text) {
  constexpr std::size_t longest_bytes = 40;
  return json_string(text.substr(0, longest_bytes)) + (text.size() > longest_bytes ? "..." : "");
}

}  // namespace shackle
