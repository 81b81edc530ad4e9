if(ORIME_SERVER)
    orime_benchmarks(server_bench orime_sync_support)
endif()
