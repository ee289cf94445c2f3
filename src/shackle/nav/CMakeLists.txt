find_path(RECAST_INCLUDE_DIR recastnavigation/Recast.h REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)

shackle_module(nav USES core tables collision level movement LINKS ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
target_include_directories(shackle_nav SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
