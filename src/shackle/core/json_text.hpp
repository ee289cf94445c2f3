#pragma once

#include <string>
#include <string_view>

namespace shackle {

/// A JSON string, quotes included. Bytes that are not UTF-8 become U+FFFD. It is here for modules that also
/// build for the browser, which has no JSON package.
std::string json_string(std::string_view text);

}  // namespace shackle
