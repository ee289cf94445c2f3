shackle_test(course USES course_server course_view client)
