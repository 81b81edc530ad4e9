find_package(GTest REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Widgets Test)
include(GoogleTest)

set(ORIME_WARNINGS_AS_ERRORS OFF)

if(LINUX) # the tests find the module for pictures as the programs do, beside their own folder
    file(CREATE_LINK ../lib ${CMAKE_CURRENT_BINARY_DIR}/lib SYMBOLIC)
endif()

orime_library(orime_test_support support)
target_compile_definitions(orime_test_support PRIVATE ORIME_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(orime_test_support PUBLIC orime_generator GTest::gmock)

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
    if(NOT TARGET rapidcheck)
        list(FILTER files EXCLUDE REGEX "/properties_test\\.cpp$")
    endif()
    add_executable(${target} ${files})
    orime_configure(${target})
    orime_windows_program(${target} "Tests of Orime")
    target_link_libraries(${target} PRIVATE orime_test_support ${arg_LINK})
    # The checks themselves need no optimising, and compile three times faster without.
    target_compile_options(${target} PRIVATE -O0)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    orime_discover(${target})
endfunction()

# For where Debian's RapidCheck and benchmarks cannot be linked. The property tests are then left out.
set(ORIME_TESTED_PARTS "" CACHE STRING "Build only the tests in these folders of tests/")
set(parts ${ORIME_TESTED_PARTS})
if(NOT parts)
    find_package(benchmark REQUIRED)
    find_package(rapidcheck REQUIRED)
    target_link_libraries(orime_test_support PUBLIC rapidcheck)
    set(parts geometry generator game sync profile sending pictures scenery export cli app e2e bench fuzz)
endif()
foreach(folder IN LISTS parts)
    add_subdirectory(${folder})
endforeach()
