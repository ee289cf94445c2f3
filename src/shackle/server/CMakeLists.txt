find_package(Boost 1.81 REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_library(SHACKLE_SODIUM sodium REQUIRED)
find_library(SHACKLE_UTF8PROC utf8proc REQUIRED)
shackle_module(server USES nav bots replication replay
               LINKS Boost::headers Threads::Threads ${SHACKLE_SODIUM} ${SHACKLE_UTF8PROC})
# As in http, whose Asio this has to match.
target_compile_definitions(shackle_server PRIVATE BOOST_ASIO_DISABLE_CO_AWAIT BOOST_ASIO_NO_DEPRECATED)
