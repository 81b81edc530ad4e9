orime_library(orime_game .)
target_link_libraries(orime_game PUBLIC orime_generator)
