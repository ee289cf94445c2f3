shackle_add_folders(shackle/* shackle/modes/* apps/*)
