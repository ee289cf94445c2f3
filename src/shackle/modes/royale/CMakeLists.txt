shackle_module(royale_shared FOLDER shared USES sim)
shackle_add_folders(*)
