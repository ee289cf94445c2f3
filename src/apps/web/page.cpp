#include "apps/web/page.hpp"

#include <emscripten/val.h>

namespace shackle::web::page {
namespace {

using emscripten::val;

val host() { return val::module_property("host"); }

std::string storage_name(Store store) { return store == Store::lasting ? "localStorage" : "sessionStorage"; }

}  // namespace

std::string home() { return host().call<std::string>("home"); }
std::string room() { return host().call<std::string>("room"); }

bool focused() { return host().call<bool>("focused"); }
void set_typing(bool typing) { host()["keyboard"].call<void>("setTyping", typing); }
std::string take_text() { return host()["keyboard"].call<std::string>("takeText"); }
std::string key_label(const char* code) {
  return host()["keyboard"].call<std::string>("label", std::string{code});
}
bool take_layout_change() { return host()["keyboard"].call<bool>("takeLayoutChange"); }

void want_pointer(shell::Pointer pointer) {
  host()["capture"].call<void>("wantPointer", pointer == shell::Pointer::captured,
                               pointer == shell::Pointer::free);
}
void want_full_screen(bool wanted) { host()["capture"].call<void>("wantFullScreen", wanted); }
bool pointer_locked() { return host()["capture"].call<bool>("pointerLocked"); }
bool take_full_screen_exit() { return host()["capture"].call<bool>("takeFullScreenExit"); }

bool copy(const std::string& text) { return host().call<bool>("copy", text); }
void warn(const std::string& text) { host().call<void>("warn", text); }

std::vector<StoredText> stored(Store store) {
  std::vector<StoredText> entries;
  for (const val& entry : emscripten::vecFromJSArray<val>(host().call<val>("stored", storage_name(store))))
    entries.push_back({entry["name"].as<std::string>(), entry["text"].as<std::string>()});
  return entries;
}

void store(Store store, const std::string& name, const std::optional<std::string>& text) {
  host().call<void>("store", storage_name(store), name, text ? val{*text} : val::null());
}

}  // namespace shackle::web::page
