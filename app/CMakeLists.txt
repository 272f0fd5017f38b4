# Declares one of the programs, from those sources.
function(slimewright_program name)
    add_executable(${name} ${ARGN})
    slimewright_configure(${name})
    target_link_libraries(${name} PRIVATE CLI11::CLI11)
    target_compile_definitions(${name} PRIVATE SLIMEWRIGHT_VERSION="${PROJECT_VERSION}")
endfunction()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
slimewright_program(slimewright-cli ${cli_sources})
target_link_libraries(slimewright-cli PRIVATE
    slimewright_lab slimewright_export_extras slimewright_plots nlohmann_json::nlohmann_json)

# The window is a library, so that tests and benchmarks run the real one.
slimewright_library(window MOC FOLDERS editor/window
    USES exchange play inspector tuning outline palette timeline problems labdocks tables shapes
        dungeon exports reach safekeeping help)
file(RELATIVE_PATH installed_projects
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/slimewright/projects")
set_property(SOURCE editor/window/project_opening.cpp PROPERTY COMPILE_DEFINITIONS
    SLIMEWRIGHT_SHIPPED_PROJECTS="${PROJECT_SOURCE_DIR}/projects"
    SLIMEWRIGHT_INSTALLED_PROJECTS="${installed_projects}")
file(RELATIVE_PATH installed_manual
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/doc/slimewright")
set_property(SOURCE editor/window/help_menu.cpp PROPERTY COMPILE_DEFINITIONS
    SLIMEWRIGHT_SHIPPED_MANUAL="${PROJECT_SOURCE_DIR}"
    SLIMEWRIGHT_INSTALLED_MANUAL="${installed_manual}")

slimewright_program(slimewright editor/main.cpp editor/arguments.cpp)
target_link_libraries(slimewright PRIVATE slimewright_window)

# The reference game may use only the libraries that show, and so none of the editing code.
slimewright_library(player MOC FOLDERS player/game USES game)
slimewright_program(slimewright-play player/main.cpp player/arguments.cpp)
target_link_libraries(slimewright-play PRIVATE slimewright_player nlohmann_json::nlohmann_json)
