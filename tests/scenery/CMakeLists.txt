orime_tests(scenery_tests LINK orime_scenery GTest::gtest_main)
target_compile_definitions(scenery_tests PRIVATE ORIME_TRANSLATIONS="${PROJECT_SOURCE_DIR}/resources/translations")
