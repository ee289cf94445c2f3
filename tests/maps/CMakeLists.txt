shackle_test(maps USES maps royale_server course_server)
