# Language level, warnings, and the tools that make builds quick.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

add_compile_options(-fno-math-errno -Wall -Wextra -Wconversion -Wshadow)
# The first compiles faster, and leaves vectors laid out as they are for a caller who does not define it.
add_compile_definitions(GLM_FORCE_XYZW_ONLY _REENTRANT)
if(NOT EMSCRIPTEN)
  # So that a module can be linked into an engine's plug-in. Programs get the same flags, for the precompiled header.
  set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
  add_compile_options(-fPIC -fno-semantic-interposition)
endif()
if(SHACKLE_WERROR)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # The first makes -Wconversion mean what it means to clang. g++ 12 raises the rest inside correct uses of
  # std::string and std::optional.
  add_compile_options(-Wsign-conversion -Wno-restrict -Wno-maybe-uninitialized)
endif()

if(SHACKLE_SANITIZE)
  add_compile_options(-fsanitize=${SHACKLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SHACKLE_SANITIZE})
  if(SHACKLE_SANITIZE STREQUAL "thread" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wno-tsan) # Asio has fences, beside the locks that ThreadSanitizer does follow
  endif()
  # Unoptimised code compiles several times faster, but tests spend nearly all their time in these.
  set(SHACKLE_HOT_MODULES core collision level movement gameplay ai parkour nav sim maps bots replication factory_server race_shared
                          race_server)
  if(SHACKLE_FUZZ)
    set(SHACKLE_HOT_MODULES) # Its preset optimises them all.
  endif()
endif()

# A unity batch parses its headers and instantiates their templates once. Larger ones leave a core idle at the end.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-subobject-linkage) # g++ takes a batch's sources for headers
endif()

find_program(SHACKLE_CCACHE ccache)
if(PROJECT_IS_TOP_LEVEL AND SHACKLE_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Relative paths let checkouts share one cache; the sloppiness lets it hold users of a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${SHACKLE_CCACHE})
endif()

find_program(SHACKLE_MOLD mold)
if(SHACKLE_MOLD AND NOT EMSCRIPTEN)
  add_link_options(-fuse-ld=mold)
endif()
