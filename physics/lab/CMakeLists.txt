slimewright_library(lab HEADERS core FOLDERS . USES reach
    PRIVATE box2d::box2d hwy::hwy NLopt::nlopt)

# Highway compiles this file once for each instruction set, by including it again.
set_property(SOURCE kernel/drop_kernel.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
