# Makes the build fail on an include that the architecture does not allow.

# The target may include its own headers, and all that the targets named after it may include.
function(slimewright_add_layer target)
    get_target_property(listed ${target} SOURCES)
    set(sources "")
    foreach(source IN LISTS listed)
        cmake_path(ABSOLUTE_PATH source)
        list(APPEND sources "${source}")
    endforeach()

    set(visible ${sources})
    foreach(used IN LISTS ARGN)
        get_target_property(inherited ${used} SLIMEWRIGHT_VISIBLE)
        list(APPEND visible ${inherited})
    endforeach()
    list(FILTER visible INCLUDE REGEX "\\.h$")
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES SLIMEWRIGHT_VISIBLE "${visible}")

    set_property(GLOBAL APPEND_STRING PROPERTY SLIMEWRIGHT_LAYERS
        "check_layer(${target} \"${sources}\" \"${visible}\")\n")
    set_property(GLOBAL APPEND PROPERTY SLIMEWRIGHT_SOURCES ${sources})
endfunction()

# The folders in `parent` hold parts of the target, none of which may include another's headers.
function(slimewright_keep_apart target parent)
    cmake_path(ABSOLUTE_PATH parent)
    get_target_property(sources ${target} SOURCES)
    set_property(GLOBAL APPEND_STRING PROPERTY SLIMEWRIGHT_LAYERS
        "check_apart(\"${parent}\" \"${sources}\")\n")
endfunction()

# The targets may reach no private header of model/ or physics/, even through other headers.
function(slimewright_keep_public)
    foreach(target IN LISTS ARGN)
        get_target_property(sources ${target} SOURCES)
        list(TRANSFORM sources PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" REGEX "^[^/:]+/")
        set_property(GLOBAL APPEND_STRING PROPERTY SLIMEWRIGHT_LAYERS
            "check_public(\"${sources}\")\n")
        set_property(GLOBAL APPEND PROPERTY SLIMEWRIGHT_SOURCES ${sources})
        add_dependencies(${target} slimewright_layers)
    endforeach()
endfunction()

# Adds the check to the build. Call it once every layer has been added.
function(slimewright_check_layers)
    get_property(layers GLOBAL PROPERTY SLIMEWRIGHT_LAYERS)
    get_property(sources GLOBAL PROPERTY SLIMEWRIGHT_SOURCES)
    set(checks "${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake")
    set(script "${PROJECT_BINARY_DIR}/layers.cmake")
    file(CONFIGURE OUTPUT "${script}" @ONLY CONTENT "include(\"${checks}\")\n${layers}")
    add_custom_command(OUTPUT layers.stamp
        COMMAND ${CMAKE_COMMAND} -P "${script}"
        COMMAND ${CMAKE_COMMAND} -E touch layers.stamp
        DEPENDS ${sources} "${script}" "${checks}"
        COMMENT "Checking that includes run only downward")
    add_custom_target(slimewright_layers ALL DEPENDS layers.stamp)
endfunction()
