find_package(Qt6 REQUIRED COMPONENTS Test)

# Tests read best with plain string literals.
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "")
include_directories(.)
add_compile_definitions(FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures" SOURCES="${PROJECT_SOURCE_DIR}/src")

# The tests walk every game many times over, which takes minutes unless the rules are optimised.
# So they have a copy of their own, and the game's stays fit for a debugger.
get_target_property(core_sources core SOURCES)
list(FILTER core_sources INCLUDE REGEX "\\.cpp$")
add_library(fast_core OBJECT ${core_sources})
target_link_libraries(fast_core PRIVATE core)
set_target_properties(fast_core PROPERTIES AUTOMOC OFF)
if(NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES -O)
    target_compile_options(fast_core PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()

file(GLOB_RECURSE suites CONFIGURE_DEPENDS tst_*.cpp)
find_program(DBUS_RUN_SESSION dbus-run-session)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT DBUS_RUN_SESSION)
    list(FILTER suites EXCLUDE REGEX tst_desktop)
endif()

add_executable(tests main.cpp support/player.cpp support/tour.cpp support/factchecker.cpp
    stress/monkey.cpp ${suites}
)
set_target_properties(tests PROPERTIES UNITY_BUILD_BATCH_SIZE 28) # two halves, for two cores
target_link_libraries(tests PRIVATE fast_core app Qt6::Test)
link_plugins(tests)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(tests PRIVATE Qt6::DBus)
endif()
target_compile_definitions(tests PRIVATE
    CTEST="${CMAKE_CTEST_COMMAND}" BUILD_FOLDER="${PROJECT_BINARY_DIR}" BUILD_TYPE="$<CONFIG>"
    APP_VERSION="${PROJECT_VERSION}"
    APP_PATH="$<$<PLATFORM_ID:Darwin>:tictactoe.app/Contents/MacOS/>$<TARGET_FILE_NAME:tictactoe>"
)
add_dependencies(tests tictactoe) # which tst_options starts

foreach(file IN LISTS suites)
    cmake_path(GET file STEM name)
    if(name STREQUAL tst_desktop)
        add_test(NAME ${name} COMMAND ${DBUS_RUN_SESSION} -- $<TARGET_FILE:tests> ${name})
    else()
        add_test(NAME ${name} COMMAND tests ${name})
    endif()
    # With no session bus, the tests look the same on a dark desktop.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen TIMEOUT 900
        ENVIRONMENT_MODIFICATION DBUS_SESSION_BUS_ADDRESS=set:disabled:
    )
endforeach()

# A path with a drive letter cannot be given here, so this one is relative.
set_tests_properties(tst_layout PROPERTIES
    ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=support/screen.json
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
)

add_executable(exampletest example/exampletest.cpp ${PROJECT_SOURCE_DIR}/docs/example/main.cpp)
target_link_libraries(exampletest PRIVATE view Qt6::Test)
link_plugins(exampletest)
add_test(NAME example COMMAND exampletest -platform offscreen)

set(check_layers -P ${CMAKE_CURRENT_SOURCE_DIR}/layers/check.cmake)
set(faulty -DSOURCES=${CMAKE_CURRENT_SOURCE_DIR}/layers/faulty)
add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/src ${check_layers})
add_test(NAME layers_refuse COMMAND ${CMAKE_COMMAND} ${faulty} ${check_layers})
add_test(NAME layers_say_why COMMAND ${CMAKE_COMMAND} ${faulty} ${check_layers})
set_tests_properties(layers_refuse PROPERTIES WILL_FAIL ON)
set_tests_properties(layers_say_why PROPERTIES
    PASS_REGULAR_EXPRESSION "model/gamemodel.h.*<QString>.*view/screens/screen.h"
)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME release COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/release.sh WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()

# These need an X display, and are built only for ./dev stress and ./dev bench.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_executable(kills EXCLUDE_FROM_ALL stress/kills.cpp)
    target_link_libraries(kills PRIVATE model Qt6::Test)
    find_package(X11)
    if(TARGET X11::Xdamage AND TARGET X11::Xtst)
        add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
    endif()
endif()
