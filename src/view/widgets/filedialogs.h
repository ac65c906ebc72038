#pragma once

#include <QString>

#include <functional>

class QWidget;
class Settings;

struct FileRequest
{
    QString title;
    QString filter; // such as "Pictures (*.png)"
    QString suffix;
};

using FileCallback = std::function<void(const QString &path)>;

// Each opens in the last used folder, and calls onConfirmed once a file is chosen.
void askForFileToRead(QWidget *parent, Settings &settings, const FileRequest &request,
                      const FileCallback &onConfirmed);
// The path ends in the suffix, whatever was typed.
void askForFileToWrite(QWidget *parent, Settings &settings, const FileRequest &request,
                       const QString &fileName, const FileCallback &onConfirmed);

// Only the letters and digits of a name, and few enough for any system.
QString safeForAFileName(const QString &name);
