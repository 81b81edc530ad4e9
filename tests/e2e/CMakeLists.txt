# To tell Qt that a screen reader listens, for which it has no public call.
if(NOT TARGET Qt6::GuiPrivate)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
orime_tests(e2e_tests LINK orime_window_main Qt6::GuiPrivate)
target_compile_definitions(e2e_tests PRIVATE
    ORIME_GAME="$<TARGET_FILE:orime>" ORIME_APP_TESTS="$<TARGET_FILE:app_tests>")
if(TARGET orime_sound)
    target_compile_definitions(e2e_tests PRIVATE ORIME_SOUND)
endif()
add_dependencies(e2e_tests orime app_tests)
