find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Widgets Test)
include(GoogleTest)

set(ORIME_WARNINGS_AS_ERRORS OFF)

orime_library(orime_test_support support)
target_compile_definitions(orime_test_support PRIVATE ORIME_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(orime_test_support
    PUBLIC orime_geometry nlohmann_json::nlohmann_json GTest::gmock rapidcheck)

# A test program from the sources in the calling folder and its FOLDERS. Suites whose names begin with
# "Slow" get the label "slow", which only the optimised build runs.
function(orime_tests target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK")
    orime_sources(files . ${arg_FOLDERS})
    add_executable(${target} ${files})
    orime_configure(${target})
    target_link_libraries(${target} PRIVATE orime_test_support ${arg_LINK})
    # The checks themselves need no optimising, and compile three times faster without.
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    set(seeded ENVIRONMENT "RC_PARAMS=seed=1")
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_FILTER "-Slow*"
        PROPERTIES ${seeded})
    gtest_discover_tests(${target} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 TEST_FILTER "Slow*"
        PROPERTIES ${seeded} LABELS slow)
endfunction()

foreach(folder geometry generator game sync profile export cli app e2e bench)
    add_subdirectory(${folder})
endforeach()
