shackle_module(nav USES core tables collision level movement gameplay parkour NEEDS Recast
               HEADERS baked_level crowd grid_router nav_graph nav_grid nav_link nav_mesh nav_query path_search)
