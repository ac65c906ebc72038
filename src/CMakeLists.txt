# add_layer(NAME) makes a library of all that is in one folder. A layer may include only those below
# it, which tests/layers/check.cmake sees to.
function(add_layer name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.h *.cpp)
    add_library(${name} STATIC ${files})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
endfunction()

add_subdirectory(core)
add_subdirectory(model)
add_subdirectory(view)
add_subdirectory(app)

qt_add_executable(tictactoe WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(tictactoe PRIVATE app)
target_compile_definitions(tictactoe PRIVATE APP_VERSION="${PROJECT_VERSION}" APP_ID="${APP_ID}")
link_plugins(tictactoe)

include(${PROJECT_SOURCE_DIR}/packaging/install.cmake)
