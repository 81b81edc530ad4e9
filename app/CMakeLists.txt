add_subdirectory(cli)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent)
set(CMAKE_AUTOMOC ON)

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/profile/CMakeLists.txt)
    add_subdirectory(profile)
endif()

orime_library(orime_app . board render screens screens/home screens/online screens/play sound theme widgets)
target_link_libraries(orime_app PUBLIC orime_game Qt6::Widgets Qt6::Concurrent
    $<TARGET_NAME_IF_EXISTS:orime_profile> $<TARGET_NAME_IF_EXISTS:orime_client>)
target_precompile_headers(orime_app PRIVATE
    <algorithm> <chrono> <functional> <optional> <stop_token> <variant> <boost/rational.hpp>
    <QApplication> <QBoxLayout> <QKeyEvent> <QLabel> <QPainter> <QPainterPath> <QAbstractButton> <QTimer>)
