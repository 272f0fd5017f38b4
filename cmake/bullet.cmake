# CMake's FindBullet sets variables only, so this wraps them in a target. The installed package
# includes this file too.
find_package(Bullet MODULE REQUIRED)

if(NOT TARGET Slimewright::bullet)
    add_library(Slimewright::bullet INTERFACE IMPORTED)
    target_include_directories(Slimewright::bullet INTERFACE ${BULLET_INCLUDE_DIRS})
    target_link_libraries(Slimewright::bullet INTERFACE
        ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
endif()
