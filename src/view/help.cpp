#include "view/help.h"

#include "ui_helpdialog.h"
#include "view/modes/command.h"
#include "view/style/letters.h"

#include <QMessageBox>
#include <QScreen>

namespace {

// In each platform's own way, such as ⌘N.
QString keysOf(Command command)
{
    QStringList keys;
    for (const QKeySequence &key : shortcutsOf(command))
        keys << key.toString(QKeySequence::NativeText);
    return keys.join(u", ");
}

} // namespace

void Help::showHowToPlay(QWidget *parent)
{
    const QList<std::pair<QString, QString>> keys{
        {QStringLiteral("1 – 9"), tr("Play the cell with that number")},
        {tr("Arrow keys"), tr("Move around the board")},
        {tr("Enter, Space"), tr("Play the outlined cell")},
        {keysOf(Command::Restart), tr("Start a new game")},
        {keysOf(Command::Undo), tr("Take back a move")},
        {keysOf(Command::Hint), tr("Ask the coach for a move, and why")},
        {keysOf(Command::Review), tr("Review a finished game")},
        {QStringLiteral("← →"), tr("Step through a review")},
        {keysOf(Command::Lessons), tr("Practise in short lessons")},
        {keysOf(Command::Back), tr("Go back to the game")},
        {keysOf(Command::FullScreen), tr("Fill the screen")},
        {keysOf(Command::SpeakBoard), tr("Have a screen reader read the board")},
    };
    QString rows;
    for (const auto &[key, meaning] : keys)
        rows += QStringLiteral("<tr><td><b>%1</b></td><td>%2</td></tr>").arg(key, meaning);
    const QString rules = tr("X goes first. Take turns to mark an empty cell. The first to get "
                             "three in a row, across, down or diagonally, wins. If the board "
                             "fills up and nobody has three in a row, it is a draw.");

    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::HelpDialog form{};
    form.setupUi(dialog);
    form.text->document()->setDocumentMargin(12);
    form.text->setHtml(
        QStringLiteral("<p>%1</p><table cellpadding=\"4\" style=\"margin-top: 12px\">%2</table>")
            .arg(rules, rows));
    dialog->resize(
        (QSize(40, 42) * ems(dialog, 1)).boundedTo(parent->screen()->availableSize() * 0.9));
    dialog->open();
}

void Help::showAbout(QWidget *parent)
{
    QMessageBox::about(parent, tr("About Tic-Tac-Toe"),
                       tr("<h3>Tic-Tac-Toe %1</h3><p>The classic game of three in a row.</p>"
                          "<p>Free software under the MIT licence. It uses Qt under the GNU "
                          "LGPL, version 3.</p>")
                           .arg(QCoreApplication::applicationVersion()));
}
