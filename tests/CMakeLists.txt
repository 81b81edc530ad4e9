find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Widgets Test)
include(GoogleTest)

set(ORIME_WARNINGS_AS_ERRORS OFF)

orime_library(orime_test_support support)
target_compile_definitions(orime_test_support PRIVATE ORIME_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(orime_test_support
    PUBLIC orime_generator GTest::gmock rapidcheck)

# Tells CTest of a program's tests. Suites whose names begin with "Slow" get the label "slow", which only the
# optimised build runs.
function(orime_discover target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "PREFIX;ENVIRONMENT;EXCEPT" "")
    set(common ${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
    if(arg_PREFIX)
        list(APPEND common TEST_PREFIX ${arg_PREFIX})
    endif()
    set(properties PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
    if(arg_ENVIRONMENT)
        set(properties PROPERTIES ENVIRONMENT ${arg_ENVIRONMENT})
    endif()
    gtest_discover_tests(${common} TEST_FILTER "-Slow*:${arg_EXCEPT}" ${properties})
    gtest_discover_tests(${common} TEST_FILTER "Slow*-${arg_EXCEPT}" ${properties} LABELS slow)
endfunction()

# A test program from the sources in the calling folder and its FOLDERS.
function(orime_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK")
    orime_sources(files . ${arg_FOLDERS})
    add_executable(${target} ${files})
    orime_configure(${target})
    target_link_libraries(${target} PRIVATE orime_test_support ${arg_LINK})
    # The checks themselves need no optimising, and compile three times faster without.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    orime_discover(${target})
endfunction()

foreach(folder geometry generator game sync profile sending export cli app e2e bench)
    add_subdirectory(${folder})
endforeach()
