find_package(Qt6 REQUIRED COMPONENTS Core Sql Test)

# A clock to set and ways to play, which the window's tests and the benchmark use too.
orime_library(orime_profile_support support)
target_link_libraries(orime_profile_support PUBLIC orime_player)

# The process that the tests start, and kill.
add_executable(profile_player player/main.cpp)
orime_configure(profile_player)
target_link_libraries(profile_player PRIVATE orime_profile_support)
set_target_properties(profile_player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

orime_tests(profile_tests LINK orime_profile_support Qt6::Test)
add_dependencies(profile_tests profile_player)
target_compile_definitions(profile_tests PRIVATE ORIME_PROFILE_PLAYER="$<TARGET_FILE:profile_player>")
