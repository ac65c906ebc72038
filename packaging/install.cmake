# What each system wants around the program. It is included from src/, where the program is made.
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
set(here ${CMAKE_CURRENT_LIST_DIR})
include(${here}/texts.cmake)

# The packaging scripts read these, so that the version and the id are set in one place only.
file(WRITE ${PROJECT_BINARY_DIR}/names.txt "version=${PROJECT_VERSION}\napp_id=${APP_ID}\n")

# Made on every system, so that Linux can check it.
in_each_language(BUNDLE_LANGUAGES "<string>{tag}</string>")
in_each_language(bundle_names "{tag}={name}")
string(REPLACE "\n" ";" bundle_names "${bundle_names}")
foreach(line IN LISTS bundle_names)
    string(REGEX MATCH "(.*)=(.*)" line "${line}")
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/Resources/${CMAKE_MATCH_1}.lproj/InfoPlist.strings
        "CFBundleName = \"${CMAKE_MATCH_2}\";\nCFBundleDisplayName = \"${CMAKE_MATCH_2}\";\n"
    )
endforeach()
configure_file(${here}/macos/Info.plist.in Info.plist @ONLY)

if(WIN32)
    in_each_language(languages "!insertmacro Language {nsis-language} `{name}` `{desktop-icon}` `{close-game}`")
    file(WRITE ${PROJECT_BINARY_DIR}/languages.nsh "${languages}\n")
    if(NOTICES) # a lone .exe has no folder to keep its licences in, so About shows them
        set_source_files_properties(${NOTICES} PROPERTIES QT_RESOURCE_ALIAS notices.txt)
        qt_add_resources(tictactoe notices PREFIX / FILES ${NOTICES})
    endif()
    configure_file(${here}/windows/tictactoe.rc.in tictactoe.rc @ONLY)
    target_sources(tictactoe PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/tictactoe.rc)
    install(TARGETS tictactoe DESTINATION bin)
    if(QT6_IS_SHARED_LIBS_BUILD) # then the program needs Qt's DLLs beside it
        qt_generate_deploy_app_script(TARGET tictactoe OUTPUT_SCRIPT deploy_script)
        install(SCRIPT ${deploy_script})
    endif()
elseif(APPLE)
    set_target_properties(tictactoe PROPERTIES
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist
    )
    install(TARGETS tictactoe BUNDLE DESTINATION .)
    install(FILES ${icons}/tictactoe.icns DESTINATION tictactoe.app/Contents/Resources)
    install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/Resources DESTINATION tictactoe.app/Contents)
else()
    include(${here}/linux/install.cmake)
endif()
