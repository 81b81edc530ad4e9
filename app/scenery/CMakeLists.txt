orime_library(orime_scenery .)
target_link_libraries(orime_scenery PUBLIC orime_render)

file(GLOB scenes CONFIGURE_DEPENDS ${resources}/scenes/*/*.json)
qt_add_resources(orime_scenery scenes PREFIX / BASE ${resources} FILES ${scenes})
