# The program that made the levels and the calendars. It is not shipped.
orime_sources(files .)
add_executable(orime-curate ${files})
orime_configure(orime-curate)
target_link_libraries(orime-curate PRIVATE orime_generator)
set_target_properties(orime-curate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
