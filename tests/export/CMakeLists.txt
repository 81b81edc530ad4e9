# No test here makes an application first, just as on the command line.
orime_tests(export_tests LINK orime_export orime_input GTest::gtest_main)
