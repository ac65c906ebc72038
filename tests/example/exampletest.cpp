#include <QApplication>
#include <QLabel>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QTest>
#include <QTimer>

// This file is linked with the example's own main(), and plays the window that it opens.
class TestExample : public QObject
{
    Q_OBJECT

    static QMainWindow *window()
    {
        const QWidgetList widgets = QApplication::topLevelWidgets();
        for (QWidget *widget : widgets) {
            if (auto *found = qobject_cast<QMainWindow *>(widget))
                return found;
        }
        qFatal("The example has no window");
    }

    static QPushButton *cell(QChar digit)
    {
        return window()->findChild<QPushButton *>(QString("cell") + digit);
    }
    static QString status() { return window()->findChild<QLabel *>("statusLabel")->text(); }

    static void click(const QString &digits)
    {
        for (const QChar digit : digits)
            QTest::mouseClick(cell(digit), Qt::LeftButton);
    }

    static QString board()
    {
        QString marks;
        for (const QChar digit : QStringView(u"123456789"))
            marks += cell(digit)->text().isEmpty() ? "." : cell(digit)->text();
        return marks;
    }

    static void restart()
    {
        const QMenu *menu = window()->menuBar()->actions().constFirst()->menu();
        menu->actions().constFirst()->trigger();
    }

private slots:
    void initTestCase()
    {
        QVERIFY(QTest::qWaitForWindowExposed(window()));
        QCOMPARE(status(), "Player X's turn");
    }

    void cleanup() { restart(); }

    void threeInARowWin()
    {
        click("14253");
        QCOMPARE(board(), "XXXOO....");
        QCOMPARE(status(), "Player X wins!");
    }

    void fullBoardIsADraw()
    {
        click("123546879");
        QCOMPARE(status(), "It's a draw!");
    }

    void takenCellIsRefusedAndCostsNoTurn()
    {
        click("55");
        QCOMPARE(board(), "....X....");
        QCOMPARE(status(), "Player O's turn");
    }

    void restartEmptiesTheBoard()
    {
        click("513");
        restart();
        QCOMPARE(board(), ".........");
        QCOMPARE(status(), "Player X's turn");
    }
};

namespace {

// Qt calls this when main() creates the application. The timer fires once main() has reached
// exec().
void scheduleExampleTest()
{
    QTimer::singleShot(0, qApp, [] {
        TestExample test;
        QCoreApplication::exit(QTest::qExec(&test));
    });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(scheduleExampleTest)

#include "exampletest.moc"
