add_layer(app
    console.cpp console.h
    fontsearch.cpp fontsearch.h
    identity.cpp identity.h
    options.cpp options.h
    shutdown.cpp shutdown.h
)
target_link_libraries(app PUBLIC view)
target_compile_definitions(app PRIVATE APP_VERSION="${PROJECT_VERSION}" APP_ID="${APP_ID}")
