orime_library(orime_window_support support)
target_link_libraries(orime_window_support PUBLIC orime_app orime_profile_support orime_test_support Qt6::Test)

# Starts a QApplication, off screen unless QT_QPA_PLATFORM says otherwise, and runs the tests.
add_library(orime_window_main STATIC support/main.cpp)
orime_configure(orime_window_main)
target_link_libraries(orime_window_main PUBLIC orime_window_support)

orime_tests(app_tests FOLDERS home studio LINK orime_window_main)

add_subdirectory(online)

foreach(scale 1.25 1.5 2)
    add_test(NAME Sight.AtScale${scale} COMMAND app_tests --gtest_filter=Sight.TheBoardIsSharp*:Repaint.*)
    set_tests_properties(Sight.AtScale${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale})
endforeach()
