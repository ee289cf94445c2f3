find_package(ZLIB REQUIRED)
shackle_module(replay USES replication LINKS ZLIB::ZLIB)
