#include "apps/rules/rules.hpp"

#include "shackle/modes/course/shared/rules.hpp"
#include "shackle/modes/factory/shared/rules.hpp"
#include "shackle/modes/race/shared/rules.hpp"
#include "shackle/modes/royale/shared/rules.hpp"

namespace shackle {

std::unique_ptr<SharedRules> make_shared_rules(std::string_view game) {
  if (game == "royale") return std::make_unique<royale::Rules>();
  if (game == "course") return std::make_unique<course::Rules>();
  if (game == "factory") return std::make_unique<factory::Rules>();
  if (game == "race") return std::make_unique<race::Rules>();
  return nullptr;
}

}  // namespace shackle
