# Plain C++: it links no Qt, so it cannot use any.
add_layer(core
    board.cpp board.h
    choosing.h
    numbering.h
    opponent.cpp opponent.h
    position.cpp position.h
    solver.cpp solver.h
    symmetry.cpp symmetry.h
    tactics.cpp tactics.h
    coach/lessons.cpp coach/lessons.h
    coach/reason.cpp coach/reason.h
    coach/rules.cpp coach/rules.h
    coach/steps.cpp coach/steps.h
    coach/traps.cpp coach/traps.h
    coach/verdict.cpp coach/verdict.h
    notation/grid.cpp notation/grid.h
    notation/notation.cpp notation/notation.h
    notation/symbols.cpp notation/symbols.h
    notation/unreadable.h
)
set_target_properties(core PROPERTIES AUTOMOC OFF AUTOUIC OFF)
