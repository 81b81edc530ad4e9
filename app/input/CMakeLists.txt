orime_library(orime_input .)
target_link_libraries(orime_input PUBLIC orime_generator orime_pictures)
