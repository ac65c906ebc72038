# What each system wants around the program. It is included from src/, where the program is made.
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
set(here ${CMAKE_CURRENT_LIST_DIR})

# The packaging scripts read these, so that the version and the id are set in one place only.
file(WRITE ${PROJECT_BINARY_DIR}/names.txt "version=${PROJECT_VERSION}\napp_id=${APP_ID}\n")

if(WIN32)
    configure_file(${here}/windows/tictactoe.rc.in tictactoe.rc @ONLY)
    target_sources(tictactoe PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tictactoe.rc)
    install(TARGETS tictactoe DESTINATION .)
elseif(APPLE)
    configure_file(${here}/macos/Info.plist.in Info.plist @ONLY)
    set_target_properties(tictactoe PROPERTIES
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist
    )
    install(TARGETS tictactoe BUNDLE DESTINATION .)
    install(FILES ${icons}/tictactoe.icns DESTINATION tictactoe.app/Contents/Resources)
else()
    include(${here}/linux/install.cmake)
endif()
