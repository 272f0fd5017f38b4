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
    slimewright_lab slimewright_exchange slimewright_plots nlohmann_json::nlohmann_json)

# The window is a library, so that tests and benchmarks run the real one.
slimewright_library(window MOC FOLDERS editor/window
    USES exchange play inspector tuning outline palette timeline problems labdocks tables shapes)
set_source_files_properties(editor/window/project_opening.cpp PROPERTIES
    COMPILE_DEFINITIONS SLIMEWRIGHT_SHIPPED_PROJECTS="${PROJECT_SOURCE_DIR}/projects")

slimewright_program(slimewright editor/main.cpp editor/arguments.cpp)
target_link_libraries(slimewright PRIVATE slimewright_window)
