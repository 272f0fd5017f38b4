add_executable(slimewright-cli)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
target_sources(slimewright-cli PRIVATE ${cli_sources})
slimewright_configure(slimewright-cli)
target_link_libraries(slimewright-cli PRIVATE
    slimewright_lab slimewright_exchange CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(slimewright-cli PRIVATE SLIMEWRIGHT_VERSION="${PROJECT_VERSION}")
