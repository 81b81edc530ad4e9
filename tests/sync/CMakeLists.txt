if(NOT ORIME_SERVER)
    return()
endif()

find_package(Qt6 REQUIRED COMPONENTS Network Sql Test)

# The real server as a process on loopback, and the means to talk to it.
orime_library(orime_sync_support support)
target_compile_definitions(orime_sync_support PRIVATE ORIME_SERVER_PROGRAM="$<TARGET_FILE:orime-server>")
target_compile_options(orime_sync_support PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_link_libraries(orime_sync_support PUBLIC orime_client orime_test_support Qt6::Sql Qt6::Test)
add_dependencies(orime_sync_support orime-server)

orime_tests(sync_tests LINK orime_sync_support orime_server)
target_compile_definitions(sync_tests PRIVATE ORIME_PROTOCOL_MANUAL="${PROJECT_SOURCE_DIR}/docs/protocol.md")
