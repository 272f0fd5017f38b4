cmake_minimum_required(VERSION 3.25)

# Reports each quoted include in `sources` that is not one of the `visible` headers.
function(check_layer name sources visible)
    cmake_path(GET CMAKE_CURRENT_FUNCTION_LIST_DIR PARENT_PATH root)
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" lines REGEX "^#include \"")
        foreach(line IN LISTS lines)
            string(REGEX REPLACE "^#include \"([^\"]+)\".*" "\\1" header "${line}")
            if(NOT "${root}/${header}" IN_LIST visible)
                message(SEND_ERROR
                    "${source} includes ${header}, which the library '${name}' may not use. "
                    "See docs/architecture.md.")
            endif()
        endforeach()
    endforeach()
endfunction()
