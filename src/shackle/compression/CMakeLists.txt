# No zlib is packaged for WebAssembly, and stb reads and writes the same streams.
if(EMSCRIPTEN)
  shackle_module(compression FOLDER by_stb USES core LINKS stb)
else()
  shackle_module(compression FOLDER by_zlib USES core NEEDS ZLIB)
endif()
