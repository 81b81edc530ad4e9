orime_tests(game_tests LINK orime_game GTest::gtest_main)
