# Plain C++: it links no Qt, so it cannot use any.
add_layer(core
    board.cpp board.h
    choosing.h
    opponent.cpp opponent.h
    solver.cpp solver.h
    symmetry.cpp symmetry.h
    tactics.cpp tactics.h
    coach/lessons.cpp coach/lessons.h
    coach/reason.cpp coach/reason.h
    coach/rules.cpp coach/rules.h
    coach/steps.cpp coach/steps.h
    coach/traps.cpp coach/traps.h
    coach/verdict.cpp coach/verdict.h
)
set_target_properties(core PROPERTIES AUTOMOC OFF AUTOUIC OFF)
