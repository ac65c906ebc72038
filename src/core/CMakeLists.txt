# Plain C++: it links no Qt, so it cannot use any.
add_library(core STATIC
    board.cpp board.h
    choosing.h
    lessons.cpp lessons.h
    opponent.cpp opponent.h
    reason.cpp reason.h
    solver.cpp solver.h
    symmetry.cpp symmetry.h
    tactics.cpp tactics.h
    verdict.cpp verdict.h
)
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR}/src)
set_target_properties(core PROPERTIES AUTOMOC OFF AUTOUIC OFF)
