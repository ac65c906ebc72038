// The check must refuse this.
#include "view/screens/screen.h"
