shackle_module(parkour USES core collision movement
               HEADERS bake bake_rules)
