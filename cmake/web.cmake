# The WebAssembly build: the modules that a browser's client is made of.

set(SHACKLE_SKIPPED_FOLDERS parkour nav bots maps http transport server operation prison layout lab game games)

# Emscripten cannot be given /usr/include, whose C library would hide its own. So each header-only library is
# linked into a private folder, and `find_package` is answered with a target that uses that.
set(borrowed_headers ${PROJECT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed_headers})
include_directories(SYSTEM ${borrowed_headers})

# shackle_borrow(PACKAGE TARGET HEADER_FOLDER [definitions...])
function(shackle_borrow package target folder)
  find_path(SHACKLE_HOST_${package} ${folder} PATHS /usr/local/include /usr/include NO_DEFAULT_PATH
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${SHACKLE_HOST_${package}}/${folder} ${borrowed_headers}/${folder} SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_compile_definitions(${target} INTERFACE ${ARGN})
  file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake)
endfunction()

shackle_borrow(glm glm::glm glm)
shackle_borrow(fmt fmt::fmt fmt FMT_HEADER_ONLY)
shackle_borrow(tomlplusplus tomlplusplus::tomlplusplus toml++)
shackle_borrow(stb stb stb)

# Debian builds stb into a library. Here its headers have to make the part that is not included whole elsewhere.
file(CONFIGURE OUTPUT stb_truetype.cpp CONTENT "#define STB_TRUETYPE_IMPLEMENTATION\n#include <stb/stb_truetype.h>\n")
add_library(stb_truetype STATIC ${PROJECT_BINARY_DIR}/stb_truetype.cpp)
target_link_libraries(stb INTERFACE stb_truetype)

# The checkout's package.json would have Node take what Emscripten writes for ES modules.
file(CONFIGURE OUTPUT package.json CONTENT "{\"type\": \"commonjs\"}\n")

# OpenGL ES is Emscripten's own, over WebGL, and needs no library.
add_library(GLESv2 INTERFACE IMPORTED GLOBAL)

add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)
