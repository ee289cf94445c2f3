#pragma once

// The pages that lead to a server, and back to it.

#include "shackle/shell/backend.hpp"
#include "shackle/shell/menu_pages.hpp"
#include "shackle/shell/ticket_file.hpp"

namespace shackle::shell {

/// For somebody who has opened a link. `room` is the code in it, if any. Offers `accept_invitation` and
/// `leave`.
Choice welcome_page(ui::Context& context, const Masthead& masthead, std::string_view room, std::string& name,
                    float openness);

/// Sets how many play at this screen.
void people_chooser(ui::Context& context, const ui::Rect& row, std::size_t& people);
/// Offers `connect`, to `settings.last_server`, and `set_up_hosting` and `back`.
Choice join_page(ui::Context& context, Settings& settings, Sharing& sharing, float openness);
/// Puts an address first among the recent ones.
void remember_server(Settings& settings, const std::string& address);

/// Offers `accept_key`, and `leave`, which is what Enter and Esc both do.
Choice key_warning_page(ui::Context& context, const KeyWarning& warning, float openness);
/// Offers `leave`, to give up.
Choice reconnecting_page(ui::Context& context, std::string_view address, float seconds_left, bool match_waits,
                         float openness);
/// Offers `rejoin` and `leave`.
Choice rejoin_page(ui::Context& context, const KeptPlace& place, float openness);

}  // namespace shackle::shell
