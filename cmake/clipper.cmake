# Clipper has no CMake package, so this wraps it in a target. The installed package includes this
# file too.
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)
find_path(CLIPPER_INCLUDE_DIR polyclipping/clipper.hpp REQUIRED)

if(NOT TARGET Slimewright::clipper)
    add_library(Slimewright::clipper UNKNOWN IMPORTED)
    set_target_properties(Slimewright::clipper PROPERTIES
        IMPORTED_LOCATION "${CLIPPER_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${CLIPPER_INCLUDE_DIR}")
endif()
