shackle_module(course_server USES course_shared bots maps server tables)
