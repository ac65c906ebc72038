cmake_minimum_required(VERSION 3.22)

# Every package takes its version and its id from these two lines.
project(tictactoe VERSION 1.5.0 LANGUAGES CXX)
set(APP_ID local.tictactoe.TicTacToe)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(WIN32)
    enable_language(RC)
endif()

# On Windows and macOS, speaking through the screen reader takes Qt 6.8.
if(WIN32 OR APPLE)
    find_package(Qt6 6.8 REQUIRED COMPONENTS Widgets LinguistTools)
else()
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets LinguistTools)
endif()
qt_standard_project_setup()
set(CMAKE_AUTOUIC OFF) # CMake 3.25 trips over forms that lie outside a target's folder
include(packaging/qt/plugins.cmake)

# To make room for the installed library path, CMake would pad the built one with empty entries.
# To the loader those mean the current folder, so both paths are the same from the start.
if(NOT APPLE)
    set(CMAKE_INSTALL_RPATH ${CMAKE_BUILD_RPATH})
    set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
    set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
endif()

add_compile_definitions(QT_NO_CAST_FROM_ASCII QT_NO_FOREACH)
if(MSVC)
    add_compile_options(/W4 /utf-8 /bigobj) # joined sources can pass its usual limit on sections
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
endif()

# Most of a build's time would go on reading Qt's headers. So the presets switch on
# CMAKE_UNITY_BUILD, which joins the sources, this many at a time.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 32)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the layer below

file(GLOB TRANSLATION_FILES CONFIGURE_DEPENDS resources/translations/tictactoe_*.ts)
add_subdirectory(src)
add_subdirectory(docs/example)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
