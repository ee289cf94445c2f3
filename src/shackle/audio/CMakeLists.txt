if(EMSCRIPTEN)
  set(openal openal) # Emscripten's own, over Web Audio
else()
  find_package(OpenAL REQUIRED)
  set(openal OpenAL::OpenAL)
endif()
shackle_module(audio USES sim tables LINKS ${openal})
