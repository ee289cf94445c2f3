find_package(ZLIB REQUIRED)
find_library(SHACKLE_ENET enet REQUIRED)
find_library(SHACKLE_SODIUM sodium REQUIRED)
shackle_module(transport USES net tables LINKS ZLIB::ZLIB ${SHACKLE_ENET} ${SHACKLE_SODIUM})
