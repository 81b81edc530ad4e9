find_package(Qt6 6.4 REQUIRED COMPONENTS Core Sql)

orime_library(orime_profile . storage)
set_target_properties(orime_profile PROPERTIES AUTOMOC ON)
target_link_libraries(orime_profile PUBLIC orime_game Qt6::Core Qt6::Sql)
