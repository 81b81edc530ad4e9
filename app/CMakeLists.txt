find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent LinguistTools)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # so that a target compiles without waiting for those above it
set(resources ${PROJECT_SOURCE_DIR}/resources)

# Each target may use only those above it. Widgets begin at ui/.
orime_library(orime_terminal terminal)
add_subdirectory(pictures)
add_subdirectory(input)
add_subdirectory(player)
orime_library(orime_render render)
target_link_libraries(orime_render PUBLIC orime_game Qt6::Gui)
add_subdirectory(scenery)
add_subdirectory(export)
add_subdirectory(ui)
add_subdirectory(cli)

orime_library(orime_app . platform)
target_link_libraries(orime_app PUBLIC orime_screens)

find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)
target_link_libraries(orime_app PRIVATE CLI11::CLI11 spdlog::spdlog)
set_source_files_properties(options.cpp logging.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # slow to compile

qt_add_resources(orime_app icons PREFIX / BASE ${resources} FILES ${resources}/icons/orime-128.png)

foreach(language en de ja)
    set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/orime_${language}.qm)
    file(GLOB texts CONFIGURE_DEPENDS ${resources}/translations/*_${language}.ts)
    add_custom_command(OUTPUT ${catalogue} DEPENDS ${texts} COMMAND Qt6::lrelease -silent ${texts} -qm ${catalogue})
    list(APPEND catalogues ${catalogue})
endforeach()
qt_add_resources(orime_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

# For the zoom and the letter keys, which Qt has no public call for.
if(NOT TARGET Qt6::GuiPrivate)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
target_link_libraries(orime_app PRIVATE Qt6::GuiPrivate)

if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_sources(orime_app PRIVATE platform/portal/portal_listener.h)
    target_compile_definitions(orime_app PUBLIC ORIME_PORTAL)
    target_link_libraries(orime_app PUBLIC Qt6::DBus)
elseif(WIN32)
    target_sources(orime_app PRIVATE platform/windows/settings_listener.cpp)
endif()

add_executable(orime WIN32 main.cpp)
orime_configure(orime)
target_link_libraries(orime PRIVATE orime_app orime_terminal)
orime_windows_program(orime Orime)
if(WIN32) # Qt is static there, and --screenshot needs this plugin
    qt_import_plugins(orime INCLUDE Qt6::QOffscreenIntegrationPlugin)
endif()
