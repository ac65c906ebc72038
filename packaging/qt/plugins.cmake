# A static Qt loads no plugins, so each program is linked with those that it needs.
if(NOT QT6_IS_SHARED_LIBS_BUILD AND NOT WIN32)
    find_package(Qt6 REQUIRED COMPONENTS WaylandClient)
endif()

function(link_plugins program)
    if(QT6_IS_SHARED_LIBS_BUILD)
        return()
    endif()
    qt_import_plugins(${program} INCLUDE Qt::QOffscreenIntegrationPlugin EXCLUDE_BY_TYPE imageformats)
    if(NOT WIN32)
        target_link_libraries(${program} PRIVATE Qt6::WaylandClient) # or its plugins are left out
        qt_import_plugins(${program}
            INCLUDE Qt::QWaylandIntegrationPlugin Qt::QWaylandBradientDecorationPlugin
                Qt::QIbusPlatformInputContextPlugin Qt::QComposePlatformInputContextPlugin
            INCLUDE_BY_TYPE wayland-shell-integration Qt::QWaylandXdgShellIntegrationPlugin
        )
    endif()
endfunction()
