orime_tests(e2e_tests LINK orime_window_main)
target_compile_definitions(e2e_tests PRIVATE
    ORIME_GAME="$<TARGET_FILE:orime>" ORIME_APP_TESTS="$<TARGET_FILE:app_tests>")
if(TARGET orime_sound)
    target_compile_definitions(e2e_tests PRIVATE ORIME_SOUND)
endif()
add_dependencies(e2e_tests orime app_tests)
