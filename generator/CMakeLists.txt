orime_library(orime_generator . shape colour)
target_link_libraries(orime_generator
    PUBLIC orime_geometry nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE PkgConfig::Sodium)
