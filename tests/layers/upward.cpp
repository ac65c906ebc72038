// Built as part of core, this must not compile.
#include "model/gamemodel.h"
