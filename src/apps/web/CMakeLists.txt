# The browser's client: one flat folder, which shackle-server serves whole.
set(client ${PROJECT_BINARY_DIR}/share/shackle-web)
file(MAKE_DIRECTORY ${client})

shackle_program(shackle-web USES shell rules views royale_island)
set_target_properties(shackle-web PROPERTIES OUTPUT_NAME shackle RUNTIME_OUTPUT_DIRECTORY ${client})

# The data and the fonts go inside the WebAssembly, so that there is one download to follow.
set(embedded_data /share/shackle)
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/*.toml)
set(fonts Inter-Medium.otf Inter-Bold.otf Inter-BlackItalic.otf)
list(TRANSFORM fonts PREPEND ${SHACKLE_FONT_FOLDER}/)
list(TRANSFORM fonts REPLACE "(.+)" "--embed-file=\\1@\\1" OUTPUT_VARIABLE embed_fonts)
set_property(TARGET shackle-web APPEND PROPERTY LINK_DEPENDS ${data_files} ${fonts})
set_source_files_properties(game.cpp PROPERTIES COMPILE_DEFINITIONS
                            "SHACKLE_WEB_DATA=\"${embedded_data}\";SHACKLE_VERSION=\"${PROJECT_VERSION}\"")

target_link_libraries(shackle-web PRIVATE embind websocket.js)
target_link_options(shackle-web PRIVATE
  --no-entry -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sDYNAMIC_EXECUTION=0 # The page's security policy forbids eval.
  -sINITIAL_MEMORY=64MB --embed-file=${PROJECT_SOURCE_DIR}/data@${embedded_data} ${embed_fonts})
add_custom_command(TARGET shackle-web POST_BUILD VERBATIM
  COMMAND ${CMAKE_COMMAND} -DCLIENT=${client} -P ${CMAKE_CURRENT_SOURCE_DIR}/describe_download.cmake)

file(GLOB page CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg)
foreach(file IN LISTS page)
  configure_file(${file} ${client} COPYONLY)
endforeach()

# Whoever loads the page gets a copy of these, and so of their licences.
set(licences ${PROJECT_SOURCE_DIR}/LICENSE ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
foreach(package fonts-inter libfmt-dev libglm-dev libstb-dev libtomlplusplus-dev)
  list(APPEND licences /usr/share/doc/${package}/copyright)
endforeach()
set(notices "Shackle, and what it is built with: Emscripten, the Inter typeface, fmt, GLM, stb and toml++.\n")
foreach(licence IN LISTS licences)
  if(EXISTS ${licence})
    file(READ ${licence} text)
    string(APPEND notices "\n----------------------------------------\n\n${text}")
  endif()
endforeach()
file(WRITE ${client}/licences.txt "${notices}")
