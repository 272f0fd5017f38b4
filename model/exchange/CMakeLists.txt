slimewright_library(exchange FOLDERS . USES model
    PRIVATE Qt6::Gui assimp::assimp nlohmann_json::nlohmann_json csv::csv QuaZip::QuaZip)

file(GLOB_RECURSE shipped CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/projects/*")
qt_add_resources(slimewright_exchange projects
    PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${shipped})
