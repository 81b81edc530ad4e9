if(ORIME_SERVER)
    orime_tests(online_tests LINK orime_window_main orime_sync_support)
endif()
