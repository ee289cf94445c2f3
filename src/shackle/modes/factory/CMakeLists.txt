shackle_module(factory_shared FOLDER shared USES sim ai)
shackle_add_folders(*)
