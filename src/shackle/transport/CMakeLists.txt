find_library(SHACKLE_ENET enet REQUIRED)
find_library(SHACKLE_SODIUM sodium REQUIRED)
shackle_module(transport USES net tables LINKS ${SHACKLE_ENET} ${SHACKLE_SODIUM})
