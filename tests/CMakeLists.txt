find_package(Qt6 REQUIRED COMPONENTS Test)

# Tests read best with plain string literals.
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "")
include_directories(.)
add_compile_definitions(FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

# add_tests(LIBRARY FILE...) makes one program and one test of each file.
function(add_tests library)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file STEM name)
        add_executable(${name} ${file})
        target_link_libraries(${name} PRIVATE ${library} Qt6::Test)
        if(library STREQUAL player)
            link_plugins(${name})
        endif()
        add_test(NAME ${name} COMMAND ${name})
        # With no session bus, the tests look the same on a dark desktop.
        set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900
            ENVIRONMENT_MODIFICATION DBUS_SESSION_BUS_ADDRESS=set:disabled:
        )
    endforeach()
endfunction()

add_tests(core
    core/coach/tst_lessons.cpp
    core/coach/tst_traps.cpp
    core/notation/tst_notation.cpp
    core/tst_board.cpp
    core/tst_position.cpp
    core/tst_opponent.cpp
)
add_tests(model
    model/tst_gamemodel.cpp
    model/tst_course.cpp
    model/tst_review.cpp
    model/storage/tst_saveformat.cpp
    model/storage/tst_settings.cpp
    model/storage/tst_storage.cpp
)

add_library(player STATIC support/player.cpp support/player.h)
target_link_libraries(player PUBLIC view Qt6::Test)
add_tests(player
    view/board/tst_boardview.cpp
    view/modes/tst_exploremode.cpp
    view/modes/tst_hints.cpp
    view/modes/tst_pastgamesmode.cpp
    view/modes/course/tst_coursemode.cpp
    view/modes/tst_playmode.cpp
    view/modes/tst_reviewmode.cpp
    view/sound/tst_soundtrack.cpp
    view/style/tst_look.cpp
    view/text/tst_language.cpp
    view/text/tst_narrator.cpp
    view/text/tst_savewarnings.cpp
    view/text/tst_sentences.cpp
    view/tst_mainwindow.cpp
    view/tst_settingactions.cpp
    view/tst_stage.cpp
    view/widgets/tst_playerstrip.cpp
)
target_sources(tst_sentences PRIVATE support/factchecker.cpp)

# A path with a drive letter cannot be given here, so this one is relative.
set_tests_properties(tst_stage PROPERTIES
    ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=support/screen.json
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
)

find_program(DBUS_RUN_SESSION dbus-run-session)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND DBUS_RUN_SESSION)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    add_executable(tst_desktop view/style/tst_desktop.cpp)
    target_link_libraries(tst_desktop PRIVATE player Qt6::DBus)
    link_plugins(tst_desktop)
    add_test(NAME tst_desktop COMMAND ${DBUS_RUN_SESSION} -- $<TARGET_FILE:tst_desktop>)
    set_tests_properties(tst_desktop PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
endif()

add_library(upward OBJECT EXCLUDE_FROM_ALL layers/upward.cpp)
target_link_libraries(upward PRIVATE core Qt6::Core)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target upward)
set_tests_properties(layers PROPERTIES
    PASS_REGULAR_EXPRESSION "model/gamemodel.h.*(No such file|not found)"
)

add_tests(player app/tst_shutdown.cpp)
target_link_libraries(tst_shutdown PRIVATE app)

add_tests(model app/tst_options.cpp)
add_dependencies(tst_options tictactoe)
target_compile_definitions(tst_options PRIVATE
    APP_VERSION="${PROJECT_VERSION}"
    APP_PATH="$<$<PLATFORM_ID:Darwin>:tictactoe.app/Contents/MacOS/>$<TARGET_FILE_NAME:tictactoe>"
)

add_tests(model stress/tst_mutations.cpp)
add_tests(player stress/tst_randomuse.cpp)
target_sources(tst_randomuse PRIVATE stress/monkey.cpp)

# These need an X display, and are built only for ./dev stress and ./dev bench.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(kills EXCLUDE_FROM_ALL stress/kills.cpp)
    target_link_libraries(kills PRIVATE model Qt6::Test)
    find_package(X11)
    if(TARGET X11::Xdamage AND TARGET X11::Xtst)
        add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
    endif()
endif()
