# add_layer(NAME FILE...) makes a library of one folder. Only those who link it can include its
# headers: src/ is on nobody's include path, and each layer gets one-line stand-ins of its own.
function(add_layer name)
    add_library(${name} STATIC ${ARGN})
    set(headers ${ARGN})
    list(FILTER headers INCLUDE REGEX "\\.h$")
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT include/${name}/${header}
            CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n"
        )
    endforeach()
    target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/include)
endfunction()

add_subdirectory(core)
add_subdirectory(model)
add_subdirectory(view)
add_subdirectory(app)

qt_add_executable(tictactoe WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(tictactoe PRIVATE app)
link_plugins(tictactoe)
if(NOT QT6_IS_SHARED_LIBS_BUILD AND NOT WIN32)
    target_sources(tictactoe PRIVATE app/x11title.cpp)
endif()

include(${PROJECT_SOURCE_DIR}/packaging/install.cmake)
