add_library(view STATIC
    activity.cpp activity.h
    announcer.cpp announcer.h
    boardview.cpp boardview.h
    cellbutton.cpp cellbutton.h
    celllook.cpp celllook.h
    cellpainter.cpp cellpainter.h
    choicebox.cpp choicebox.h
    colors.cpp colors.h
    help.cpp help.h
    language.cpp language.h
    lineoverlay.cpp lineoverlay.h
    mainwindow.cpp mainwindow.h
    matchcontrols.cpp matchcontrols.h
    messagearea.cpp messagearea.h
    movestrip.cpp movestrip.h
    names.cpp names.h
    narrator.cpp narrator.h
    numbering.h
    panelbutton.cpp panelbutton.h
    pill.cpp pill.h
    placement.cpp placement.h
    playactivity.cpp playactivity.h
    playerbadge.cpp playerbadge.h
    practiceactivity.cpp practiceactivity.h
    preferences.cpp preferences.h
    repeatguard.cpp repeatguard.h
    retryactivity.cpp retryactivity.h
    reviewactivity.cpp reviewactivity.h
    savewarnings.cpp savewarnings.h
    sentences.cpp sentences.h
    sketch.cpp sketch.h
    statusdisplay.cpp statusdisplay.h
    strokes.cpp strokes.h
    theme.cpp theme.h
    viewmenu.cpp viewmenu.h
)
target_link_libraries(view PUBLIC model Qt6::Widgets)
set_target_properties(view PROPERTIES AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(view icons PREFIX / BASE ${resources}
    FILES ${resources}/icons/32.png ${resources}/icons/128.png
)
qt_add_lrelease(view TS_FILES ${resources}/translations/tictactoe_ko.ts QM_FILES_OUTPUT_VARIABLE catalogues)
qt_add_resources(view translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
