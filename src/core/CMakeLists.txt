# Plain C++: it links no Qt, so it cannot use any.
add_library(core STATIC
    board.cpp board.h
    choosing.h
    opponent.cpp opponent.h
    solver.cpp solver.h
    symmetry.cpp symmetry.h
    tactics.cpp tactics.h
    coach/lessons.cpp coach/lessons.h
    coach/reason.cpp coach/reason.h
    coach/verdict.cpp coach/verdict.h
)
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR}/src)
set_target_properties(core PROPERTIES AUTOMOC OFF AUTOUIC OFF)
