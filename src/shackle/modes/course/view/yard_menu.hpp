#pragma once

#include "shackle/modes/course/view/trial_display.hpp"

namespace shackle::course {

/// Offers every activity and every body, from anywhere in the yard. `opened` runs from 0 to 1.
std::optional<Order> yard_menu(ui::Context& context, const hud::Frame& frame, const TrialDisplay& trial,
                               float opened);

}  // namespace shackle::course
