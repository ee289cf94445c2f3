find_package(OpenSSL REQUIRED)
find_package(ZLIB REQUIRED)
shackle_test(http USES http client server royale_shared LINKS OpenSSL::SSL ZLIB::ZLIB)
