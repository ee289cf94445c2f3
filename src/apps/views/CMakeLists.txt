shackle_module(views USES tables shell LINKS shackle::royale_view shackle::course_view shackle::factory_view shackle::race_view)
