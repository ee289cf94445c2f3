shackle_add_folders(*)
