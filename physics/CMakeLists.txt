slimewright_library(physics
    FOLDERS world movement swarm plane ring contour stage dungeon errands play
    USES model
    PRIVATE Slimewright::bullet)

# What a game links. Its headers, with the model's under include/, are the whole public interface.
slimewright_library(runtime FOLDERS runtime USES physics)
target_include_directories(slimewright_runtime PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/runtime/include>)
add_library(Slimewright::runtime ALIAS slimewright_runtime)
