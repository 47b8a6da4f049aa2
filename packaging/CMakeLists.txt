# What `cmake --install` lays down, and the packages that CPack makes of it. There are two
# components, so that a server needs no SDL.
include(GNUInstallDirs)
find_program(HELP2MAN help2man)
if(NOT HELP2MAN)
  message(STATUS "Not making man pages: they need help2man")
endif()

# A program and its man page, which is made from its --help.
function(arcfire_install program component section summary)
  install(TARGETS ${program} COMPONENT ${component})
  if(NOT HELP2MAN OR CMAKE_CROSSCOMPILING)
    return()
  endif()
  set(page ${CMAKE_CURRENT_BINARY_DIR}/${program}.${section}.gz)
  add_custom_command(
    OUTPUT ${page} DEPENDS ${program} make-man-page VERBATIM
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-man-page $<TARGET_FILE:${program}> ${section}
            ${summary} ${page})
  add_custom_target(${program}-page ALL DEPENDS ${page})
  install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man${section} COMPONENT ${component})
endfunction()

function(arcfire_install_docs component package)
  set(folder ${CMAKE_INSTALL_DATADIR}/doc/${package})
  install(FILES ../LICENSE DESTINATION ${folder} RENAME copyright COMPONENT ${component})
  install(DIRECTORY ../docs/ DESTINATION ${folder} COMPONENT ${component})
endfunction()

arcfire_install(arcfire-server server 1 "host games of Arcfire")
arcfire_install(arcfire-ctl server 1 "watch and moderate an Arcfire server")
arcfire_install(arcfire-bots server 1 "load-test an Arcfire server")
arcfire_install_docs(server arcfire-server)
install(FILES arcfire.service DESTINATION lib/systemd/system COMPONENT server)
install(FILES server.ini DESTINATION ${CMAKE_INSTALL_DATADIR}/arcfire COMPONENT server)
install(DIRECTORY ../scenarios DESTINATION ${CMAKE_INSTALL_DATADIR}/arcfire COMPONENT server)
# server.ini names this folder, so it is made even when there is nothing to put in it.
set(room_types ${CMAKE_INSTALL_DATADIR}/arcfire/room-types)
install(DIRECTORY ../room-types/ DESTINATION ${room_types} COMPONENT server
        FILES_MATCHING PATTERN *.ini)
install(DIRECTORY ../maps DESTINATION ${CMAKE_INSTALL_DATADIR}/arcfire COMPONENT server
        FILES_MATCHING REGEX "\\.(tmx|tsx|png)$")
# Solo and Host look for the maps at the same place in a build's folder as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/arcfire)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/maps ${PROJECT_BINARY_DIR}/share/arcfire/maps SYMBOLIC)

if(TARGET arcfire)
  arcfire_install(arcfire client 6 "a top-down co-op shooter")
  arcfire_install_docs(client arcfire)
  install(FILES arcfire.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications COMPONENT client)
  install(FILES arcfire.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
          COMPONENT client)
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME arcfire-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Arcfire project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "top-down co-op shooter")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_SERVER_PACKAGE_NAME arcfire-server)
set(CPACK_DEBIAN_SERVER_DESCRIPTION "The server, its admin command and the load tester.")
# The maintainer scripts call deb-systemd-helper and deb-systemd-invoke.
set(CPACK_DEBIAN_SERVER_PACKAGE_DEPENDS "init-system-helpers (>= 1.52)")
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA
     PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/debian/)
set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME arcfire)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The game's window. Fight through waves and bosses with your friends.")
# Solo and Host run the server and the bots. Their package neither enables nor starts its service.
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS "arcfire-server (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS fonts-dejavu-core)
set(CPACK_DEBIAN_CLIENT_PACKAGE_SUGGESTS fonts-noto-cjk)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
