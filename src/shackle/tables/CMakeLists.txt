shackle_module(tables USES core NEEDS tomlplusplus
               HEADERS data_folders node read rule_set)
