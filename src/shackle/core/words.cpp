#include "shackle/core/words.hpp"

#include <cmath>

namespace shackle {
namespace {

/// Far more than any real type takes, whose records each hold something.
constexpr std::size_t visits_per_word = 8;
constexpr std::size_t spare_visits = 256;

double origin_of(double min) { return std::isfinite(min) ? min : 0; }

}  // namespace

Word word_of_real(float value, const Limits& limits, double step) {
  constexpr double largest_stepped = 1e12;
  const double clamped = std::clamp<double>(std::isfinite(value) ? value : 0, limits.min, limits.max);
  if (step == 0) return std::bit_cast<std::uint32_t>(static_cast<float>(clamped));
  const double above = std::clamp(clamped - origin_of(limits.min), -largest_stepped, largest_stepped);
  return static_cast<Word>(std::floor(above / step + 0.5));
}

WordReader::WordReader(const Schema& schema, std::span<const Word> words)
    : schema_(&schema), words_(words), visits_left_(visits_per_word * words.size() + spare_visits) {}

bool WordReader::spend_visit() {
  if (visits_left_ == 0) failed_ = true;
  if (!failed_) --visits_left_;
  return !failed_;
}

Word WordReader::take() {
  if (words_.empty()) failed_ = true;
  if (failed_) return 0;
  const Word word = words_.front();
  words_ = words_.subspan(1);
  return word;
}

std::size_t WordReader::take_below(std::size_t end) {
  const auto word = static_cast<std::uint64_t>(take());
  if (word >= end) failed_ = true;
  return failed_ ? 0 : static_cast<std::size_t>(word);
}

double WordReader::take_number(const Shape& shape) {
  const Word word = take();
  if (shape.kind == Kind::integer) return static_cast<double>(word);
  const double value = shape.step == 0 ? std::bit_cast<float>(static_cast<std::uint32_t>(word))
                                       : origin_of(shape.min) + static_cast<double>(word) * shape.step;
  if (std::isnan(value) || std::abs(value) > std::numeric_limits<float>::max()) failed_ = true;
  // Rounding error must not turn rest into a crawl.
  return failed_ || std::abs(value) < shape.step / 1000 ? 0 : value;
}

std::string WordReader::take_text(std::size_t longest) {
  constexpr std::size_t byte_values = 256;
  std::string text(take_count(), '\0');
  for (char& letter : text) letter = static_cast<char>(take_below(byte_values));
  text.resize(std::min(text.size(), longest));
  return text;
}

const Shape::Part* WordReader::take_part(const Shape& shape) {
  const std::size_t index = take_below(shape.parts.size());
  return failed_ ? nullptr : &shape.parts[index];
}

void WordReader::skip(const Shape& shape) {
  if (!spend_visit()) return;
  switch (shape.kind) {
    case Kind::text:
      take_text(0);
      break;
    case Kind::record:
      for (std::size_t part = 0; part < shape.parts.size() && !failed_; ++part)
        skip(shape_of(shape.parts[part]));
      break;
    case Kind::optional:
    case Kind::list:
      for (std::size_t left = shape.kind == Kind::list ? take_count() : take_below(2); left > 0 && !failed_;
           --left)
        skip(shape_of(shape.parts[0]));
      break;
    case Kind::variant:
      if (const Shape::Part* part = take_part(shape)) skip(shape_of(*part));
      break;
    case Kind::flag:
    case Kind::integer:
    case Kind::real:
    case Kind::choice:
    case Kind::id:
      take();
      break;
  }
}

}  // namespace shackle
