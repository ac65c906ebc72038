# cmake -DSOURCES=FOLDER -P check.cmake fails if a file there includes something that stands above it.

# From the bottom up. The folders in one entry are equals, and may include each other.
set(layers core/ model/ "view/(style|text|sound)/" view/widgets/ view/board/ view/screens/ view/input/
    "view/[a-z]+\\." app/ "main\\.cpp"
)

function(find_height path result)
    set(height 0)
    foreach(layer IN LISTS layers)
        math(EXPR height "${height} + 1")
        if(path MATCHES "^${layer}")
            set(${result} ${height} PARENT_SCOPE)
            return()
        endif()
    endforeach()
    message(FATAL_ERROR "${path} is in no layer. Write an include's whole path from src/.")
endfunction()

cmake_path(ABSOLUTE_PATH SOURCES)
file(GLOB_RECURSE files RELATIVE ${SOURCES} ${SOURCES}/*.h ${SOURCES}/*.cpp)
if(NOT files)
    message(FATAL_ERROR "There are no sources in ${SOURCES}")
endif()
foreach(file IN LISTS files)
    find_height(${file} own)
    file(STRINGS ${SOURCES}/${file} includes REGEX "^ *# *include")
    foreach(line IN LISTS includes)
        if(line MATCHES "\\.\\./" OR (file MATCHES "^core/" AND line MATCHES "<[Qq]"))
            message(SEND_ERROR "${file} may not have ${line}")
        elseif(line MATCHES "[\"<]((core|model|view|app)/.*)[\">]")
            find_height(${CMAKE_MATCH_1} other)
            if(other GREATER own)
                message(SEND_ERROR "${file} may not have ${line}")
            endif()
        endif()
    endforeach()
endforeach()
