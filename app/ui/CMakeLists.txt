orime_library(orime_common common common/controls common/tiles)
target_link_libraries(orime_common PUBLIC orime_player orime_render Qt6::Widgets)

orime_library(orime_board board)
target_link_libraries(orime_board PUBLIC orime_common)

# What several screens share of one feature.
orime_library(orime_features puzzles progress online)
target_link_libraries(orime_features PUBLIC orime_common orime_scenery)

file(GLOB screens RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS screens/*)
orime_library(orime_screens ${screens})
target_link_libraries(orime_screens PUBLIC orime_board orime_export orime_features)

option(ORIME_SOUND "Play sounds, if SDL2 is found" ON)
if(ORIME_SOUND)
    pkg_check_modules(SDL2 QUIET IMPORTED_TARGET sdl2>=2.0.16)
endif()
if(ORIME_SOUND AND SDL2_FOUND)
    file(GLOB sounds CONFIGURE_DEPENDS ${resources}/sounds/*.wav)
    qt_add_resources(orime_common sounds PREFIX / BASE ${resources} FILES ${sounds})
    orime_library(orime_sound sound)
    target_compile_definitions(orime_sound INTERFACE ORIME_SOUND)
    target_link_libraries(orime_sound PRIVATE Qt6::Core Threads::Threads)
    target_link_libraries(orime_common PRIVATE orime_sound)
    if(LINUX)
        # There SDL2 brings fifty more libraries, so it is loaded with the first sound and not at the start.
        target_compile_definitions(orime_sound PRIVATE ORIME_SDL_LIBRARY="libSDL2-2.0.so.0")
        target_include_directories(orime_sound SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
    else()
        target_link_libraries(orime_sound PRIVATE PkgConfig::SDL2)
    endif()
endif()
