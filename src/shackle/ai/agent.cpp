#include "shackle/ai/agent.hpp"

#include <fmt/format.h>

namespace shackle::ai {

bool Condition::holds(const Blackboard& board) const {
  if (!lacks.empty()) return !board.has(key);
  if (!board.has(key) || board.age(key) < to_ticks(for_seconds)) return false;
  if (!below && !above) return true;
  const auto* number = board.find<float>(key);
  return number != nullptr && (!below || *number < *below) && (!above || *number > *above);
}

void Condition::prepare(Complaints& complaints) const {
  if (has.empty() == lacks.empty()) {
    complaints.add("", "expected exactly one of has and lacks");
  } else if (!lacks.empty() && (for_seconds > 0 || below || above)) {
    complaints.add("lacks", "expected no for_seconds, below or above: they go with has");
  }
}

std::size_t Linker::index_in(const std::vector<std::string>& names, std::string_view field,
                             std::string_view what, std::string_view name) const {
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  complain(field, unknown_word(what, name, names));
  return 0;
}

Key Linker::key(std::string_view field, std::string_view name) const {
  return Key{index_in(vocabulary_.keys, field, "key", name)};
}

std::size_t Linker::service(std::string_view field, std::string_view name) const {
  return index_in(vocabulary_.services, field, "service", name);
}

TaskCall Linker::call(std::string_view task, std::string_view key_name, float amount) const {
  const std::size_t index = index_in(vocabulary_.tasks, "task", "task", task);
  return {index, key_name.empty() ? Key{} : key("key", key_name), amount};
}

void Linker::link(std::string_view field, std::span<Condition> conditions) const {
  for (std::size_t index = 0; index < conditions.size(); ++index) {
    Condition& condition = conditions[index];
    condition.key =
        key(fmt::format("{}[{}]", field, index), condition.has.empty() ? condition.lacks : condition.has);
  }
}

}  // namespace shackle::ai
