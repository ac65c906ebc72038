add_library(model STATIC
    computerplayer.cpp computerplayer.h
    gamemodel.cpp gamemodel.h
    match.cpp match.h
    practice.cpp practice.h
    storage/savedata.cpp storage/savedata.h
    storage/savefile.cpp storage/savefile.h
    storage/saveformat.cpp storage/saveformat.h
    storage/storage.cpp storage/storage.h
)
target_link_libraries(model PUBLIC core Qt6::Core)
