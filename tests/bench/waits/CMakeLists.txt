if(ORIME_SERVER)
    orime_benchmarks(waits_bench orime_window_support orime_sync_support)
    target_compile_definitions(waits_bench PRIVATE ORIME_CLI="$<TARGET_FILE:orime-cli>")
    target_compile_options(waits_bench PRIVATE -O0) # it only waits for others, and so compiles faster
    add_dependencies(waits_bench orime-cli)
endif()
