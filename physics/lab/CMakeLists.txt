slimewright_library(lab FOLDERS . USES physics)
