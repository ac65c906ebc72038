add_layer(view)
target_link_libraries(view PUBLIC model Qt6::Widgets)

# Each form, such as mainwindow.ui, becomes a header, such as ui_mainwindow.h.
file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/*.ui)
qt_wrap_ui(form_headers ${forms})
target_sources(view PRIVATE ${forms} ${form_headers})
target_include_directories(view PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB faces CONFIGURE_DEPENDS ${resources}/faces/*.png)
qt_add_resources(view icons PREFIX / BASE ${resources}
    FILES ${resources}/icons/32.png ${resources}/icons/128.png ${resources}/icons/medal.png ${faces}
)

qt_add_lrelease(view TS_FILES ${TRANSLATION_FILES} QM_FILES_OUTPUT_VARIABLE catalogues)
# A static Qt has no folder on the player's computer, so its translations are embedded too.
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

# How It Works shows functions from these files, just as they are.
qt_add_resources(view code PREFIX /code BASE ..
    FILES ../core/board.h ../core/board.cpp ../model/gamemodel.cpp board/boardkeyboard.cpp
)

set(sounds x o refusal right win loss draw star fanfare)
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
