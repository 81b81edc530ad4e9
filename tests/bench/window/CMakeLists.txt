add_executable(empty_window empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)

add_executable(orime_window_bench frame_bench.cpp start_bench.cpp)
orime_configure(orime_window_bench)
target_link_libraries(orime_window_bench PRIVATE orime_window_support benchmark::benchmark)
target_compile_definitions(orime_window_bench PRIVATE
    ORIME_GAME="$<TARGET_FILE:orime>" ORIME_EMPTY_WINDOW="$<TARGET_FILE:empty_window>")
add_dependencies(orime_window_bench orime empty_window)
set_target_properties(empty_window orime_window_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
