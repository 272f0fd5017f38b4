# The runtime's dependencies. All are permissively licensed, and none is Qt.
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
include(${CMAKE_CURRENT_LIST_DIR}/bullet.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/clipper.cmake)

if(SLIMEWRIGHT_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg PrintSupport 3DCore 3DRender)
    find_package(QCustomPlotQt6 REQUIRED)
    find_package(CLI11 REQUIRED)
    find_package(assimp REQUIRED)
    find_package(QuaZip-Qt6 REQUIRED)
    find_package(SDL2 REQUIRED)
    find_package(box2d 2.4 REQUIRED)
    find_package(hwy REQUIRED)
    find_package(NLopt REQUIRED)
    find_package(Threads REQUIRED)

    # libcsv has no CMake package.
    find_library(CSV_LIBRARY csv REQUIRED)
    find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
    add_library(csv::csv UNKNOWN IMPORTED)
    set_target_properties(csv::csv PROPERTIES
        IMPORTED_LOCATION "${CSV_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${CSV_INCLUDE_DIR}")
endif()
