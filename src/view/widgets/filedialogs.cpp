#include "view/widgets/filedialogs.h"

#include "model/storage/settings.h"
#include "view/widgets/question.h"

#include <QFileDialog>
#include <QStandardPaths>

namespace {

QFileDialog *newDialog(QWidget *asker, Settings &settings, const FileRequest &request)
{
    QString folder = settings.folder().toLocalFile();
    if (!QFileInfo(folder).isDir())
        folder = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    auto *dialog = new QFileDialog(asker->window(), request.title, folder, request.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, &settings,
                     [&settings](const QString &path) {
                         settings.folder.set(QUrl::fromLocalFile(QFileInfo(path).absolutePath()));
                     });
    return dialog;
}

// The dialog adds the suffix only to a name with no dot in it, and has asked only about that name.
void writeWithSuffix(QWidget *asker, const FileRequest &request, const QString &path,
                     const FileDeed &deed)
{
    const QString whole = path + u'.' + request.suffix;
    if (QFileInfo(path).suffix().toLower() == request.suffix) {
        deed(path);
    } else if (!QFileInfo::exists(whole)) {
        deed(whole);
    } else {
        const QString question =
            QCoreApplication::translate("FileDialogs", "%1 is there already. Replace it?");
        askFirst(asker, request.title, question.arg(QFileInfo(whole).fileName()),
                 [deed, whole] { deed(whole); });
    }
}

} // namespace

void askForFileToRead(QWidget *asker, Settings &settings, const FileRequest &request,
                      const FileDeed &deed)
{
    QFileDialog *dialog = newDialog(asker, settings, request);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, asker, deed);
    dialog->open();
}

void askForFileToWrite(QWidget *asker, Settings &settings, const FileRequest &request,
                       const QString &fileName, const FileDeed &deed)
{
    QFileDialog *dialog = newDialog(asker, settings, request);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(request.suffix);
    dialog->selectFile(fileName + u'.' + request.suffix);
    QObject::connect(dialog, &QFileDialog::fileSelected, asker,
                     [=](const QString &path) { writeWithSuffix(asker, request, path, deed); });
    dialog->open();
}

QString safeForAFileName(const QString &name)
{
    constexpr qsizetype mostLetters = 50; // of up to 4 bytes each, where 255 are allowed
    std::u32string letters = name.toStdU32String().substr(0, mostLetters);
    for (char32_t &letter : letters) {
        if (!QChar::isLetterOrNumber(letter) && !QChar::isMark(letter) && letter != U'-')
            letter = U' ';
    }
    return QString::fromStdU32String(letters).simplified();
}
