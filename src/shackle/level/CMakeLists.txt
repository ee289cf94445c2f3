shackle_module(level USES core tables collision
               HEADERS door_state level level_space material)
