#pragma once

// What the page around the game does for it, where Emscripten's html5.h has nothing or too little. The other
// side is `Host`, in page/host.js.

#include <optional>
#include <string>
#include <vector>

#include "shackle/shell/platform.hpp"

namespace shackle::web::page {

/// The canvas, as a CSS selector.
inline constexpr const char* canvas = "#canvas";

/// The page's link, with no query. It ends in a slash.
std::string home();
/// The code in the link. Empty if there is none.
std::string room();

bool focused();
/// Whether keys type text, through the player's input method.
void set_typing(bool typing);
/// What was typed or pasted since the last call.
std::string take_text();
/// What the keyboard's layout prints on a key, by its `code`. Empty until the browser has given that away.
std::string key_label(const char* code);
/// Whether `key_label` has learnt more since the last call.
bool take_layout_change();

/// A browser may refuse both of these until the player next clicks, and then the page asks again.
void want_pointer(shell::Pointer pointer);
void want_full_screen(bool wanted);
bool pointer_locked();
/// True once, after the player has left full screen by the browser's own means, and not just to pause.
bool take_full_screen_exit();

bool copy(const std::string& text);
void warn(const std::string& text);

enum class Store : std::uint8_t {
  lasting,  ///< Shared by this site's tabs, for good.
  tab,      ///< Outlives a reload, but not the tab.
};

struct StoredText {
  std::string name;
  std::string text;
};

std::vector<StoredText> stored(Store store);
/// With no text, it removes the entry. If the browser refuses, the page tells the player.
void store(Store store, const std::string& name, const std::optional<std::string>& text);

}  // namespace shackle::web::page
