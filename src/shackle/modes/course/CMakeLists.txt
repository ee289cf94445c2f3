shackle_module(course_shared FOLDER shared USES sim)
shackle_add_folders(*)
