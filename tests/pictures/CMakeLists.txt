# No test here makes an application first, just as on the command line.
orime_tests(picture_tests LINK orime_input GTest::gtest_main)
target_compile_definitions(picture_tests PRIVATE ORIME_PICTURES="${PROJECT_SOURCE_DIR}/tests/data/pictures/")
