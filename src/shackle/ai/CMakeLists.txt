shackle_module(ai USES core collision
               HEADERS agent behaviour_tree blackboard senses state_tree utility)
