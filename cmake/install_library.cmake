# Installs the library as the component "library": each module has its own file of targets, so that a project is
# asked only for the packages of those that it uses.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/shackle)

function(shackle_export name)
  install(TARGETS shackle_${name} EXPORT shackle_${name} COMPONENT library)
  install(EXPORT shackle_${name} FILE shackle_${name}_targets.cmake NAMESPACE shackle:: DESTINATION ${package_folder}
          COMPONENT library)
endfunction()

set_target_properties(shackle_options PROPERTIES EXPORT_NAME options)
shackle_export(options)

set(SHACKLE_OFFERS "")
foreach(module IN LISTS SHACKLE_LIBRARY)
  if(NOT TARGET shackle_${module})
    continue()
  endif()
  shackle_export(${module})
  get_target_property(headers shackle_${module} SHACKLE_HEADERS)
  list(TRANSFORM headers REPLACE ".+" "src/shackle/${module}/\\0.hpp")
  install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/shackle/${module} COMPONENT library)
  get_target_property(uses shackle_${module} SHACKLE_USES)
  get_target_property(needs shackle_${module} SHACKLE_NEEDS)
  string(APPEND SHACKLE_OFFERS "shackle_offer(${module} \"options;${uses}\" \"${needs}\")\n")
endforeach()

configure_file(cmake/shackle-config.cmake.in shackle-config.cmake @ONLY)
write_basic_package_version_file(shackle-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/shackle-config.cmake ${PROJECT_BINARY_DIR}/shackle-config-version.cmake
              cmake/dependencies.cmake
        DESTINATION ${package_folder} COMPONENT library)
install(FILES LICENSE DESTINATION ${package_folder} COMPONENT library)
