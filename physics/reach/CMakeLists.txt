slimewright_library(reach HEADERS core FOLDERS . USES physics PUBLIC Threads::Threads)
