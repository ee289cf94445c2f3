shackle_module(sim USES core collision level movement gameplay
               HEADERS cause character command entity entity_history event_json events mode seen_things shot_report
                       step tables world world_view)
