# Gives a target the project's language level, include root and warnings.
function(slimewright_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # A designated initialiser that leaves the other members at their defaults is intended.
        # Fused multiply-add would make a game's frames depend on its -march.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wconversion -Wno-missing-field-initializers -ffp-contract=off
            $<$<BOOL:${SLIMEWRIGHT_STRICT}>:-Werror>)
    endif()
endfunction()

# Declares the library `slimewright_<name>` from the files below FOLDERS, but for those in the
# folders named by EXCEPT. It may include the headers of the libraries that it USES, and of those
# that they use, and no others.
function(slimewright_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "" "FOLDERS;EXCEPT;USES;PUBLIC;PRIVATE")
    set(target slimewright_${name})

    set(patterns "")
    foreach(folder IN LISTS arg_FOLDERS)
        list(APPEND patterns "${folder}/*.cpp" "${folder}/*.h")
    endforeach()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    list(TRANSFORM sources REPLACE "/\\./" "/")
    foreach(folder IN LISTS arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "/${folder}/[^/]*$")
    endforeach()

    add_library(${target} STATIC ${sources})
    slimewright_configure(${target})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC} EXPORT_NAME ${name})

    set(visible ${sources})
    foreach(used IN LISTS arg_USES)
        target_link_libraries(${target} PUBLIC slimewright_${used})
        get_target_property(inherited slimewright_${used} SLIMEWRIGHT_VISIBLE)
        list(APPEND visible ${inherited})
    endforeach()
    list(FILTER visible INCLUDE REGEX "\\.h$")
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES SLIMEWRIGHT_VISIBLE "${visible}")
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})

    set_property(GLOBAL APPEND_STRING PROPERTY SLIMEWRIGHT_LAYERS
        "check_layer(${name} \"${sources}\" \"${visible}\")\n")
    set_property(GLOBAL APPEND PROPERTY SLIMEWRIGHT_SOURCES ${sources})
endfunction()

# Fails the build when a library includes a header of one that it does not use.
function(slimewright_check_layers)
    get_property(layers GLOBAL PROPERTY SLIMEWRIGHT_LAYERS)
    get_property(sources GLOBAL PROPERTY SLIMEWRIGHT_SOURCES)
    set(script "${PROJECT_BINARY_DIR}/layers.cmake")
    file(CONFIGURE OUTPUT "${script}" @ONLY CONTENT
        "include(\"${PROJECT_SOURCE_DIR}/cmake/check_layer.cmake\")\n${layers}")
    add_custom_command(OUTPUT layers.stamp
        COMMAND ${CMAKE_COMMAND} -P "${script}"
        COMMAND ${CMAKE_COMMAND} -E touch layers.stamp
        DEPENDS ${sources} "${script}"
        COMMENT "Checking that includes run only downward")
    add_custom_target(slimewright_layers ALL DEPENDS layers.stamp)
endfunction()
