# What `cmake --install` puts in place, as the components "game" and "server", and the Debian packages of those.
include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
# A Debian package needs the libraries of the release that built it, so its version names that: 1.2.0+debian12.
cmake_host_system_information(RESULT system QUERY DISTRIB_INFO)
string(REGEX REPLACE "[^a-z0-9.]" "" system "${system_ID}${system_VERSION_ID}")
set(package_version ${PROJECT_VERSION}+${system})
set(ORIME_SCREENSHOT_URL "" CACHE STRING "Where docs/images/ is on the web, for the AppStream data")

# Fills in the version, and installs the page compressed.
function(orime_man_page source)
    cmake_path(GET source FILENAME page)
    string(REGEX MATCH "[0-9]$" section ${page})
    configure_file(${source} ${page} @ONLY)
    orime_install_compressed(${page} ${CMAKE_INSTALL_MANDIR}/man${section})
endfunction()

find_program(GZIP gzip)
function(orime_install_compressed name destination)
    if(GZIP)
        execute_process(COMMAND ${GZIP} -9nfk ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
    endif()
endfunction()

# The copyright, the release's note and the manual. That goes in whole, since its pages link to each other.
function(orime_install_docs package)
    set(folder ${data}/doc/${package})
    string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
    configure_file(debian/changelog.in ${package}/changelog @ONLY)
    orime_install_compressed(${package}/changelog ${folder})
    install(FILES debian/copyright ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION ${folder})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${folder})
endfunction()

function(orime_install_programs)
    install(TARGETS ${ARGN})
    foreach(program IN LISTS ARGN)
        install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
    endforeach()
endfunction()

set(ORIME_MAINTAINER "Orime maintainers <maintainers@orime.invalid>" CACHE STRING "Who answers for the packages")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
orime_install_programs(orime orime-cli)
if(LINUX)
    install(TARGETS orime_picture_module DESTINATION lib/orime) # the programs look for it there
endif()
orime_man_page(game/orime.6)
orime_man_page(game/orime-cli.6)
orime_install_docs(orime)
install(FILES game/orime.desktop DESTINATION ${data}/applications)
install(FILES game/orime.mime.xml DESTINATION ${data}/mime/packages RENAME orime.xml)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
install(FILES ${icons}/orime.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(size 16 24 32 48 64 128 256)
    install(FILES ${icons}/orime-${size}.png DESTINATION ${data}/icons/hicolor/${size}x${size}/apps RENAME orime.png)
endforeach()

# AppStream takes screenshots by web address only, and Orime has no site of its own.
if(ORIME_SCREENSHOT_URL)
    file(READ game/screenshots.xml.in screenshots)
    string(CONFIGURE "${screenshots}" screenshots @ONLY)
endif()
configure_file(game/metainfo.xml.in games.orime.Orime.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/games.orime.Orime.metainfo.xml DESTINATION ${data}/metainfo)

if(ORIME_SERVER)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)
    orime_install_programs(orime-server)
    orime_man_page(server/orime-server.8)
    orime_install_docs(orime-server)
    install(FILES server/nginx.conf DESTINATION ${data}/doc/orime-server/examples)
    include(debian/packages.cmake)
endif()
