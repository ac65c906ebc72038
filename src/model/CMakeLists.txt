add_layer(model
    computerplayer.cpp computerplayer.h
    course.cpp course.h
    exploration.cpp exploration.h
    gamemodel.cpp gamemodel.h
    languages.cpp languages.h
    lineup.cpp lineup.h
    match.cpp match.h
    quiz.cpp quiz.h
    retry.cpp retry.h
    review.cpp review.h
    storage/jsonpart.cpp storage/jsonpart.h
    storage/keys.h
    storage/merge.cpp storage/merge.h
    storage/preferences.cpp storage/preferences.h
    storage/progress.h
    storage/progressformat.cpp storage/progressformat.h
    storage/savedata.cpp storage/savedata.h
    storage/savefile.cpp storage/savefile.h
    storage/saveformat.cpp storage/saveformat.h
    storage/settings.cpp storage/settings.h
    storage/smallfile.cpp storage/smallfile.h
    storage/storage.cpp storage/storage.h
    storage/trouble.h
    storage/writer.h
)
target_link_libraries(model PUBLIC core Qt6::Core)
