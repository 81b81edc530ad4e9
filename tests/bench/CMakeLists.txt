# A program, which ./run bench finds by its name's ending, from the sources in the calling folder.
function(orime_benchmarks target)
    orime_sources(files .)
    add_executable(${target} ${files})
    orime_configure(${target})
    target_link_libraries(${target} PRIVATE ${ARGN} benchmark::benchmark)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endfunction()

orime_benchmarks(puzzle_bench orime_game orime_test_support benchmark::benchmark_main)

add_subdirectory(pictures)
add_subdirectory(profile)
add_subdirectory(server)
add_subdirectory(waits)
add_subdirectory(window)
