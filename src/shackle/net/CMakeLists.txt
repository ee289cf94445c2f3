shackle_module(net USES core compression
               HEADERS default_port link link_conditions memory_network quota tally)
