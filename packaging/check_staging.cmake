# Run by CPack before it packs. An install may do without these; a package may not.

foreach(file IN ITEMS lib/shackle-server/share/shackle-web/index.html share/man/man6/shackle-server.6.gz)
  if(NOT EXISTS ${CPACK_TEMPORARY_DIRECTORY}/server${CPACK_PACKAGING_INSTALL_PREFIX}/${file})
    message(FATAL_ERROR "The server's package would lack ${file}. scripts/package builds all that goes in.")
  endif()
endforeach()
