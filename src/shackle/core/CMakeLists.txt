shackle_module(core
               HEADERS assert bit_stream catalogue colour complaints fields fixed_vector form hash id json_text laps
                       math pool progress random result schema shapes ticks wire words workers)
