# It stands apart so that the reference game can paint shapes, and link no importer.
slimewright_library(painting HEADERS core FOLDERS painting USES model PUBLIC Qt6::Gui)

# QuaZip has its own altered minizip, under the same names as the minizip that Assimp brings. The
# first to be loaded serves both, so QuaZip comes first. No reader of Assimp's that we use unzips.
# Stated as a dependency, the order holds in every program, however it lists the two.
set_property(TARGET QuaZip::QuaZip APPEND PROPERTY
    INTERFACE_LINK_LIBRARIES $<LINK_ONLY:assimp::assimp>)

slimewright_library(exchange HEADERS core FOLDERS . EXCEPT painting USES painting
    PRIVATE Qt6::Svg QuaZip::QuaZip assimp::assimp nlohmann_json::nlohmann_json csv::csv)

file(GLOB_RECURSE shipped CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/projects/*")
list(FILTER shipped EXCLUDE REGEX "\\.schema\\.json$")
qt_add_resources(slimewright_exchange projects
    PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${shipped})
set(web_folder "${PROJECT_SOURCE_DIR}/app/web/shapes")
file(GLOB web CONFIGURE_DEPENDS "${web_folder}/*.mjs" "${web_folder}/*.html")
qt_add_resources(slimewright_exchange web PREFIX /web BASE "${web_folder}" FILES ${web})
qt_add_resources(slimewright_exchange engines
    PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/engines/SpringRing.cs")
