# Plain C++: it links no Qt, so it cannot use any.
add_layer(core)
set_target_properties(core PROPERTIES AUTOMOC OFF)
