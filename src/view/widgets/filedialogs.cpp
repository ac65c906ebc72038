#include "view/widgets/filedialogs.h"

#include "model/storage/settings.h"
#include "view/widgets/question.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace {

QFileDialog *newDialog(QWidget *parent, Settings &settings, const FileRequest &request)
{
    QString folder = settings.folder().toLocalFile();
    if (!QFileInfo(folder).isDir())
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto *dialog = new QFileDialog(parent->window(), request.title, folder, request.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &settings,
                     [&settings](const QString &path) {
                         settings.folder.set(QUrl::fromLocalFile(QFileInfo(path).absolutePath()));
                     });
    return dialog;
}

// QFileDialog adds the suffix only to a name with no dot, and confirms overwriting only that name.
void writeWithSuffix(QWidget *parent, const FileRequest &request, const QString &path,
                     const FileCallback &onConfirmed)
{
    const QString fullPath = path + u'.' + request.suffix;
    if (QFileInfo(path).suffix().toLower() == request.suffix) {
        onConfirmed(path);
    } else if (!QFileInfo::exists(fullPath)) {
        onConfirmed(fullPath);
    } else {
        const QString question =
            QCoreApplication::translate("FileDialogs", "%1 is there already. Replace it?");
        confirm(parent, request.title, question.arg(QFileInfo(fullPath).fileName()),
                [onConfirmed, fullPath] { onConfirmed(fullPath); });
    }
}

} // namespace

void askForFileToRead(QWidget *parent, Settings &settings, const FileRequest &request,
                      const FileCallback &onConfirmed)
{
    QFileDialog *dialog = newDialog(parent, settings, request);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, onConfirmed);
    dialog->open();
}

void askForFileToWrite(QWidget *parent, Settings &settings, const FileRequest &request,
                       const QString &fileName, const FileCallback &onConfirmed)
{
    QFileDialog *dialog = newDialog(parent, settings, request);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(request.suffix);
    dialog->selectFile(fileName + u'.' + request.suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString &path) {
        writeWithSuffix(parent, request, path, onConfirmed);
    });
    dialog->open();
}

QString safeForAFileName(const QString &name)
{
    constexpr qsizetype maxLetters = 50; // of up to 4 bytes each, where 255 are allowed
    std::u32string letters = name.toStdU32String().substr(0, maxLetters);
    for (char32_t &letter : letters) {
        if (!QChar::isLetterOrNumber(letter) && !QChar::isMark(letter) && letter != U'-')
            letter = U' ';
    }
    return QString::fromStdU32String(letters).simplified();
}
