add_layer(view
    appearance.cpp appearance.h
    clipboard.cpp clipboard.h
    commandactions.cpp commandactions.h
    help.cpp help.h
    mainwindow.cpp mainwindow.h
    matchmenu.cpp matchmenu.h
    placement.cpp placement.h
    proportions.cpp proportions.h
    settingactions.cpp settingactions.h
    stage.cpp stage.h
    statusbar.cpp statusbar.h
    board/boardview.cpp board/boardview.h
    board/cellbutton.cpp board/cellbutton.h
    board/celllook.cpp board/celllook.h
    board/cellpainter.cpp board/cellpainter.h
    board/confetti.cpp board/confetti.h
    board/lineoverlay.cpp board/lineoverlay.h
    board/pictures.cpp board/pictures.h
    board/sketch.cpp board/sketch.h
    modes/command.cpp modes/command.h
    modes/explanation.cpp modes/explanation.h
    modes/exploremode.cpp modes/exploremode.h
    modes/mode.cpp modes/mode.h
    modes/pastgamesmode.cpp modes/pastgamesmode.h
    modes/playmode.cpp modes/playmode.h
    modes/retrymode.cpp modes/retrymode.h
    modes/reviewmode.cpp modes/reviewmode.h
    modes/setupmode.cpp modes/setupmode.h
    modes/course/coursemode.cpp modes/course/coursemode.h
    modes/course/finishmode.cpp modes/course/finishmode.h
    modes/course/lessonbutton.cpp modes/course/lessonbutton.h
    modes/course/mapmode.cpp modes/course/mapmode.h
    modes/course/medal.cpp modes/course/medal.h
    modes/course/roundmode.cpp modes/course/roundmode.h
    modes/course/roundpage.cpp modes/course/roundpage.h
    modes/course/rulemode.cpp modes/course/rulemode.h
    modes/course/taskmode.cpp modes/course/taskmode.h
    sound/pulse.cpp sound/pulse.h
    sound/sound.h
    sound/soundtrack.cpp sound/soundtrack.h
    sound/speaker.cpp sound/speaker.h
    style/colors.cpp style/colors.h
    style/desktop.cpp style/desktop.h
    style/icons.cpp style/icons.h
    style/letters.cpp style/letters.h
    style/pill.cpp style/pill.h
    style/strokes.cpp style/strokes.h
    style/theme.cpp style/theme.h
    text/announcer.cpp text/announcer.h
    text/language.cpp text/language.h
    text/names.cpp text/names.h
    text/narrator.cpp text/narrator.h
    text/objections.cpp text/objections.h
    text/players.cpp text/players.h
    text/prose.cpp text/prose.h
    text/savewarnings.cpp text/savewarnings.h
    text/sentences.cpp text/sentences.h
    text/speech.h
    text/status.cpp text/status.h
    widgets/choicebox.cpp widgets/choicebox.h
    widgets/currentitem.h
    widgets/gamelist.cpp widgets/gamelist.h
    widgets/keyboard.cpp widgets/keyboard.h
    widgets/messagearea.cpp widgets/messagearea.h
    widgets/movestrip.cpp widgets/movestrip.h
    widgets/nameedit.cpp widgets/nameedit.h
    widgets/panelbutton.cpp widgets/panelbutton.h
    widgets/playerbadge.cpp widgets/playerbadge.h
    widgets/playerstrip.cpp widgets/playerstrip.h
    widgets/question.cpp widgets/question.h
    widgets/repeatguard.cpp widgets/repeatguard.h
    widgets/scorelabel.cpp widgets/scorelabel.h
    widgets/seesaw.cpp widgets/seesaw.h
    widgets/stepkey.cpp widgets/stepkey.h
)
target_link_libraries(view PUBLIC model Qt6::Widgets)
set_target_properties(view PROPERTIES AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)

set(resources ${PROJECT_SOURCE_DIR}/resources)
qt_add_resources(view icons PREFIX / BASE ${resources}
    FILES ${resources}/icons/32.png ${resources}/icons/128.png
)

qt_add_lrelease(view TS_FILES ${TRANSLATION_FILES} QM_FILES_OUTPUT_VARIABLE catalogues)
# A static Qt has no folder on the player's computer, so its own words go into the program too.
if(NOT QT6_IS_SHARED_LIBS_BUILD)
    foreach(file IN LISTS TRANSLATION_FILES)
        string(REGEX REPLACE ".*/tictactoe_(.*)\\.ts" "qtbase_\\1.qm" name ${file})
        set(original ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/${name})
        if(EXISTS ${original})
            configure_file(${original} ${name} COPYONLY)
            list(APPEND catalogues ${CMAKE_CURRENT_BINARY_DIR}/${name})
        endif()
    endforeach()
endif()
qt_add_resources(view translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})

set(sounds x o refusal right win loss draw)
list(TRANSFORM sounds REPLACE ".+" ${resources}/sounds/\\0.wav)
qt_add_resources(view sounds PREFIX / BASE ${resources} FILES ${sounds})
if(WIN32)
    target_link_libraries(view PRIVATE winmm)
elseif(APPLE)
    target_link_libraries(view PRIVATE "-framework AudioToolbox" "-framework CoreFoundation")
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(view PRIVATE Qt6::DBus)
endif()
