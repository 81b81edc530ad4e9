find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Sql)

# Each folder may use only those before it.
orime_library(orime_player async records storage library profile progress session .)
target_link_libraries(orime_player PUBLIC orime_client orime_files orime_input Qt6::Concurrent Qt6::Core Qt6::Sql)

qt_add_resources(orime_player journey PREFIX / BASE ${resources}
    FILES ${resources}/levels/journey.txt ${resources}/lessons.json)
