set(ORIME_UNIT_FILES 0)
orime_tests(generator_tests FOLDERS find shape colour tone cut LINK orime_generator GTest::gtest_main orime_plans)
target_compile_definitions(generator_tests PRIVATE ORIME_TRANSLATIONS="${PROJECT_SOURCE_DIR}/resources/translations")

if(UNIX)
    add_test(NAME Curating.MakeLevelsKeepsTipsAndHands
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make_levels.sh $<TARGET_FILE:orime-curate>
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
