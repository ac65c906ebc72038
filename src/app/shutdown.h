#pragma once

#include <functional>

class QObject;

// Saves when the program is terminated: by SIGTERM, SIGHUP or SIGINT, by logging out, or by losing
// the X server. It works until the owner is destroyed. Call it only once.
void saveOnTermination(QObject *owner, const std::function<void()> &save);
