# Declares one of the programs, from those sources.
function(slimewright_program name)
    add_executable(${name} ${ARGN})
    slimewright_configure(${name})
    slimewright_speed_up(${name} widgets)
    target_link_libraries(${name} PRIVATE CLI11::CLI11)
    target_compile_definitions(${name} PRIVATE SLIMEWRIGHT_VERSION="${PROJECT_VERSION}")
endfunction()

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
slimewright_program(slimewright-cli ${cli_sources})
target_link_libraries(slimewright-cli PRIVATE
    slimewright_lab slimewright_editing slimewright_plots nlohmann_json::nlohmann_json)

# The window is a library, so that tests and benchmarks run the real one.
slimewright_library(window MOC HEADERS widgets FOLDERS editor/window USES workspaces)
file(RELATIVE_PATH installed_projects
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/slimewright/projects")
target_compile_definitions(slimewright_window PRIVATE
    SLIMEWRIGHT_SHIPPED_PROJECTS="${PROJECT_SOURCE_DIR}/projects"
    SLIMEWRIGHT_INSTALLED_PROJECTS="${installed_projects}")
file(RELATIVE_PATH installed_manual
    "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/doc/slimewright")
target_compile_definitions(slimewright_window PRIVATE
    SLIMEWRIGHT_SHIPPED_MANUAL="${PROJECT_SOURCE_DIR}"
    SLIMEWRIGHT_INSTALLED_MANUAL="${installed_manual}")

slimewright_program(slimewright editor/main.cpp editor/arguments.cpp)
target_link_libraries(slimewright PRIVATE slimewright_window)

# The reference game may use only the public interface and the drawing widgets.
slimewright_library(player MOC HEADERS widgets FOLDERS player/game USES render)
slimewright_program(slimewright-play player/main.cpp player/arguments.cpp)
target_link_libraries(slimewright-play PRIVATE slimewright_player nlohmann_json::nlohmann_json)

slimewright_keep_public(slimewright_player slimewright-play)

slimewright_optimise_lightly(slimewright_window slimewright_player slimewright slimewright-cli
    slimewright-play)
