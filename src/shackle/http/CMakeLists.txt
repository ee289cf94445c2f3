find_package(OpenSSL REQUIRED)
shackle_module(http USES transport BUILT_WITH Boost LINKS OpenSSL::SSL)
# Asio's coroutines and old interfaces go unused, and take long to parse.
target_compile_definitions(shackle_http PRIVATE BOOST_ASIO_DISABLE_CO_AWAIT BOOST_ASIO_NO_DEPRECATED)
# Its time goes to system calls, zlib and OpenSSL, and Beast compiles much faster like this.
target_compile_options(shackle_http PRIVATE $<$<CONFIG:Release>:-O1>)
