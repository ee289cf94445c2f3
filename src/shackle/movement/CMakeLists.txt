shackle_module(movement USES core collision
               HEADERS ball body chain chain_path hitboxes manoeuvre move mover parkour_settings physique pose
                       traversal)
