# The program that made the levels and the calendars, and the plans that it follows. Neither is shipped.
orime_library(orime_plans . ${modes})
target_link_libraries(orime_plans PUBLIC orime_generator)

add_executable(orime-curate main.cpp)
orime_configure(orime-curate)
target_link_libraries(orime-curate PRIVATE orime_plans)
set_target_properties(orime-curate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)
