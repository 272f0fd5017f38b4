include(CMakeFindDependencyMacro)

find_dependency(fmt)
find_dependency(tl-expected)
include("${CMAKE_CURRENT_LIST_DIR}/bullet.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/clipper.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SlimewrightTargets.cmake")
