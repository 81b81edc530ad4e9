orime_tests(generator_tests FOLDERS shape colour LINK orime_generator GTest::gtest_main)
