option(ORIME_SERVER "Build orime-server, which needs ICU, libpq and prometheus-cpp" ON)
set(ORIME_DEFAULT_SERVER "" CACHE STRING "The address that the game offers to a player who wants to join")

orime_library(orime_protocol protocol)
target_link_libraries(orime_protocol PUBLIC orime_game PRIVATE PkgConfig::Sodium)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network)
orime_library(orime_files files)
target_link_libraries(orime_files PUBLIC Qt6::Core)

orime_library(orime_client client)
set_target_properties(orime_client PROPERTIES AUTOMOC ON)
target_link_libraries(orime_client PUBLIC orime_files orime_protocol Qt6::Network)
if(NOT WIN32)
    find_package(OpenSSL 3 REQUIRED)
    target_link_libraries(orime_client PRIVATE OpenSSL::Crypto)
endif()
configure_file(client/default_server.h.in generated/sync/client/default_server.h @ONLY)
target_include_directories(orime_client PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

if(ORIME_SERVER)
    find_package(CLI11 REQUIRED)
    find_package(ICU REQUIRED COMPONENTS uc i18n)
    find_package(OpenSSL 3 REQUIRED)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Sql)
    find_package(spdlog REQUIRED)
    pkg_check_modules(Libpq REQUIRED IMPORTED_TARGET GLOBAL libpq)
    pkg_check_modules(Prometheus REQUIRED IMPORTED_TARGET GLOBAL prometheus-cpp-core)

    orime_library(orime_server server server/commands server/http server/page server/queues server/rules server/store)
    target_compile_definitions(orime_server PRIVATE QT_NO_KEYWORDS) # Asio has a function named emit
    target_link_libraries(orime_server
        PUBLIC orime_files orime_protocol Qt6::Sql PkgConfig::Prometheus
        PRIVATE ICU::i18n ICU::uc OpenSSL::SSL PkgConfig::Libpq spdlog::spdlog)

    add_executable(orime-server server/main.cpp)
    orime_configure(orime-server)
    target_link_libraries(orime-server PRIVATE orime_server CLI11::CLI11 spdlog::spdlog)
endif()
