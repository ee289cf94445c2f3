shackle_module(maps USES nav sim tables
               HEADERS map_level map_settings)
