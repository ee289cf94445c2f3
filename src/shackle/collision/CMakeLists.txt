shackle_module(collision USES core
               HEADERS brush brush_space cell_grid lanes ledges polytope sight_tree skyline space)
