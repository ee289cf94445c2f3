shackle_module(rules USES sim LINKS shackle::royale_shared shackle::course_shared shackle::factory_shared shackle::race_shared)
