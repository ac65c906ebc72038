# The smallest game that the project's classes make. It is not installed.
set_directory_properties(PROPERTIES COMPILE_DEFINITIONS "") # so that it can use plain strings
qt_add_executable(example main.cpp)
target_link_libraries(example PRIVATE view)
link_plugins(example)
