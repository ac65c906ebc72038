add_library(model STATIC
    computerplayer.cpp computerplayer.h
    gamemodel.cpp gamemodel.h
    match.cpp match.h
    practice.cpp practice.h
    savedata.cpp savedata.h
    savefile.cpp savefile.h
    saveformat.cpp saveformat.h
    storage.cpp storage.h
)
target_link_libraries(model PUBLIC core Qt6::Core)
