shackle_module(transport USES net tables NEEDS ENet Sodium
               HEADERS address identity secret secure_udp server_trust udp)
