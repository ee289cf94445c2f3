#include "shackle/lab/expectation.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "shackle/lab/trace.hpp"

namespace shackle::lab {
namespace {

constexpr double number_tolerance = 1e-3;

// What one field of a line holds.
struct FieldForm {
  Node::Kind kind = Node::Kind::text;
  std::size_t parts = 0;           // Of a point.
  std::vector<std::string> words;  // Of an enum.

  std::optional<std::string> mismatch(const Node& wanted, bool as_bound) const {
    const auto numeric = [](const Node& node) {
      return node.kind == Node::Kind::integer || node.kind == Node::Kind::number;
    };
    if (parts > 0) {
      if (wanted.kind == kind && wanted.children.size() == parts &&
          std::ranges::all_of(wanted.children, numeric))
        return std::nullopt;
      return fmt::format("expected a list of {} numbers", parts);
    }
    if (kind == Node::Kind::number)
      return numeric(wanted) ? std::nullopt : std::optional<std::string>{"expected a number"};
    if (as_bound) return "only numbers and points have bounds; use match";
    if (wanted.kind != kind)
      return kind == Node::Kind::text ? "expected text in quotes" : "expected the field's own kind of value";
    if (!words.empty() && std::ranges::find(words, wanted.text) == words.end())
      return unknown_word("value", wanted.text, words);
    return std::nullopt;
  }
};

template <class Value>
FieldForm form_of() {
  FieldForm form;
  if constexpr (std::is_arithmetic_v<Value>)
    form.kind = std::is_same_v<Value, bool> ? Node::Kind::boolean : Node::Kind::number;
  if constexpr (kinds::Point<Value> || kinds::List<Value>) form.kind = Node::Kind::list;
  if constexpr (kinds::Point<Value>) form.parts = Value::length();
  if constexpr (NamedEnum<Value>) {
    for (const std::string_view word : names_of(Value{})) form.words.emplace_back(word);
  }
  return form;
}

using LineFields = Catalogue<FieldForm>;

template <class Line>
void add_line_type(Catalogue<LineFields>& types) {
  LineFields& known = types[types.add(std::string{Line::type}, {})];
  each_field<Line>([&]<class Value, class Owner>(std::string_view name, Value Owner::*, const Limits&) {
    known.add(std::string{name}, form_of<Value>());
  });
}

template <class... Events>
Catalogue<LineFields> line_types(const std::variant<Events...>& /*any_event*/) {
  Catalogue<LineFields> types;
  add_line_type<ActorLine>(types);
  (add_line_type<Events>(types), ...);
  return types;
}

// `slack` gives the least and the most that a found number may lie above the wanted one.
bool value_fits(const nlohmann::json& found, const Node& wanted, std::pair<double, double> slack) {
  switch (wanted.kind) {
    case Node::Kind::integer:
    case Node::Kind::number: {
      if (!found.is_number()) return false;
      const double above = found.get<double>() - wanted.number;
      return above >= slack.first && above <= slack.second;
    }
    case Node::Kind::text:
      return found.is_null() ? wanted.text.empty() : found == wanted.text;
    case Node::Kind::boolean:
      return found == wanted.boolean;
    case Node::Kind::list:
      return found.is_array() &&
             std::ranges::equal(found, wanted.children,
                                [&](const auto& a, const Node& b) { return value_fits(a, b, slack); });
    case Node::Kind::table:
    case Node::Kind::date:
      break;
  }
  return false;
}

bool line_fits(const nlohmann::json& line, const Expectation& expectation) {
  const auto all_fit = [&](const Node& table, double least, double most) {
    return std::ranges::all_of(table.children, [&](const Node& wanted) {
      return value_fits(line.at(wanted.key), wanted, {least, most});
    });
  };
  constexpr double any = std::numeric_limits<double>::infinity();
  const auto tick = line.at("tick").get<Tick>();
  return line.at("type") == expectation.type && tick >= expectation.ticks[0] && tick < expectation.ticks[1] &&
         all_fit(expectation.match, -number_tolerance, number_tolerance) &&
         all_fit(expectation.min, 0, any) && all_fit(expectation.max, -any, 0);
}

}  // namespace

void check_tick_range(const TickRange& ticks, Complaints& complaints) {
  if (ticks[1] <= ticks[0])
    complaints.add("ticks", "expected [from, to], where to is greater and is not included");
}

void Expectation::prepare(Complaints& complaints) const {
  check_tick_range(ticks, complaints);
  const Catalogue<LineFields> types = line_types(Event{}.what);
  const auto line_type = complaints.resolve("type", "type", type, types);
  if (!line_type) return;
  const LineFields& known = types[line_type];
  for (const Node* table : {&match, &min, &max}) {
    for (const Node& wanted : table->children) {
      const std::string key = fmt::format("{}.{}", table->key, wanted.key);
      const auto field = complaints.resolve(key, "field", wanted.key, known);
      if (!field) continue;
      if (const auto mismatch = known[field].mismatch(wanted, table != &match))
        complaints.add(key, *mismatch);
    }
  }
}

std::optional<std::string> Expectation::unmet_by(int fitting) const {
  if (count && fitting != *count) return fmt::format("exactly {}", *count);
  if (at_most && fitting > *at_most) return fmt::format("at most {}", *at_most);
  const int least = at_least.value_or(count || at_most ? 0 : 1);
  if (fitting < least) return fmt::format("at least {}", least);
  return std::nullopt;
}

void count_fits(std::string_view line, std::span<const Expectation> expectations, std::span<int> counts) {
  if (expectations.empty()) return;
  const auto parsed = nlohmann::json::parse(line);
  for (std::size_t index = 0; index < expectations.size(); ++index)
    counts[index] += line_fits(parsed, expectations[index]) ? 1 : 0;
}

}  // namespace shackle::lab
