find_package(Qt6 REQUIRED COMPONENTS Core Sql Test)

# A clock to set and ways to play, which the window's tests and the benchmark use too.
orime_library(orime_profile_support support)
target_link_libraries(orime_profile_support PUBLIC orime_player)

# Links, permissions, a full disk and failing system calls are made by POSIX's means.
if(WIN32)
    set(processes player)
else()
    set(processes player restorer)
    set(folders posix)
endif()
orime_tests(profile_tests FOLDERS ${folders} LINK orime_profile_support Qt6::Test)

# The processes that the tests start, and kill.
foreach(name IN LISTS processes)
    add_executable(profile_${name} ${name}/main.cpp)
    orime_configure(profile_${name})
    target_link_libraries(profile_${name} PRIVATE orime_profile_support ${CMAKE_DL_LIBS})
    set_target_properties(profile_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    string(TOUPPER ${name} capitals)
    target_compile_definitions(profile_tests PRIVATE ORIME_PROFILE_${capitals}="$<TARGET_FILE:profile_${name}>")
    add_dependencies(profile_tests profile_${name})
endforeach()
