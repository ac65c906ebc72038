#pragma once

#include <functional>

class QObject;

// Saves when the program is ended from outside: by SIGTERM, SIGHUP or SIGINT, by logging out, or
// by the loss of the X server. This holds for as long as the owner lives. There can be only one.
void saveOnTermination(QObject *owner, const std::function<void()> &save);
