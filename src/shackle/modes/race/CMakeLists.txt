shackle_module(race_shared FOLDER shared USES sim)

# Each file of shared/abilities defines the `Ability` of its own name, so a new one needs no list edited.
file(GLOB abilities CONFIGURE_DEPENDS shared/abilities/*.cpp)
target_sources(shackle_race_shared PRIVATE ${abilities})
list(TRANSFORM abilities REPLACE ".*/(.*)\\.cpp" "\\1")
list(JOIN abilities "," abilities)
target_compile_definitions(shackle_race_shared PRIVATE SHACKLE_RACE_ABILITIES=${abilities})

shackle_add_folders(*)
