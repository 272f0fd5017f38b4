# Installs the three programs as the component `editor`, and packs all that is installed as a .deb.
set(desktop "${PROJECT_SOURCE_DIR}/resources/desktop")
set(data "${CMAKE_INSTALL_DATADIR}")

install(TARGETS slimewright slimewright-cli slimewright-play COMPONENT editor)
install(DIRECTORY projects DESTINATION "${data}/slimewright" COMPONENT editor)
install(DIRECTORY docs DESTINATION "${data}/doc/slimewright" COMPONENT editor)
install(FILES README.md CHANGELOG.md DESTINATION "${data}/doc/slimewright" COMPONENT editor)
install(FILES docs/licences.md
    DESTINATION "${data}/doc/slimewright" RENAME copyright COMPONENT editor)
install(FILES "${desktop}/slimewright.desktop" DESTINATION "${data}/applications" COMPONENT editor)
install(FILES "${desktop}/slimewright.xml" DESTINATION "${data}/mime/packages" COMPONENT editor)
install(FILES resources/icons/slimewright.svg
    DESTINATION "${data}/icons/hicolor/scalable/apps" COMPONENT editor)

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME slimewright)
set(CPACK_PACKAGE_CONTACT "The Slimewright team")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "editor and tuning workbench for slime games")
set(CPACK_PACKAGE_DESCRIPTION
    "The editor, its command line, the reference game, the sample projects, and\nthe runtime library for games.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded while the programs run, and so cannot be found from what they link.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, libgl1-mesa-dri, libglx-mesa0, fonts-inter")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
# What it takes to build a game against the runtime.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, libbullet-dev, libhwy-dev, libpolyclipping-dev, libfmt-dev, libexpected-dev")
include(CPack)
