include(CMakeFindDependencyMacro)

find_dependency(fmt)
find_dependency(tl-expected)
find_dependency(hwy)
include("${CMAKE_CURRENT_LIST_DIR}/bullet.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/clipper.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SlimewrightTargets.cmake")
