#include "support/suite.h"
#include "view/style/theme.h"

#include <QApplication>
#include <QProcess>

int main(int argc, char **argv)
{
    // As from an IDE's Run button. CTest gives each suite the process and the screen
    // that it needs.
    if (argc == 1) {
        const QCoreApplication application(argc, argv);
        return QProcess::execute(CTEST, {"--test-dir", BUILD_FOLDER, "--build-config", BUILD_TYPE,
                                         "--parallel", "4", "--output-on-failure"});
    }
    const QString name = argv[1];
    if (!suites().contains(name)) {
        QTextStream(stdout) << "The suites are:\n" << suites().keys().join('\n') << '\n';
        return 2;
    }
    if (name == "tst_language") // it needs a computer with no other alphabet
        qputenv("FONTCONFIG_FILE", FIXTURES "/latin-fonts.conf");
#ifdef Q_OS_WIN
    // With no screen, Qt does not ask Windows where the fonts are.
    if (qEnvironmentVariableIsEmpty("QT_QPA_FONTDIR"))
        qputenv("QT_QPA_FONTDIR", qgetenv("WINDIR") + "/Fonts");
#endif
    chooseStyle();
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // which a test could not answer
    return suites()[name](argc - 1, argv + 1);
}
