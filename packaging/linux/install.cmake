include(GNUInstallDirs)
set(linux ${CMAKE_CURRENT_LIST_DIR})
set(made ${CMAKE_CURRENT_BINARY_DIR})

# Both honour SOURCE_DATE_EPOCH.
string(TIMESTAMP RELEASE_DATE "%Y-%m-%d" UTC)
string(TIMESTAMP RELEASE_DATE_IN_FULL "%a, %d %b %Y 00:00:00 +0000" UTC)
in_each_language(DESKTOP_TEXTS "Name={name}\nComment={summary}\nKeywords={keywords}"
    "Name[{code}]={name}\nComment[{code}]={summary}\nKeywords[{code}]={keywords}"
)
in_each_language(METAINFO_TITLES "<name>{name}</name>\n  <summary>{summary}</summary>"
    "  <name xml:lang='{tag}'>{name}</name>\n  <summary xml:lang='{tag}'>{summary}</summary>"
)
in_each_language(METAINFO_DESCRIPTIONS "<p>{description}</p>"
    "    <p xml:lang='{tag}'>{description}</p>"
)
in_each_language(LANGUAGE_CODES "{code}" "or {code}")
in_each_language(readme "{readme}\n")
file(WRITE ${PROJECT_BINARY_DIR}/README.txt "${readme}\n") # for the portable archive
configure_file(${linux}/tictactoe.desktop.in ${APP_ID}.desktop @ONLY)
configure_file(${linux}/tictactoe.metainfo.xml.in ${APP_ID}.metainfo.xml @ONLY)
configure_file(${linux}/tictactoe.6.in tictactoe.6 @ONLY)
configure_file(${linux}/changelog.in changelog @ONLY)
# Debian wants these two compressed, with no time stamp inside.
execute_process(COMMAND gzip -9nf tictactoe.6 changelog WORKING_DIRECTORY ${made}
    COMMAND_ERROR_IS_FATAL ANY
)

install(TARGETS tictactoe)
install(FILES ${made}/${APP_ID}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${made}/${APP_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${made}/tictactoe.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
set(theme ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
install(FILES ${icons}/icon.svg DESTINATION ${theme}/scalable/apps RENAME ${APP_ID}.svg)
foreach(size 16 32 48 64 128 256 512)
    install(FILES ${icons}/${size}.png DESTINATION ${theme}/${size}x${size}/apps
        RENAME ${APP_ID}.png
    )
endforeach()
install(FILES ${made}/changelog.gz DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ${linux}/lintian-overrides DESTINATION ${CMAKE_INSTALL_DATADIR}/lintian/overrides
    RENAME tictactoe
)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE
)
# A .deb must have an address. The project has none, and .invalid is reserved for saying so.
set(CPACK_PACKAGE_CONTACT "The Tic-Tac-Toe authors <nobody@tictactoe.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "three in a row, with a coach that explains")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Play with a friend, or earn a star from each of five computer opponents.
A coach gives hints and reviews your games, and a short course teaches you
never to lose. The game works by mouse, keyboard and screen reader.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these while it runs, so no tool can work them out.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, libpulse0")
include(CPack)

if(NOT QT6_IS_SHARED_LIBS_BUILD)
    target_sources(tictactoe PRIVATE ${CMAKE_CURRENT_LIST_DIR}/portable.cpp)
endif()
