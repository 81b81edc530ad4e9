orime_library(orime_export .)
target_link_libraries(orime_export
    PUBLIC orime_files orime_generator orime_render Qt6::Gui
    PRIVATE orime_input)
