find_path(SHACKLE_FONT_FOLDER Inter-Medium.otf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES opentype/inter inter
          DOC "The folder of Inter's OpenType files (the fonts-inter package)")

shackle_module(ui USES core tables render LINKS GLESv2 stb)
configure_file(font_folder.cpp.in font_folder.cpp @ONLY)
target_sources(shackle_ui PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/font_folder.cpp)
