# Showing: these take a frame or data, and know nothing of editing.
slimewright_library(theme MOC FOLDERS theme controls USES model PUBLIC Qt6::Widgets PRIVATE Qt6::Svg)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/*")
list(FILTER resources EXCLUDE REGEX "/resources/(engines|desktop)/")
qt_add_resources(slimewright_theme resources
    PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${resources})
slimewright_library(viewport MOC FOLDERS viewport USES theme physics
    PRIVATE Qt6::3DCore Qt6::3DRender)
slimewright_library(hud FOLDERS hud USES theme)
slimewright_library(stage_art FOLDERS stage_art USES theme physics painting)
slimewright_library(dungeon_art FOLDERS dungeon_art USES theme physics painting)
slimewright_library(game FOLDERS game USES viewport hud stage_art dungeon_art PRIVATE SDL2::SDL2)
slimewright_library(export_extras FOLDERS export_extras USES viewport exchange)
slimewright_library(canvas FOLDERS canvas USES stage_art)
slimewright_library(plots MOC FOLDERS plots USES theme lab
    PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)

# Editing: the document, what runs it, the tools, and a library for each dock. No dock uses another.
slimewright_library(document MOC FOLDERS document USES theme)
slimewright_library(editors MOC FOLDERS editors USES theme)
slimewright_library(session MOC FOLDERS session USES document lab)
slimewright_library(tools MOC FOLDERS tools USES document viewport exchange)
slimewright_library(play MOC FOLDERS play USES session tools game)
slimewright_library(inspector MOC FOLDERS inspector USES session tools editors)
slimewright_library(palette FOLDERS palette USES session tools)
slimewright_library(timeline MOC FOLDERS timeline USES session)
slimewright_library(tuning FOLDERS tuning USES session plots)
slimewright_library(labdocks MOC FOLDERS lab USES session plots canvas editors)
slimewright_library(tables MOC FOLDERS tables USES tools plots editors)
slimewright_library(shapes MOC FOLDERS shapes USES session plots editors exchange)
slimewright_library(dungeon MOC FOLDERS dungeon
    USES session plots canvas editors dungeon_art exchange)
slimewright_library(exports MOC FOLDERS exports USES session export_extras)
slimewright_library(safekeeping MOC FOLDERS safekeeping USES session exchange)
slimewright_library(help FOLDERS help USES theme)
slimewright_library(outline FOLDERS outline USES session tools)
slimewright_library(reach MOC FOLDERS reach USES session)
slimewright_library(problems MOC FOLDERS problems USES document)
