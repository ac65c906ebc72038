// The check must refuse each of these.
#include "model/gamemodel.h"
#include <QString>
