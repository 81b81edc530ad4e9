orime_library(orime_input .)
target_link_libraries(orime_input PUBLIC orime_generator Qt6::Core PRIVATE Qt6::Gui)
