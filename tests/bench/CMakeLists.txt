# The benchmarks here make one program. Those that need Qt have a folder and a program of their own.
orime_sources(files .)
add_executable(orime_bench ${files})
orime_configure(orime_bench)
target_link_libraries(orime_bench PRIVATE orime_game orime_test_support benchmark::benchmark_main)
set_target_properties(orime_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

file(GLOB others CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(other IN LISTS others)
    cmake_path(GET other PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
