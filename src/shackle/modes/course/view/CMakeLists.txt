shackle_module(course_view USES course_shared hud tables)
