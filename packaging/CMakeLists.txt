# The components "game" and "server", and a .deb of each. Each is whole by itself, and they share no path.

set(web_client ${PROJECT_BINARY_DIR}/share/shackle-web) # scripts/web.sh links it there.

# shackle_install_program(TARGET COMPONENT ROOT): a program looks for share/shackle beside its own folder.
function(shackle_install_program target component root)
  install(TARGETS ${target} RUNTIME DESTINATION ${root}bin COMPONENT ${component})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/data/ DESTINATION ${root}share/shackle COMPONENT ${component})
  # With the dot it follows the link, and does not copy that.
  install(DIRECTORY ${web_client}/./ DESTINATION ${root}share/shackle-web COMPONENT ${component} OPTIONAL)
endfunction()

# shackle_install_manual(PAGE COMPONENT SUMMARY TARGET HELP_FLAGS): made from the program's own help, as it is installed.
function(shackle_install_manual page component summary target help)
  install(CODE "
    set(page [[${page}]])
    set(summary [[${summary}]])
    set(program [[$<TARGET_FILE:${target}>]])
    set(help [[${help}]])
    set(version [[${PROJECT_VERSION}]])
    set(scratch [[${CMAKE_CURRENT_BINARY_DIR}]])
    set(folder [[${CMAKE_INSTALL_MANDIR}/man6]])
    include([[${CMAKE_CURRENT_SOURCE_DIR}/install_manual.cmake]])" COMPONENT ${component})
endfunction()

function(shackle_install_docs package component)
  set(folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/${package})
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${folder} RENAME copyright COMPONENT ${component})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${ARGN} DESTINATION ${folder} COMPONENT ${component})
endfunction()

set(server_root lib/shackle-server/)
shackle_install_program(shackle-server server ${server_root})
file(CREATE_LINK ../${server_root}bin/shackle-server ${CMAKE_CURRENT_BINARY_DIR}/shackle-server SYMBOLIC)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/shackle-server DESTINATION bin COMPONENT server)
install(FILES ${PROJECT_SOURCE_DIR}/deploy/server.toml DESTINATION ${server_root} COMPONENT server)
install(FILES ${PROJECT_SOURCE_DIR}/deploy/shackle-server.service DESTINATION lib/systemd/system COMPONENT server)
shackle_install_manual(shackle-server server "host matches of Shackle" shackle-server --help)
shackle_install_manual(shackle-server-admin server "give orders to a running shackle-server" shackle-server "admin --help")
shackle_install_docs(shackle-server server)
set(CPACK_COMPONENTS_ALL server)

if(TARGET shackle)
  shackle_install_program(shackle game "")
  install(TARGETS shackle-lab RUNTIME DESTINATION bin COMPONENT game)
  install(FILES shackle.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications COMPONENT game)
  install(FILES ${PROJECT_SOURCE_DIR}/src/apps/web/page/icon.svg RENAME shackle.svg
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps COMPONENT game)
  shackle_install_manual(shackle game "five multiplayer action games, with bots in every free seat" shackle --help)
  shackle_install_manual(shackle-lab game "simulate, check and draw Shackle's matches and levels" shackle-lab --help)
  foreach(command sim run check level loot sound swarm)
    shackle_install_manual(shackle-lab-${command} game "a command of shackle-lab" shackle-lab "${command} --help")
  endforeach()
  shackle_install_docs(shackle game ${PROJECT_SOURCE_DIR}/examples/mods)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/trenchbroom/Shackle
          DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/shackle/trenchbroom COMPONENT game)
  list(APPEND CPACK_COMPONENTS_ALL game)
endif()

set(SHACKLE_PACKAGE_CONTACT "The Shackle project" CACHE STRING "Who answers for the packages, as NAME <ADDRESS>")
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT ${SHACKLE_PACKAGE_CONTACT})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/check_staging.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
    WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "multiplayer action game that anyone can host")

set(CPACK_DEBIAN_GAME_PACKAGE_NAME shackle)
set(CPACK_DEBIAN_GAME_PACKAGE_DEPENDS "fonts-inter, libegl1") # Both are opened as it runs.
set(CPACK_DEBIAN_GAME_DESCRIPTION "A battle royale, a top-down royale for chained pairs, a parkour course, a
roguelite factory and a party ball race. Bots fill every free seat.
This package has the game, and the tools for mods and maps.")

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME shackle-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS passwd)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/server/postinst)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "This package has the dedicated server, and the client that it serves to
browsers. Its systemd unit is not enabled.")
include(CPack)
