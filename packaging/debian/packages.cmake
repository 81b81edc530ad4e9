# orime and orime-server for Debian, by CPack.
set(debian ${CMAKE_CURRENT_LIST_DIR})

# These lie outside the prefix, so they go into the package alone.
install(FILES server/orime-server.service DESTINATION /lib/systemd/system COMPONENT service EXCLUDE_FROM_ALL)
install(FILES server/defaults DESTINATION /etc/default RENAME orime-server COMPONENT service EXCLUDE_FROM_ALL)

# The terms of the libraries that are compiled in, as the packages that were built with state them.
foreach(library libboost-dev libcgal-dev libcli11-dev libfmt-dev libspdlog-dev nlohmann-json3-dev)
    install(FILES /usr/share/doc/${library}/copyright DESTINATION ${data}/doc/orime/licences RENAME ${library}.txt
        COMPONENT game OPTIONAL)
    install(FILES /usr/share/doc/${library}/copyright DESTINATION ${data}/doc/orime-server/licences
        RENAME ${library}.txt COMPONENT server OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT ${ORIME_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL game server service)
set(CPACK_COMPONENT_GAME_GROUP player)
set(CPACK_COMPONENT_SERVER_GROUP host)
set(CPACK_COMPONENT_SERVICE_GROUP host)
set(CPACK_DEBIAN_PACKAGE_VERSION ${package_version})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_PLAYER_PACKAGE_NAME orime)
set(CPACK_DEBIAN_PLAYER_PACKAGE_SECTION games) # its programs stay in /usr/bin, since not every PATH has /usr/games
set(CPACK_DEBIAN_PLAYER_PACKAGE_DEPENDS "fonts-inter, libqt6sql6-sqlite, libsdl2-2.0-0, qt6-qpa-plugins")
set(CPACK_DEBIAN_PLAYER_PACKAGE_RECOMMENDS "ca-certificates, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PLAYER_PACKAGE_SUGGESTS fonts-noto-cjk)
set(CPACK_DEBIAN_PLAYER_DESCRIPTION "paper-folding puzzle
Fold a square until it fills a silhouette exactly, fold two-tone paper into a
picture, fold so that one cut frees a pattern, or fold a grid of colours down.
It has levels, daily puzzles, endless practice and a studio, and works offline.
The package holds the game and its command line.")

set(CPACK_DEBIAN_HOST_PACKAGE_NAME orime-server)
set(CPACK_DEBIAN_HOST_PACKAGE_SECTION net)
# dpkg-shlibdeps adds the libraries that are linked, such as ICU, whose package is named after its version.
set(CPACK_DEBIAN_HOST_PACKAGE_DEPENDS "adduser, libqt6sql6-psql, libqt6sql6-sqlite")
set(CPACK_DEBIAN_HOST_PACKAGE_SUGGESTS "nginx, postgresql")
set(CPACK_DEBIAN_HOST_PACKAGE_CONTROL_EXTRA ${debian}/conffiles ${debian}/postinst ${debian}/prerm ${debian}/postrm)
set(CPACK_DEBIAN_HOST_DESCRIPTION "rankings server for the Orime puzzle
It replays the signed folds that players send, and keeps anonymous rankings in
SQLite or PostgreSQL.")

include(CPack)
