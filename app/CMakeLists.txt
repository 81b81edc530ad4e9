find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent LinguistTools)
set(CMAKE_AUTOMOC ON)

# Drawing needs no widgets, so that the command line can export pictures.
orime_library(orime_render render)
target_link_libraries(orime_render PUBLIC orime_game Qt6::Gui)

add_subdirectory(input)
add_subdirectory(player)
add_subdirectory(export)
add_subdirectory(cli)

file(GLOB screens RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS ui/screens/*)
list(FILTER screens EXCLUDE REGEX "\\.")
orime_library(orime_app . platform ui/board ui/common ui/screens ${screens})
target_link_libraries(orime_app PUBLIC orime_export orime_player orime_render Qt6::Widgets)

find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
target_link_libraries(orime_app PRIVATE CLI11::CLI11 spdlog::spdlog)
set_source_files_properties(options.cpp logging.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # slow to compile

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(orime_app icons PREFIX / BASE ${resources} FILES ${resources}/icons/orime-128.png)

foreach(language en de ja)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/orime_${language}.qm)
    file(GLOB texts CONFIGURE_DEPENDS ${resources}/translations/*_${language}.ts)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${texts} COMMAND Qt6::lrelease -silent ${texts} -qm ${catalogue})
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(orime_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

option(ORIME_SOUND "Play sounds, if Qt Multimedia is found" ON)
if(ORIME_SOUND)
    find_package(Qt6 QUIET COMPONENTS Multimedia)
endif()
if(ORIME_SOUND AND TARGET Qt6::Multimedia)
    file(GLOB sounds CONFIGURE_DEPENDS ${resources}/sounds/*.wav)
    qt_add_resources(orime_app sounds PREFIX / BASE ${resources} FILES ${sounds})
    target_compile_definitions(orime_app PRIVATE ORIME_SOUND)
    target_link_libraries(orime_app PRIVATE Qt6::Multimedia)
endif()

if(Qt6_VERSION VERSION_LESS 6.5 AND UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_sources(orime_app PRIVATE platform/portal/portal_listener.h)
    target_compile_definitions(orime_app PUBLIC ORIME_PORTAL)
    target_link_libraries(orime_app PUBLIC Qt6::DBus)
endif()

add_executable(orime main.cpp)
orime_configure(orime)
target_link_libraries(orime PRIVATE orime_app)
