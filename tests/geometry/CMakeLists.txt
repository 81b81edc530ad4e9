orime_tests(geometry_tests LINK GTest::gtest_main)
