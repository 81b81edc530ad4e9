# No test here makes an application first, just as on the command line.
orime_tests(export_tests LINK orime_export GTest::gtest_main)
