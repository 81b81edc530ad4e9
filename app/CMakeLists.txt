find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent)
set(CMAKE_AUTOMOC ON)

# Drawing needs no widgets, so that the command line can export pictures.
orime_library(orime_render render theme)
target_link_libraries(orime_render PUBLIC orime_game Qt6::Gui)

foreach(part profile export)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
        add_subdirectory(${part})
    endif()
endforeach()
add_subdirectory(cli)

orime_library(orime_app . board screens screens/home screens/online screens/play screens/studio sound widgets)
target_link_libraries(orime_app PUBLIC orime_render Qt6::Widgets Qt6::Concurrent
    $<TARGET_NAME_IF_EXISTS:orime_profile> $<TARGET_NAME_IF_EXISTS:orime_client>
    $<TARGET_NAME_IF_EXISTS:orime_export>)
target_precompile_headers(orime_app PRIVATE
    <algorithm> <chrono> <functional> <optional> <stop_token> <variant> <boost/rational.hpp>
    <QAbstractButton> <QApplication> <QBoxLayout> <QFutureWatcher> <QKeyEvent> <QLabel> <QPainter>
    <QPainterPath> <QTimer> <QVariantAnimation> <QtConcurrentRun>)
