# One target for each folder. A layer can use only the layers that it links.
add_subdirectory(core)
add_subdirectory(model)
add_subdirectory(view)

qt_add_executable(tictactoe WIN32 MACOSX_BUNDLE
    app/console.cpp app/console.h
    app/options.cpp app/options.h
    main.cpp
)
target_link_libraries(tictactoe PRIVATE view)
target_compile_definitions(tictactoe PRIVATE APP_VERSION="${PROJECT_VERSION}" APP_ID="${APP_ID}")

include(${PROJECT_SOURCE_DIR}/packaging/install.cmake)
