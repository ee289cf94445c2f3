find_package(Threads REQUIRED)
find_library(SHACKLE_SODIUM sodium REQUIRED)
find_library(SHACKLE_UTF8PROC utf8proc REQUIRED)
shackle_module(server USES nav bots replication replay LINKS Threads::Threads ${SHACKLE_SODIUM} ${SHACKLE_UTF8PROC})
