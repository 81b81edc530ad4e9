find_package(Qt6 REQUIRED COMPONENTS Sql Widgets)

orime_sources(files .)
add_executable(profile_bench ${files})
orime_configure(profile_bench)
target_link_libraries(profile_bench PRIVATE orime_app orime_profile_support benchmark::benchmark)
set_target_properties(profile_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
