add_library(model STATIC
    gamemodel.cpp gamemodel.h
)
target_link_libraries(model PUBLIC core Qt6::Core)
