find_package(Qt6 REQUIRED COMPONENTS Core Sql Test)

# A clock to set and ways to play, which the window's tests and the benchmark use too.
orime_library(orime_profile_support support)
target_link_libraries(orime_profile_support PUBLIC orime_player)

# The processes that the tests start, and kill.
foreach(name player restorer)
    add_executable(profile_${name} ${name}/main.cpp)
    orime_configure(profile_${name})
    target_link_libraries(profile_${name} PRIVATE orime_profile_support ${CMAKE_DL_LIBS})
    set_target_properties(profile_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endforeach()

orime_tests(profile_tests LINK orime_profile_support Qt6::Test)
add_dependencies(profile_tests profile_player profile_restorer)
target_compile_definitions(profile_tests PRIVATE
    ORIME_PROFILE_PLAYER="$<TARGET_FILE:profile_player>"
    ORIME_PROFILE_RESTORER="$<TARGET_FILE:profile_restorer>")
