slimewright_library(lab FOLDERS . USES physics
    PUBLIC Threads::Threads
    PRIVATE box2d::box2d hwy::hwy NLopt::nlopt)
