find_package(tomlplusplus REQUIRED)
shackle_module(tables USES core LINKS tomlplusplus::tomlplusplus)
