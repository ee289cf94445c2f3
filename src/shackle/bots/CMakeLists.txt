shackle_module(bots USES nav sim
               HEADERS bots goals link_tally settings)
