# The program that made the Colour levels and calendar. It is not shipped.
orime_sources(files .)
add_executable(orime-curate-colour ${files})
orime_configure(orime-curate-colour)
target_link_libraries(orime-curate-colour PRIVATE orime_generator)
set_target_properties(orime-curate-colour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
