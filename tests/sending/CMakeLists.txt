if(NOT ORIME_SERVER)
    return()
endif()

find_program(ORIME_OPENSSL openssl REQUIRED)

# A whole Player with no window, and the real server.
orime_tests(sending_tests LINK orime_profile_support orime_sync_support)
target_sources(sending_tests PRIVATE ../sync/main.cpp)
target_compile_definitions(sending_tests PRIVATE ORIME_OPENSSL="${ORIME_OPENSSL}")
