if(NOT ORIME_SERVER)
    return()
endif()

find_package(OpenSSL 3 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Network Sql Test)
file(GLOB postgres_folders /usr/lib/postgresql/*/bin)
find_path(ORIME_POSTGRES_FOLDER initdb HINTS ${postgres_folders} PATH_SUFFIXES bin REQUIRED)
find_program(ORIME_NGINX nginx PATHS /usr/sbin REQUIRED)

# The real server, PostgreSQL and nginx as processes on loopback, and the means to talk to them.
orime_library(orime_sync_support support)
target_compile_definitions(orime_sync_support PRIVATE
    ORIME_SERVER_PROGRAM="$<TARGET_FILE:orime-server>"
    ORIME_POSTGRES_FOLDER="${ORIME_POSTGRES_FOLDER}"
    ORIME_NGINX="${ORIME_NGINX}"
    ORIME_NGINX_EXAMPLE="${PROJECT_SOURCE_DIR}/packaging/server/nginx.conf")
target_link_libraries(orime_sync_support PUBLIC orime_client orime_server orime_test_support Qt6::Test)
add_dependencies(orime_sync_support orime-server)

orime_tests(sync_tests LINK orime_sync_support OpenSSL::SSL)
target_compile_definitions(sync_tests PRIVATE
    ORIME_PROTOCOL_MANUAL="${PROJECT_SOURCE_DIR}/docs/reference/protocol.md"
    ORIME_SERVER_UNIT="${PROJECT_SOURCE_DIR}/packaging/server/orime-server.service")
set_property(DIRECTORY PROPERTY LABELS server)

# The same tests again on PostgreSQL, less those that choose an engine themselves or need none.
orime_discover(sync_tests PREFIX PostgreSQL. ENVIRONMENT ORIME_TEST_ENGINE=postgresql
    EXCEPT *OneEngine.*:*.KeepEveryByte*:BandRatings.*:DealPools.*:Http*.*:PostgresUrls.*:ServerInfos.*:Address.*:Days.*:Problems.*:Rankings.*:Requests.*:RunStates.*:Signature.*:RateLimiter.*:RequestQueue.*)
