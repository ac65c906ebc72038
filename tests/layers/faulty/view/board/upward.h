// The check must refuse this.
#include "view/modes/mode.h"
