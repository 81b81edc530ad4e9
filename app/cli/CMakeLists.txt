find_package(CLI11 REQUIRED)

orime_sources(files .)
add_executable(orime-cli ${files})
orime_configure(orime-cli)
target_link_libraries(orime-cli PRIVATE orime_game orime_export orime_input orime_terminal CLI11::CLI11)
orime_windows_program(orime-cli "Orime command line")
