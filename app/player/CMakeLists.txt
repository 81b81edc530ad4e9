find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Sql)

orime_library(orime_player . library progress session storage)
target_link_libraries(orime_player PUBLIC orime_client orime_files orime_input Qt6::Concurrent Qt6::Core Qt6::Sql)
