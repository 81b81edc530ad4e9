# A mode is a folder that holds a kit.
file(GLOB modes RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/modes CONFIGURE_DEPENDS modes/*/*_kit.cpp)
list(TRANSFORM modes REPLACE "/.*" "")
list(TRANSFORM modes PREPEND modes/ OUTPUT_VARIABLE mode_folders)
orime_library(orime_generator puzzle search ${mode_folders} modes formats content find)
target_link_libraries(orime_generator
    PUBLIC orime_geometry nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE PkgConfig::Sodium)

# The levels and the calendar are compiled in, so that the game, the command line and the server cannot disagree.
set(root ${PROJECT_SOURCE_DIR}/resources)
file(GLOB shipped CONFIGURE_DEPENDS ${root}/levels/*/*.orime ${root}/calendar/*.jsonl)
add_custom_command(OUTPUT shipped_files.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${root} "-DFILES=${shipped}" -DOUTPUT=shipped_files.cpp
        -P ${CMAKE_CURRENT_SOURCE_DIR}/content/shipped_files.cmake
    DEPENDS content/shipped_files.cmake ${shipped}
    VERBATIM)
target_sources(orime_generator PRIVATE shipped_files.cpp)

if(ORIME_TESTS)
    add_subdirectory(curate)
endif()
