#include "view/help.h"

#include "ui_helpdialog.h"
#include "ui_mainwindow.h"

#include <QMessageBox>

namespace {

// Asking the action gives each platform its own keys, such as ⌘N.
QString keysOf(const QAction *action)
{
    return action->shortcut().toString(QKeySequence::NativeText);
}

} // namespace

void Help::showHowToPlay(const Ui::MainWindow &ui, QWidget *parent)
{
    const QList<std::pair<QString, QString>> keys{
        {QStringLiteral("1 – 9"), tr("Play the cell with that number")},
        {tr("Arrow keys"), tr("Move around the board")},
        {tr("Enter, Space"), tr("Play the outlined cell")},
        {QStringLiteral("F2, ") + keysOf(ui.actionRestart), tr("Start a new game")},
        {keysOf(ui.actionUndo), tr("Take back a move")},
        {keysOf(ui.actionHint), tr("Ask the coach for a move, and why")},
        {keysOf(ui.actionReview), tr("Review a finished game")},
        {QStringLiteral("← →"), tr("Step through a review")},
        {keysOf(ui.actionPractice), tr("Practise in short lessons")},
        {keysOf(ui.actionBack), tr("Go back to the game")},
        {keysOf(ui.actionSpeakBoard), tr("Have a screen reader read the board")},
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
