#pragma once

#include <string>
#include <string_view>

namespace shackle {

/// A text file's contents, without any byte-order mark. Windows PowerShell's `>` and Notepad's "Unicode" both
/// save UTF-16 with one.
std::string as_utf8(std::string_view text);

}  // namespace shackle
