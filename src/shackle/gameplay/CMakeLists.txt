shackle_module(gameplay USES core collision level movement
               HEADERS arms ballistics deck door_history flight inventory item loot pose_history segment_pool sight
                       sight_polygon track_generator upgrades weapon zone)
