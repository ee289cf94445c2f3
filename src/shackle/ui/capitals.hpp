#pragma once

namespace shackle::ui {

/// For Latin, Greek and Cyrillic, whatever the locale. Any other character is its own capital.
char32_t capital_of(char32_t character);

}  // namespace shackle::ui
