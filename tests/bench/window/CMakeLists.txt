add_executable(empty_window empty/main.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)
set_target_properties(empty_window PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

orime_benchmarks(window_bench orime_window_support)
target_compile_definitions(window_bench PRIVATE
    ORIME_GAME="$<TARGET_FILE:orime>" ORIME_EMPTY_WINDOW="$<TARGET_FILE:empty_window>")
add_dependencies(window_bench orime empty_window)
