orime_tests(cli_tests LINK GTest::gtest_main)
target_compile_definitions(cli_tests PRIVATE ORIME_CLI="$<TARGET_FILE:orime-cli>")
add_dependencies(cli_tests orime-cli)
